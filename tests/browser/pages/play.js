import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE } from '../harness.js';
import { figure, query, server, shows, visit } from '../visit.js';

const MOVES = figure('#score', 'Moves');
const KEYS = {
  north: 'ArrowUp',
  east: 'ArrowRight',
  south: 'ArrowDown',
  west: 'ArrowLeft',
  up: 'PageUp',
  down: 'PageDown',
};

async function start(t, recipe, options) {
  const page = await visit(t, `/play?${recipe}`, options);
  await shows(page, MOVES, 0);
  return page;
}

async function winsPerfectly(page, moves) {
  await shows(page, '#verdict', 'Not one step wasted.');
  assert.equal(await page.textContent(figure('#final-score', 'Moves')), `${moves}`);
}

/** Where on the screen the cells of the solution are. */
async function solutionOnScreen(page, recipe) {
  const picture = new URL(await page.getAttribute('.walls', 'href'), server.origin);
  picture.searchParams.set('fmt', 'geometry');
  const { cells } = await server.json(picture.pathname + picture.search);
  const { path } = await server.json(`/solve?${recipe}`);
  const centers = path.slice(1).map((at) => cells.find((cell) => `${cell.at}` === `${at}`).center);
  return page.$eval(
    '.board',
    (board, points) =>
      points.map(([x, y]) => new DOMPoint(x, y).matrixTransform(board.getScreenCTM()).toJSON()),
    centers,
  );
}

test('a square maze with stairs, seams and bridges is played to the finish by keyboard', async (t) => {
  const recipe = 'w=5&levels=2&wrap=x&weave=1&seed=1';
  const page = await start(t, recipe);
  const { moves } = await server.json(`/solve?${recipe}`);
  await page.keyboard.press('ArrowUp');
  assert.equal(await page.textContent(MOVES), '0', 'the rim is a wall');
  for (const move of moves) await page.keyboard.press(KEYS[move]);
  await winsPerfectly(page, moves.length);

  await page.keyboard.press('Enter');
  await shows(page, MOVES, 0);
  assert.notEqual(query(page).seed, '1');
});

test('a polar maze is played to the finish by mouse', async (t) => {
  const recipe = 'shape=polar&rings=4&seed=1';
  const page = await start(t, recipe);
  const points = await solutionOnScreen(page, recipe);
  for (const [i, { x, y }] of points.entries()) {
    await page.mouse.move(x, y);
    if (!i) await page.mouse.down();
    await shows(page, MOVES, i + 1);
  }
  await page.mouse.up();
  await winsPerfectly(page, points.length);
});

test('a hex maze is played to the finish by touch, and the pad moves too', async (t) => {
  const recipe = 'shape=hex&w=3&seed=1';
  const page = await start(t, recipe, { device: PHONE });
  const { moves } = await server.json(`/solve?${recipe}`);
  await page.getByLabel(moves[0] === 'south' ? 'Move down' : 'Move down-right', { exact: true }).tap();
  await shows(page, MOVES, 1);
  for (const [i, { x, y }] of (await solutionOnScreen(page, recipe)).slice(1).entries()) {
    await page.touchscreen.tap(x, y);
    await shows(page, MOVES, i + 2);
  }
  await winsPerfectly(page, moves.length);
});

test('on every shape, every way out of every cell has a key', async (t) => {
  const page = await start(t, 'w=2');
  const unreachable = await page.evaluate(async () => {
    const { Layout } = await import('/static/js/board/layout.js');
    const { bindKeys } = await import('/static/js/play/steering.js');
    const { shapes } = await (await fetch('/catalog')).json();
    const found = [];
    for (const { name: shape } of shapes) {
      // One great room has every side open.
      const size = shape === 'polar' ? { rings: '7' } : { w: '4' };
      const layout = await Layout.load({ shape, ...size, algo: 'division', room_size: '1000', seed: '1' });
      for (const cell of layout.geometry.cells) {
        for (const { to } of cell.exits) {
          const bound = [...bindKeys({ cell, layout, previous: layout.cell(to) }).values()];
          found.push(
            ...cell.exits
              .filter((exit) => !bound.includes(exit))
              .map((exit) => `${shape} ${cell.at} ${exit.direction}`),
          );
        }
      }
    }
    return found;
  });
  assert.deepEqual(unreachable, []);
});

test('a door needs its key, and the best counts the way to it', async (t) => {
  const recipe = 'w=5&keys=1&algo=kruskal&seed=2';
  const page = await start(t, recipe);
  const { start: home, finish, items } = await server.json(`/maze?${recipe}`);
  const at = (type) => items.find((item) => item.type === type).at;
  const way = async (from, to) =>
    (await server.json(`/solve?w=5&algo=kruskal&seed=2&start=${from}&finish=${to}`)).moves;
  const walk = async (moves) => {
    for (const move of moves) await page.keyboard.press(KEYS[move]);
  };

  const toDoor = await way(home, at('door'));
  await walk(toDoor);
  await shows(page, '#news', /^Locked/);
  assert.equal(await page.textContent(MOVES), `${toDoor.length - 1}`);
  await page.click('#show-way');
  await shows(page, '#news', /next key/);
  assert.match(await page.getAttribute('.way path:not(.tunnel)', 'd'), /^M/);

  await page.click('#restart');
  const best = [...(await way(home, at('key'))), ...(await way(at('key'), finish))];
  await walk(best);
  await winsPerfectly(page, best.length);
});

test('a maze too large to play is refused in words', async (t) => {
  const page = await visit(t, '/play?w=200');
  await shows(page, '#problem', /40,000/);
  await page.getByLabel('Small').check();
  await shows(page, MOVES, 0);
});
