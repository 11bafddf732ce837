import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GRIDS } from '../harness.js';
import { server, shows, visit } from '../visit.js';

// A 4 by 4 grid has 24 inner walls, of which a perfect maze keeps 9; the rim is one more line.
const standing = async (page) => (await page.locator('.carved-walls path:not(.gone)').count()) - 1;

test('a carving can be stepped and sought, whether it takes walls away or adds them', async (t) => {
  const page = await visit(t, '/watch?w=4&seed=1');
  await shows(page, '#transport .readout', '15 / 15');
  assert.equal(await standing(page), 9);
  await page.getByLabel('Position').fill('0');
  assert.equal(await standing(page), 24);
  await page.getByLabel('Step forward').click();
  assert.equal(await standing(page), 23);

  await page.getByLabel('Algorithm').selectOption('division');
  await shows(page, '#news', /^Division/);
  assert.equal(await standing(page), 9);
  await page.getByLabel('Position').fill('0');
  assert.equal(await standing(page), 0);
});

test('playing a carving to its end leads on to the solver', async (t) => {
  const recipe = 'w=5&weave=1&levels=2&seed=1&solver=wall-follower';
  const page = await visit(t, `/watch?${recipe}`);
  await shows(page, '#news', /carves 50 cells/);
  await page.getByLabel('Speed').selectOption('16');
  await page.getByLabel('Play', { exact: true }).click();
  const { walk } = await server.json(`/solve?${recipe}`);
  await shows(page, '#news', new RegExp(`walks ${walk.length - 1} steps`));
  await page.getByLabel('Solver').selectOption('bfs');
  await page.locator('.flood .reached').first().waitFor();
});

const CHANGED = [
  'braid=0.5',
  'directed=two-pass',
  'algo=division&levels=2&stairs=0.5',
  'algo=division&shape=hex&wrap=both&braid=1',
  'cull=1,1&algo=prim',
  'weave=1&oneway=1&solvable=false&braid=0.5',
];

for (const changes of [...CHANGED.map((change) => `w=6&${change}`), ...GRIDS]) {
  test(`with ${changes}, the carving ends in the maze that is solved`, async (t) => {
    const recipe = `seed=1&${changes}`;
    const page = await visit(t, `/watch?${recipe}`);
    await shows(page, '#news', /\d cells/);
    const { passages } = await server.json(`/analyze?${recipe}`);
    const count = (selector) => page.locator(`.carved-walls ${selector}`).count();
    const tunnels = await count('.underpass:not(.gone)');
    // A tunnel is one passage with two gaps.
    const gaps = await count('.gone:not(.stair, .underpass)');
    assert.equal(gaps - tunnels + (await count('.stair:not(.gone)')), passages);

    const picture = await page.getAttribute('.walls:not(.gone)', 'href');
    await page.getByLabel('Solving').check();
    await shows(page, '#news', /finds/);
    assert.equal(await page.getAttribute('.walls:not(.gone)', 'href'), picture);
  });
}

test('A* and dead-end filling show the cells that they take', async (t) => {
  const recipe = 'w=9&seed=1&algo=prim&braid=0.3';
  const page = await visit(t, `/watch?${recipe}&solver=astar`);
  const shaded = () => page.locator('.flood .reached').count();
  await page.getByLabel('Solving').check();
  await shows(page, '#news', /^A\* finds/);
  const { visited, path, searched } = await server.json(`/solve?${recipe}&solver=astar&show=searched`);
  assert.ok(visited > path.length && visited < 81);
  assert.equal(await shaded(), visited);
  await page.getByLabel('Position').fill('3');
  const { cells } = await server.json(`/maze?${recipe}&cell=24&wall=2&margin=8&fmt=geometry`);
  assert.deepEqual(
    await page.$$eval('.flood .reached', (shapes) => shapes.map((shape) => shape.getAttribute('d'))),
    searched.slice(0, 3).map(([x, y]) => cells[9 * y + x].outline),
  );

  await page.getByLabel('Loops').uncheck();
  await page.getByLabel('Solver').selectOption('dead-end-fill');
  await shows(page, '#news', /^Dead-end filling finds/);
  assert.equal(await shaded(), 81 - (await server.json('/solve?w=9&seed=1&algo=prim')).path.length);
});

test('a search among locked doors leaves the way to each key', async (t) => {
  const recipe = 'w=7&seed=1&keys=2&algo=prim';
  const page = await visit(t, `/watch?${recipe}`);
  await page.getByLabel('Solving').check();
  const { path, length } = await server.json(`/solve?${recipe}`);
  await shows(page, '#news', `Breadth-first finds a path of ${length} moves.`);
  assert.equal(await page.locator('.flood .reached').count(), 49 - new Set(path.map(String)).size);
  assert.equal(await page.locator('.badge.key').count(), 2);
});

test('a walker that gives up says why, and a maze that fails takes the last one away', async (t) => {
  const page = await visit(t, '/watch?w=5&seed=1&solver=random-walk&max_steps=3', { refusals: true });
  await page.getByLabel('Solving').check();
  await shows(page, '#news', /^Random walk walks 3 steps and gives up\. .*most steps/);
  await page.getByLabel('Hex').check();
  await page.getByLabel('Wrap round').check();
  await shows(page, '#problem', /even/);
  assert.equal(await page.locator('.board path, .walls[href]').count(), 0);
});
