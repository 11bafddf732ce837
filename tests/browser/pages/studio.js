import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { figure, query, server, shows, visit } from '../visit.js';

const CELLS = figure('#figures', 'Cells');
const SOLUTION = figure('#figures', 'Solution');
const ART = '+---+---+---+\n| S         |\n+---+---+   +\n| E         |\n+---+---+---+\n';

async function drop(page, selector, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
      return transfer;
    },
    { name, bytes: [...Buffer.from(bytes)] },
  );
  await page.dispatchEvent('main', 'dragover', { dataTransfer });
  await page.locator('#drop-zones').waitFor();
  await page.dispatchEvent(selector, 'drop', { dataTransfer });
}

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

test('a dropped or pasted maze is solved', async (t) => {
  const page = await visit(t, '/studio?w=4&algo=prim&braid=1', { refusals: true });
  await shows(page, CELLS, 16);
  await drop(page, '#drop-zones', '<i>.txt', ART);
  await shows(page, SOLUTION, 5);
  assert.equal(await page.textContent('#file-name'), '<i>.txt');
  assert.ok(await page.getByLabel('Solution', { exact: true }).isChecked());
  assert.ok(await page.getByLabel('Algorithm').isHidden());

  const paste = (text) =>
    page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pasted);
      dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    }, text);
  await paste('#####\n#S E#\n#####\n');
  await shows(page, SOLUTION, 2);
  await paste('no maze at all');
  await shows(page, '#problem', /\w/);
  await page.click('#close-file');
  await shows(page, CELLS, 16);
});

test('a mask can be painted by keyboard and mouse, or taken from a picture', async (t) => {
  const page = await visit(t, '/studio?w=5&h=3');
  await page.getByText('Mask', { exact: true }).first().click();
  await page.click('#paint');
  await page.fill('#brush', '1');
  for (const key of ['Space', 'Shift+ArrowRight']) await page.press('#easel', key);
  await page.locator('#easel .cells').click({ position: { x: 8, y: 8 } });
  await page.click('#mask-use');
  await shows(page, CELLS, 12);
  assert.equal(query(page).mask, 'x..../..xx./.....');

  const picture = await page.evaluate(async () => {
    const canvas = new OffscreenCanvas(4, 4);
    const pen = canvas.getContext('2d');
    pen.fillStyle = 'white';
    pen.fillRect(0, 0, 4, 4);
    pen.fillStyle = 'navy';
    pen.fillRect(1, 1, 3, 2);
    return [...new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())];
  });
  await drop(page, '#drop-mask', 'shape.png', picture);
  await shows(page, CELLS, 6);
  assert.equal(query(page).mask, 'xxxx/x.../x.../xxxx');
});
