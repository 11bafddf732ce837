import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { test } from 'node:test';
import { download, figure, query, server, shows, unfold, visit } from '../visit.js';

const CELLS = figure('#figures', 'Cells');

test('a control changes the maze and the address, and Back and reloading restore both', async (t) => {
  const page = await visit(t, '/studio?Width=5&h=4&seed=1&algo=Eller');
  await shows(page, CELLS, 20);
  assert.ok(await page.getByLabel('Bias').isVisible());
  assert.ok(await page.getByLabel('Rings').isHidden());

  await page.getByLabel('Algorithm').selectOption('prim');
  assert.ok(await page.getByLabel('Bias').isHidden());
  await page.getByLabel('Polar').check();
  await page.getByLabel('Rings').fill('3');
  await shows(page, CELLS, 19);
  await page.getByLabel('Heat map').check();
  assert.deepEqual(query(page), { seed: '1', algo: 'prim', shape: 'polar', rings: '3', show: 'distances' });

  await page.reload();
  await shows(page, CELLS, 19);
  assert.ok(await page.getByLabel('Heat map').isChecked());
  for (let i = 0; i < 3; i++) await page.goBack();
  await shows(page, CELLS, 20);
  assert.equal(await page.getByLabel('Width').inputValue(), '5');
});

test('an error stands beside its control, and what a link says stays text', async (t) => {
  const page = await visit(t, '/studio?w=4&<b>x</b>=1', { refusals: true });
  await shows(page, '#problem', /<b>x<\/b>/);
  await page.getByRole('button', { name: /^Remove/ }).click();
  await shows(page, CELLS, 16);
  await page.getByLabel('Width').fill('0');
  await shows(page, '#w-error', /\b1\b/);
  assert.equal(await page.getByLabel('Width').getAttribute('aria-invalid'), 'true');
  await page.getByLabel('Width').fill('3');
  await shows(page, CELLS, 9);
  assert.ok(await page.locator('#w-error').isHidden());
});

test('a slow reply shows progress, and never replaces a newer one', async (t) => {
  const page = await visit(t, '/studio?w=4');
  await shows(page, CELLS, 16);
  // This reply cannot be called off, like one that is already on its way to the page.
  await page.evaluate(async () => {
    const realFetch = fetch;
    const { promise: held, resolve } = Promise.withResolvers();
    window.fetch = async (url, options) => {
      if (!/^\/maze\?w=5/.test(url)) return realFetch(url, options);
      const picture = await (await realFetch(url)).blob();
      window.release = resolve;
      await held;
      return { ok: true, blob: () => picture };
    };
  });
  await page.getByLabel('Width').fill('5');
  await page.waitForFunction(() => window.release);
  assert.equal(await page.getAttribute('#stage', 'aria-busy'), 'true');
  await page.getByLabel('Width').fill('6');
  await shows(page, CELLS, 36);
  await page.evaluate(() => new Promise((done) => (window.release(), setTimeout(done))));
  assert.equal(await page.textContent(CELLS), '36');
  assert.equal(await page.getAttribute('#stage', 'aria-busy'), null);
});

test('the sample, the download and the curl command give the same maze', async (t) => {
  const seed = "it's $HOME & more";
  const page = await visit(t, `/studio?w=4&seed=${encodeURIComponent(seed)}`);
  await page.getByLabel('Format').selectOption('ascii');
  await page.locator('#sample').waitFor();
  const expected = await (
    await fetch(`${server.origin}/maze?${new URLSearchParams({ w: 4, seed, fmt: 'ascii' })}`)
  ).text();
  assert.equal(await page.textContent('#sample'), expected);
  assert.equal(await download(page, '#download'), expected);
  assert.equal(`${execSync(await page.textContent('#curl code'), { stdio: 'pipe' })}`, expected);

  await page.getByLabel('Hex', { exact: true }).check();
  assert.equal(await page.getByLabel('Format').inputValue(), 'png');
  assert.ok(!(await page.locator('#format option').allTextContents()).includes('ascii'));
});

test('a single PDF is on the paper that is chosen, and a Tiled map comes with its tileset', async (t) => {
  const page = await visit(t, '/studio?w=4&fmt=pdf');
  const letter = /MediaBox \[ 0 0 612 792 \]/;
  await page.selectOption('#page-input', 'letter');
  assert.match(await download(page, '#download'), letter);
  await page.selectOption('#page-input', { label: 'Other' });
  await page.getByLabel('Page size').fill('5x8in');
  await page.waitForURL(/page=5x8in/);
  assert.match(await download(page, '#download'), /MediaBox \[ 0 0 360 576 \]/);
  assert.ok(await page.locator('#tileset').isHidden());

  await page.getByLabel('Format').selectOption('tmj');
  assert.ok(await page.locator('#page-input').isHidden());
  const { tilesets } = JSON.parse(await download(page, '#download'));
  const [tileset] = await Promise.all([page.waitForEvent('download'), page.click('#tileset')]);
  assert.equal(tileset.suggestedFilename(), tilesets[0].image);
});

test('what a shape or an algorithm has no use for comes back with one that has', async (t) => {
  const page = await visit(t, '/studio?w=5&h=4&weave=1&seed=1');
  await page.getByLabel('Polar').check();
  await page.getByLabel('Algorithm').selectOption('kruskal');
  assert.deepEqual(query(page), { seed: '1', shape: 'polar', algo: 'kruskal' });
  await page.getByLabel('Square', { exact: true }).check();
  assert.deepEqual(query(page), { w: '5', h: '4', weave: '1', seed: '1', shape: 'square', algo: 'kruskal' });
});

test('a large maze is shown in few pixels, or not at all', async (t) => {
  const page = await visit(t, '/studio?w=400&cell=40&algo=binary-tree');
  await shows(page, CELLS, '160,000');
  const width = await page.$eval('#picture', (image) => image.decode().then(() => image.naturalWidth));
  assert.ok(width > 1000 && width <= 4000, `${width}`);
  await page.getByLabel('Width').fill('1100');
  await page.locator('#no-picture').waitFor();
  assert.ok(await page.locator('#picture').isHidden());
});

test('a transparent picture lies on a ground that shows its walls, in either theme', async (t) => {
  for (const [colorScheme, fg, ground] of [
    ['dark', 'black', /255, 253, 248/],
    ['light', 'eee', /30, 29, 40/],
  ]) {
    const page = await visit(t, `/studio?w=4&bg=transparent&fg=${fg}`);
    await page.emulateMedia({ colorScheme });
    await shows(page, CELLS, 16);
    assert.match(await page.$eval('#table', (table) => getComputedStyle(table).backgroundImage), ground);
  }
});

test('a first visit has few controls, and each starting point gives its kind of file', async (t) => {
  const page = await visit(t, '/studio');
  await shows(page, CELLS, 560);
  assert.ok((await page.locator('#panel .field:visible').count()) <= 6);
  const files = { Worksheet: /^%PDF/, 'Game level': /"wangsets"/, 'Cut file': /\bWALLS\b/ };
  for (const [name, content] of Object.entries(files)) {
    await page.getByRole('button', { name }).click();
    await page.locator('#stage:not([aria-busy])').waitFor();
    assert.equal(await page.textContent('#problem'), '');
    assert.match(await download(page, '#download'), content);
  }
});

const TYPED = [
  ['w=4', { cell: '8mm', wall: '0.1in' }],
  ['w=4&fmt=stl', { wall_height: '2cm' }],
  ['w=4&fmt=pdf', { gutter: '1cm', note: 'Name: ___' }],
  ['w=9', { par: '30..40' }],
  ['w=9', { difficulty: '80', start: 'top' }],
  ['w=9&keys=1', { from: '1,1', held: '0' }],
  ['w=16', { rooms: '3', room_size: '2..4', cull: 'all' }],
  ['w=16', { rooms: '1,1,3,3;8,8,4,4' }],
  ['w=20', { route: 'heart' }],
];

for (const [recipe, values] of TYPED) {
  test(`the controls take ${Object.entries(values).map((pair) => pair.join('='))}`, async (t) => {
    const page = await visit(t, `/studio?${recipe}&seed=1`);
    await page.locator('#picture').waitFor();
    await unfold(page);
    for (const [name, value] of Object.entries(values)) {
      await page.fill(`#${name}-input`, value);
      await page.waitForURL(({ searchParams }) => searchParams.get(name) === value);
    }
    await page.locator('#stage:not([aria-busy])').waitFor();
    assert.equal(await page.textContent('#problem'), '');
    assert.match(await page.textContent('#curl code'), new RegExp(Object.keys(values).join('=.*')));
  });
}

test('rooms bring their own defaults, and the corners can still be chosen', async (t) => {
  const page = await visit(t, '/studio?w=16&seed=1');
  await page.locator('#picture').waitFor();
  await unfold(page);
  assert.equal(await page.inputValue('#ends-input'), 'corners');
  assert.ok(await page.isHidden('#room_size-input'));
  await page.fill('#rooms-input', '3');
  await page.locator('#room_size-input[placeholder="3..7"]').waitFor();
  assert.equal(await page.inputValue('#ends-input'), 'rooms');
  await page.selectOption('#ends-input', 'corners');
  await page.waitForURL(({ searchParams }) => searchParams.get('ends') === 'corners');
});

test('every parameter that makes or draws a maze has a control', async (t) => {
  const page = await visit(t, '/studio?w=4');
  await shows(page, CELLS, 16);
  const ids = await page.$$eval('[id$=-input]', (inputs) => inputs.map(({ id }) => id));
  const { parameters } = await server.json('/catalog');
  const without = parameters.filter(
    ({ name, routes }) => routes.includes('/render') && !ids.includes(`${name}-input`),
  );
  assert.deepEqual(without.map(({ name }) => name).sort(), ['fmt', 'shape', 'show', 'trace']);
});
