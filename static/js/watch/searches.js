// The order in which a solver that sees the whole maze takes its cells. The API tells only the path.
import { stepsFrom } from '../board/layout.js';

/**
 * @typedef {import('../board/layout.js').Cell} Cell
 * @typedef {import('../board/layout.js').Layout} Layout
 * @callback Search
 * @param {Layout} layout with distances
 * @param {Set<Cell>} path the cells of the solution
 * @returns {Cell[][]} the cells that each step takes
 */

/** @type {Search} */
function breadthFirst({ geometry, finish }) {
  /** @type {Cell[][]} */
  const fronts = [];
  for (const cell of geometry.cells) {
    if (typeof cell.distance === 'number' && cell.distance <= (finish.distance ?? Infinity))
      (fronts[cell.distance] ??= []).push(cell);
  }
  return fronts;
}

/**
 * Goes on from the cell with the least sum of moves made and moves estimated, and among equals from the
 * newest, as the server does. The estimate is the moves that would be left if there were no walls.
 * @type {Search}
 */
function aStar(layout, path) {
  const entrances = layout.entrances();
  const estimates = stepsFrom(layout.finish, (cell) => [
    ...(entrances.get(cell) ?? []),
    ...layout.neighbours(cell),
  ]);
  /** @type {{cell: Cell, moves: number}[][]} a stack for each sum */
  const stacks = [];
  /** @type {(cell: Cell, moves: number) => unknown} */
  const offer = (cell, moves) => (stacks[moves + (estimates.get(cell) ?? 0)] ??= []).push({ cell, moves });
  /** @type {Set<Cell>} */
  const taken = new Set();
  offer(layout.start, 0);
  for (let sum = 0; sum < stacks.length && !taken.has(layout.finish);) {
    const next = stacks[sum]?.pop();
    if (!next) sum++;
    else if (!taken.has(next.cell)) {
      taken.add(next.cell);
      for (const { to } of next.cell.exits) offer(layout.cell(to), next.moves + 1);
    }
  }
  // Where the server's estimate differs, as round holes, it may have found another way as short.
  return [...new Set([...taken, ...path])].map((cell) => [cell]);
}

/** @type {Search} */
function deadEndFill(layout, path) {
  const entrances = layout.entrances();
  const keys = layout.geometry.items.filter(({ type }) => type === 'key').map(({ at }) => layout.cell(at));
  const spared = new Set([layout.start, layout.finish, ...path, ...keys]);
  /** @type {Set<Cell>} */
  const filled = new Set();
  /** @param {Cell} cell */
  const waysOn = (cell) => {
    const joined = new Set([...(entrances.get(cell) ?? []), ...cell.exits.map(({ to }) => layout.cell(to))]);
    return [...joined].filter((other) => !filled.has(other));
  };
  for (let cell of layout.geometry.cells) {
    while (!spared.has(cell) && !filled.has(cell) && waysOn(cell).length === 1) {
      filled.add(cell);
      [cell] = waysOn(cell);
    }
  }
  return [...filled].map((cell) => [cell]);
}

/** @type {Record<string, Search | undefined>} by solver */
export const SEARCHES = { bfs: breadthFirst, astar: aStar, 'dead-end-fill': deadEndFill };
