import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { figure, query, server, shows, visit } from '../visit.js';

const CELLS = figure('#figures', 'Cells');

async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.click(button)]);
  return readFile(await file.path(), 'latin1');
}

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

test('the sample, the download and the curl command give the same maze, and a book is a PDF', async (t) => {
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
  assert.match(await download(page, '#download-book'), /^%PDF/);

  await page.getByLabel('Hex', { exact: true }).check();
  assert.equal(await page.getByLabel('Format').inputValue(), 'png');
  assert.ok(!(await page.locator('#format option').allTextContents()).includes('ascii'));
});

test('a single PDF is on the paper that is chosen, and a Tiled map comes with its tileset', async (t) => {
  const page = await visit(t, '/studio?w=4&fmt=pdf');
  const letter = /MediaBox \[ 0 0 612 792 \]/;
  await page.selectOption('#book-page-input', 'letter');
  assert.equal(await page.inputValue('#page-input'), 'letter');
  assert.match(await download(page, '#download'), letter);
  assert.match(await download(page, '#download-book'), letter);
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
  await page.getByLabel('Square').check();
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
