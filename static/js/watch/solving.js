// Replays a solver: its search, where the API tells of one, and then the path that it found.
import { Thread, endMarks } from '../board/pieces.js';
import { Walker } from '../board/walker.js';
import { fill, svg } from '../common/dom.js';

/**
 * @typedef {import('../board/layout.js').Layout} Layout
 * @typedef {import('../board/transport.js').Scene & {element: SVGElement}} Search
 */

/**
 * A breadth-first search reaches the cells in order of their distance, and stops at the finish.
 * @param {Layout} layout with distances
 * @param {number | null} length of the solution
 * @returns {Search}
 */
function flood(layout, length) {
  /** @type {string[]} */
  const fronts = [];
  for (const { distance, outline } of layout.geometry.cells) {
    if (typeof distance !== 'number' || distance > (length ?? Infinity)) continue;
    fronts[distance] = (fronts[distance] ?? '') + outline;
  }
  const shapes = fronts.map((d) => svg('path', { d }));
  return {
    element: svg('g', { class: 'flood' }, ...shapes),
    steps: shapes.length - 1,
    show: (moment) =>
      shapes.forEach((shape, distance) => shape.classList.toggle('reached', distance <= moment)),
  };
}

/**
 * @param {import('../board/board.js').Board} board
 * @param {Layout} layout
 * @param {string} solver
 * @param {import('../common/api.js').Solution} solution
 * @returns {import('../board/transport.js').Scene}
 */
export function solvingScene(board, layout, solver, { walk, path, length }) {
  const search = walk ? new Walker(layout, walk) : solver === 'bfs' ? flood(layout, length) : undefined;
  const searching = search?.steps ?? 0;
  const exits = layout.exitsAlong(path);
  const thread = new Thread('taut');
  board.show(layout);
  fill(board.floor, search?.element, thread.element);
  fill(board.pieces, ...endMarks(layout));
  return {
    steps: searching + exits.length,
    show(moment) {
      search?.show(moment);
      thread.lay(exits.slice(0, Math.max(moment - searching, 0)));
    },
  };
}
