import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GRIDS, PHONE, PHONE_SCREENS } from '../harness.js';
import { MOVES, solutionOnScreen, start, walk, wayToStairs, winsPerfectly } from '../playing.js';
import { outOfSight, query, server, shows } from '../visit.js';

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

for (const screen of PHONE_SCREENS) {
  test(`at ${screen.width}×${screen.height}, the taps that end a game do not answer its dialog`, async (t) => {
    const page = await start(t, 'w=2&h=1&seed=1', { device: PHONE, screen });
    const [flag] = await solutionOnScreen(page, 'w=2&h=1&seed=1');
    // The dialog stays deaf until the test wakes it, however slow the machine.
    await page.evaluate(() => {
      window.setTimeout = (callback, delay) => delay > 500 && (window.wake = callback);
      addEventListener('click', () => (window.wasClicked = true), { capture: true });
    });
    await page.touchscreen.tap(flag.x, flag.y);
    await winsPerfectly(page, 1);
    assert.ok(!(await page.evaluate(() => window.wasClicked)));
    assert.deepEqual(await outOfSight(page, '#victory button:enabled, #verdict, #final-score'), []);
    const { x, y } = await page.locator('#next').boundingBox();
    await page.touchscreen.tap(x + 20, y + 20);
    await page.keyboard.press('Enter');
    assert.equal(query(page).seed, '1');

    await page.evaluate(() => window.wake());
    assert.deepEqual(await outOfSight(page, '#victory button'), []);
    await page.tap('#next');
    await page.waitForURL(({ searchParams }) => searchParams.get('seed') !== '1');
  });
}

for (const recipe of [
  'w=8&h=14',
  'shape=hex&w=12&levels=2&keys=1&treasures=1',
  'shape=polar&rings=8',
  'shape=cube&w=4',
]) {
  test(`the maze and every button of ${recipe} are in sight on every phone`, async (t) => {
    const page = await start(t, `${recipe}&seed=1`, { device: PHONE });
    for (const screen of PHONE_SCREENS) {
      await page.setViewportSize(screen);
      const parts = '#stage :is(button:enabled, .board, #score, #news)';
      assert.deepEqual(await outOfSight(page, parts), [], JSON.stringify(screen));
    }
  });
}

test('a phone shows each floor in turn, and has buttons for the stairs', async (t) => {
  const recipe = 'w=4&levels=3&seed=1';
  const page = await start(t, recipe, { device: PHONE });
  const view = () => page.getAttribute('.board', 'viewBox');
  const views = [];
  for (const name of ['See floor 2', 'See floor 3', 'Back to floor 1']) {
    views.push(await view());
    await page.getByRole('button', { name }).tap();
  }
  assert.equal(new Set(views).size, 3);
  await page.tap('#look');
  await page.tap('.board');
  assert.equal(await view(), views[0]);
  assert.equal(await page.textContent(MOVES), '0');

  const { moves } = await wayToStairs(recipe);
  assert.ok(await page.isDisabled('#stairs-up'));
  await walk(page, moves);
  await page.tap('#stairs-up');
  await shows(page, MOVES, moves.length + 1);
  assert.equal(await view(), views[1]);
  await page.tap('#stairs-down');
  await shows(page, MOVES, moves.length + 2);
  assert.equal(await view(), views[0]);
});

for (const [i, grid] of GRIDS.entries()) {
  const screen = PHONE_SCREENS[i % PHONE_SCREENS.length];
  test(`${grid} is played to the finish by touch at ${screen.width}×${screen.height}`, async (t) => {
    const recipe = `${grid}&ends=longest&seed=1`;
    const page = await start(t, recipe, { device: PHONE, screen });
    const points = await solutionOnScreen(page, recipe);
    for (const [done, { x, y }] of points.entries()) {
      await page.touchscreen.tap(x, y);
      await shows(page, MOVES, done + 1);
    }
    await winsPerfectly(page, points.length);
  });
}
