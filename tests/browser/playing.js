// Plays the game, for the tests of the Play page.
import assert from 'node:assert/strict';
import { figure, server, shows, visit } from './visit.js';

export const MOVES = figure('#score', 'Moves');
const KEYS = {
  north: 'ArrowUp',
  east: 'ArrowRight',
  south: 'ArrowDown',
  west: 'ArrowLeft',
  up: 'PageUp',
  down: 'PageDown',
};

export async function start(t, recipe, options) {
  const page = await visit(t, `/play?${recipe}`, options);
  await shows(page, MOVES, 0);
  return page;
}

export async function winsPerfectly(page, moves) {
  await shows(page, '#verdict', 'Not one step wasted.');
  assert.equal(await page.textContent(figure('#final-score', 'Moves')), `${moves}`);
}

export async function walk(page, moves) {
  for (const move of moves) await page.keyboard.press(KEYS[move]);
}

/** Where on the screen some cells are. */
export async function cellsOnScreen(page, positions) {
  const picture = new URL(await page.getAttribute('.walls', 'href'), server.origin);
  picture.searchParams.set('fmt', 'geometry');
  const { cells } = await server.json(picture.pathname + picture.search);
  const centers = positions.map((at) => cells.find((cell) => `${cell.at}` === `${at}`).center);
  return page.$eval(
    '.board',
    (board, points) =>
      points.map(([x, y]) => new DOMPoint(x, y).matrixTransform(board.getScreenCTM()).toJSON()),
    centers,
  );
}

export async function solutionOnScreen(page, recipe) {
  return cellsOnScreen(page, (await server.json(`/solve?${recipe}`)).path.slice(1));
}

/** The moves to the first stairs of the solution, with the positions of those and of the cell before. */
export async function wayToStairs(recipe) {
  const { moves, path } = await server.json(`/solve?${recipe}`);
  const count = moves.indexOf('up');
  assert.ok(count > 0);
  return { moves: moves.slice(0, count), stairs: path[count], before: path[count - 1] };
}
