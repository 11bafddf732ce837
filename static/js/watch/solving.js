// Replays a solver: its walk or its search, and then the path that it found.
import { Thread, endMarks, itemBadges } from '../board/pieces.js';
import { Walker } from '../board/walker.js';
import { valueOf } from '../common/catalog.js';
import { fill, svg } from '../common/dom.js';
import { isOn } from '../common/recipe.js';

/** @typedef {import('../board/layout.js').Layout} Layout */

/**
 * Shades the cells that a search takes.
 * @param {Layout} layout
 * @param {string} solver
 * @param {import('../board/layout.js').Position[]} searched
 * @returns {import('../board/transport.js').Scene & {element: SVGElement}}
 */
function flood(layout, solver, searched) {
  // Where doors are locked, the server has one search for them all, which begins by filling dead ends.
  const hasDoors = layout.geometry.items.some(({ type }) => type === 'door');
  const method = hasDoors && isOn(valueOf(layout.recipe, 'locks')) ? 'dead-end-fill' : solver;
  const shapes = searched.map((at) => svg('path', { d: layout.cell(at).outline }));
  return {
    element: svg('g', { class: `flood ${method}` }, ...shapes),
    steps: shapes.length,
    show: (moment) => shapes.forEach((shape, step) => shape.classList.toggle('reached', step < moment)),
  };
}

/**
 * @param {import('../board/board.js').Board} board
 * @param {Layout} layout
 * @param {string} solver
 * @param {import('../common/api.js').Solution} solution
 * @returns {import('../board/transport.js').Scene}
 */
export function solvingScene(board, layout, solver, { walk, searched = [], path }) {
  const search = walk ? new Walker(layout, walk) : flood(layout, solver, searched);
  const exits = layout.exitsAlong(path);
  const thread = new Thread('taut');
  board.show(layout);
  fill(board.floor, search.element, thread.element);
  fill(board.pieces, ...endMarks(layout), ...itemBadges(layout).values());
  return {
    steps: search.steps + exits.length,
    show(moment) {
      search.show(moment);
      thread.lay(exits.slice(0, Math.max(moment - search.steps, 0)));
    },
  };
}
