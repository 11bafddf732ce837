import assert from 'node:assert/strict';
import { test } from 'node:test';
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
