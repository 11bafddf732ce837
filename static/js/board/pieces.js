// What stands on a board: threads along passages, tokens that move, and badges that do not.
import { svg } from '../common/dom.js';
import { ICONS } from '../common/icons.js';

/**
 * @typedef {import('./layout.js').Cell} Cell
 * @typedef {import('./layout.js').Exit} Exit
 */

/** A line along passages. It is faint where it goes through a tunnel, so that it is seen to pass beneath. */
export class Thread {
  #above = svg('path');
  #below = svg('path', { class: 'tunnel' });

  /** @param {string} kind its class */
  constructor(kind) {
    this.element = svg('g', { class: `thread ${kind}` }, this.#below, this.#above);
  }

  /** @param {Exit[]} exits */
  lay(exits) {
    this.#above.setAttribute('d', exits.map(({ path, tunnel }) => (tunnel ? '' : path)).join(''));
    this.#below.setAttribute('d', exits.map(({ path, tunnel }) => (tunnel ? path : '')).join(''));
  }
}

/** @param {Cell} cell */
function badgeRadius(cell) {
  return Math.min(cell.radius - 1.5, 9);
}

export class Token {
  element = svg('circle', { class: 'token' });

  /**
   * @param {Cell} cell
   * @param {boolean} [glides]
   */
  place(cell, glides = false) {
    this.element.classList.toggle('glides', glides);
    this.element.setAttribute('r', `${badgeRadius(cell) * 0.72}`);
    this.element.style.transform = `translate(${cell.center[0]}px, ${cell.center[1]}px)`;
  }
}

/**
 * An icon on a disc, in the middle of a cell.
 * @param {Cell} cell
 * @param {keyof ICONS} name
 * @param {string} [color]
 */
function badge(cell, name, color) {
  const transform = `translate(${cell.center}) scale(${badgeRadius(cell) / 18}) translate(-12 -12)`;
  const ground =
    name === 'door'
      ? svg('rect', { x: -3, y: -3, width: 30, height: 30, rx: 6 })
      : svg('circle', { cx: 12, cy: 12, r: 17 });
  const element = svg('g', { class: `badge ${name}`, transform }, ground, svg('path', { d: ICONS[name] }));
  if (color) element.style.color = color;
  return element;
}

/** @param {import('./layout.js').Layout} layout */
export function endMarks(layout) {
  const { start, finish } = layout;
  const [cx, cy] = start.center;
  return [svg('circle', { class: 'start', cx, cy, r: badgeRadius(start) * 0.55 }), badge(finish, 'flag')];
}

/** @param {import('./layout.js').Layout} layout */
export function itemBadges(layout) {
  return new Map(
    layout.geometry.items.map((item) => [item, badge(layout.cell(item.at), item.type, item.color)]),
  );
}
