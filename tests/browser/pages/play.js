import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  MOVES,
  cellsOnScreen,
  solutionOnScreen,
  start,
  walk,
  wayToStairs,
  winsPerfectly,
} from '../playing.js';
import { figure, query, server, shows, visit } from '../visit.js';

test('a square maze with stairs, seams and bridges is played to the finish by keyboard', async (t) => {
  const recipe = 'w=5&levels=2&wrap=x&weave=1&seed=1';
  const page = await start(t, recipe);
  const { moves } = await server.json(`/solve?${recipe}`);
  await page.keyboard.press('ArrowUp');
  assert.equal(await page.textContent(MOVES), '0', 'the rim is a wall');
  await walk(page, moves);
  await winsPerfectly(page, moves.length);

  await page.locator('#next:focus').waitFor();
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

test('on every shape, every way out of every cell has a key', async (t) => {
  const page = await start(t, 'w=2');
  const unreachable = await page.evaluate(async () => {
    const { Layout } = await import('/static/js/board/layout.js');
    const { bindKeys } = await import('/static/js/play/steering.js');
    const { shapes } = await (await fetch('/catalog')).json();
    const found = [];
    for (const { name: shape } of shapes) {
      // One great room has every side open.
      const size = shape === 'polar' ? { rings: '7' } : { w: shape === 'voronoi' ? '12' : '4' };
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

  const toDoor = await way(home, at('door'));
  await walk(page, toDoor);
  await shows(page, '#news', /^Locked/);
  assert.equal(await page.textContent(MOVES), `${toDoor.length - 1}`);
  await page.click('#show-way');
  await shows(page, '#news', /next key/);
  assert.match(await page.getAttribute('.way path:not(.tunnel)', 'd'), /^M/);

  await page.click('#restart');
  const best = [...(await way(home, at('key'))), ...(await way(at('key'), finish))];
  await walk(page, best);
  await winsPerfectly(page, best.length);
});

test('a maze too large to play is refused in words', async (t) => {
  const page = await visit(t, '/play?w=200');
  await shows(page, '#problem', /40,000/);
  await page.getByLabel('Small').check();
  await shows(page, MOVES, 0);
});

test('a player whom a one-way passage traps is told, and can go back', async (t) => {
  const page = await start(t, 'w=10&h=8&oneway=0.4&seed=3');
  const place = () => page.getAttribute('.token', 'style');
  const places = [];
  for (const move of ['east', 'east', 'south', 'west']) {
    if (await page.locator('#escape').isHidden()) places.push(await place());
    await walk(page, [move]);
  }
  await shows(page, '#news', /^Trapped/);
  await page.click('#escape');
  assert.equal(await place(), places.at(-1));
  await page.click('#show-way');
  await shows(page, '#news', /to the flag/);
});

test('a control that was clicked takes no keys, and one that was tabbed to does', async (t) => {
  const recipe = 'w=5&levels=2&seed=1&algo=prim';
  const page = await start(t, 'w=5&levels=2&seed=1');
  const { moves } = await wayToStairs(recipe);
  const algorithm = page.getByLabel('Algorithm');
  await page.getByText('Algorithm', { exact: true }).click();
  await algorithm.selectOption('prim');
  await page.locator('.walls[href*=prim]').waitFor();
  await page.getByText('Algorithm', { exact: true }).click();
  await walk(page, moves);
  assert.equal(await page.textContent(MOVES), `${moves.length}`);
  assert.equal(query(page).algo, 'prim');

  await page.click('#show-way');
  await page.keyboard.press('Space');
  assert.equal(await page.textContent(MOVES), `${moves.length + 1}`);

  await page.getByText('Edit in the studio').focus();
  for (const key of ['Tab', 'ArrowUp']) await page.keyboard.press(key);
  assert.equal(query(page).algo, 'kruskal');
});

test('a drag from the stairs walks away, and a click on them takes them', async (t) => {
  const recipe = 'w=5&levels=2&seed=1&algo=prim';
  const page = await start(t, recipe);
  const { moves, stairs, before } = await wayToStairs(recipe);
  const [on, beside, above] = await cellsOnScreen(page, [stairs, before, stairs.with(2, 1)]);
  const standsAt = async ({ x, y }) => {
    const box = await page.locator('.token').boundingBox();
    assert.ok(Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) < 2);
  };
  await walk(page, moves);
  await page.mouse.move(on.x, on.y);
  await page.mouse.down();
  await page.mouse.move(beside.x, beside.y);
  await page.mouse.up();
  await shows(page, MOVES, moves.length + 1);
  await standsAt(beside);

  await walk(page, moves.slice(-1));
  await page.mouse.click(on.x, on.y);
  await standsAt(above);
});

test('wrapping moves the ends apart, and a maze that fails takes the last one away', async (t) => {
  const page = await start(t, 'w=8&h=8&keys=2&algo=prim&seed=2', { refusals: true });
  await page.getByLabel('Wrap round').check();
  await page.locator('.walls[href*="wrap=both"]').waitFor();
  assert.equal(query(page).ends, 'longest');
  await page.getByLabel('Polar').check();
  assert.equal(query(page).ends, undefined);
  await page.getByLabel('Square', { exact: true }).check();
  assert.deepEqual([query(page).wrap, query(page).ends], ['both', 'longest']);

  await page.evaluate(() => {
    history.pushState(null, '', '?w=8&h=8&keys=2&algo=prim&seed=2&wrap=both');
    dispatchEvent(new PopStateEvent('popstate'));
  });
  await shows(page, '#problem', /keys/);
  assert.equal(await page.locator('.token, .walls[href], #score *').count(), 0);
  await page.click('#new');
  await shows(page, MOVES, 0);
  assert.equal(query(page).ends, 'longest');
});

test("the best is the service's, and a hint knows which keys are held", async (t) => {
  const recipe = 'w=12&rooms=3&room_size=2..3&keys=1&spawns=4&seed=1';
  const page = await start(t, recipe);
  const { moves, path } = await server.json(`/solve?${recipe}`);
  const { items } = await server.json(`/maze?${recipe}`);
  assert.equal(await page.textContent(figure('#score', 'Best')), `${moves.length}`);
  const key = items.find(({ type }) => type === 'key');
  const pastKey = path.findIndex((at) => `${at}` === `${key.at}`) + 1;
  await walk(page, moves.slice(0, pastKey));
  await page.click('#show-way');
  await shows(page, '#news', 'Follow the dots to the flag.');
  const dots = await page.getAttribute('.way path:not(.tunnel)', 'd');
  assert.equal(dots.split('M').length - 1, moves.length - pastKey);
  await walk(page, moves.slice(pastKey));
  await shows(page, '#verdict', 'Not one step wasted, with a little help.');
  assert.equal(await page.locator('.badge.spawn:not(.taken)').count(), 4);
});

test('a dungeon and a twisted wrap can be chosen, and a shape that cannot twist wraps plainly', async (t) => {
  const page = await start(t, 'w=12&h=12&seed=1');
  await page.getByLabel('Dungeon').check();
  await page.locator('.walls[href*="rooms=3&room_size=2..4"]').waitFor();
  await page.getByLabel('Wrap round').check();
  await page.getByLabel('Wrap', { exact: true }).selectOption('klein');
  await page.locator('.walls[href*="wrap=klein"][href*="show=arrows"]').waitFor();
  await page.getByLabel('Hex').check();
  await page.locator('.walls[href*="wrap=both"][href*="shape=hex"]').waitFor();
});
