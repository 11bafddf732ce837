// Line icons on a 24-unit square.
import { svg } from './dom.js';

export const ICONS = {
  arrow: 'M5 12h14M13 6l6 6-6 6',
  back: 'M6 5v14M19 5l-9 7 9 7z',
  brush: 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4',
  book: 'M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14',
  cairo: 'M12 4l9 5-5 10H8L3 9z',
  camera: 'M3 8h4l2-3h6l2 3h4v11H3zM15.5 13a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0',
  check: 'M5 13l4 4L19 7',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  cross: 'M6 6l12 12M18 6L6 18',
  cube: 'M4 9h11v11H4zM4 9l5-5h11v11l-5 5M15 9l5-5',
  cut: 'M9 7a3 3 0 1 1-6 0 3 3 0 0 1 6 0M9 17a3 3 0 1 1-6 0 3 3 0 0 1 6 0M8.5 9L21 18M8.5 15L21 6',
  dice: 'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1',
  door: 'M5 21V11a7 7 0 0 1 14 0v10zM12 12v4',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM14.5 12a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0',
  flag: 'M6 21V4M6 5h13l-3 4 3 4H6',
  forward: 'M18 5v14M5 5l9 7-9 7z',
  hex: 'M3 12l4.5-8h9l4.5 8-4.5 8h-9z',
  key: 'M11 12a4 4 0 1 1-8 0 4 4 0 0 1 8 0h10v4M17 12v3',
  pause: 'M8 5v14M16 5v14',
  penrose: 'M3 17l3-9h9l-3 9zM15 8l7 5-3 9-7-5',
  play: 'M7 4l13 8-13 8z',
  polar: 'M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0h-5a4 4 0 1 1-4-4',
  restart: 'M4 4v5h5M4.5 9A8 8 0 1 1 4 13',
  rhombille: 'M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9',
  route: 'M5 20v-7h7V5h7M16 2l3 3-3 3',
  sheet: 'M5 3h14v18H5zM9 7h6M9 11h6v6H9v-3h3',
  'snub-square': 'M3 10l7-4 4 7-7 4zM10 6h8l-4 7h8l-4-7',
  spawn: 'M5 20v-9a7 7 0 0 1 14 0v9l-3.5-3-3.5 3-3.5-3zM9.5 11h.1M14.5 11h.1',
  square: 'M4 4h16v16H4z',
  stairs: 'M3 20h5v-5h5v-5h5V5h3',
  theme: 'M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M12 3v18M12 8l7-2M12 13l9-2M12 18l8-2',
  treasure: 'M7 5h10l4 5-9 10-9-10zM3 10h18',
  triangle: 'M12 4l9 16H3z',
  upload: 'M12 16V5M7 9l5-5 5 5M5 20h14',
  upsilon: 'M8.5 3.5h7l5 5v7l-5 5h-7l-5-5v-7z',
  voronoi: 'M4 4h16v16H4zM10 4l1 6-7 3M11 10l4 3 5-3M15 13l-2 7',
};

/** @param {string} name */
export function icon(name) {
  const d = ICONS[/** @type {keyof ICONS} */ (name)];
  return svg('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' }, svg('path', { d }));
}
