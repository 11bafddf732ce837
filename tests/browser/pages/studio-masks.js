import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drop, figure, query, server, shows, visit } from '../visit.js';

const CELLS = figure('#figures', 'Cells');

/** Drops a picture of a disc, half as wide as the picture, to be the mask. */
async function dropDisc(page, ground, color, type) {
  const bytes = await page.evaluate(
    async (disc) => {
      const canvas = new OffscreenCanvas(200, 200);
      const pen = canvas.getContext('2d');
      pen.fillStyle = disc.ground;
      pen.fillRect(0, 0, 200, 200);
      // One transparent corner does not make a cut-out.
      pen.clearRect(0, 0, disc.type === 'image/png' ? 5 : 0, 5);
      pen.fillStyle = disc.color;
      pen.arc(100, 100, 50, 0, 2 * Math.PI);
      pen.fill();
      return [...new Uint8Array(await (await canvas.convertToBlob({ type: disc.type })).arrayBuffer())];
    },
    { ground, color, type },
  );
  await drop(page, '#drop-mask', 'disc', bytes);
}

async function openPainter(page) {
  await page.click('#paint');
  await page.locator('#easel').waitFor();
}

async function paintedCells(page) {
  return (await page.getAttribute('#easel .cells', 'd')).split('M').length - 1;
}

test('a mask can be painted by keyboard and mouse, or taken from a picture', async (t) => {
  const page = await visit(t, '/studio?w=5&h=3');
  for (const fold of ['More controls', 'Mask']) await page.locator(`summary:text-is("${fold}")`).click();
  await openPainter(page);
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

test('a shape of any colour is told from its ground, and a picture with none is refused', async (t) => {
  const page = await visit(t, '/studio?w=4');
  await shows(page, CELLS, 16);
  const discs = [
    ['white', 'orange', 'image/jpeg'],
    ['white', 'lightyellow', 'image/jpeg'],
    ['darkgreen', 'darkred', 'image/png'],
    ['transparent', 'white', 'image/png'],
  ];
  for (const disc of discs) {
    await dropDisc(page, ...disc);
    await page.waitForURL(/mask=/);
    const area = query(page).mask.split('.').length - 1;
    assert.ok(Math.abs(area / (Math.PI * 12 ** 2) - 1) < 0.1, `${disc}: ${area}`);
    await page.goBack();
  }
  await dropDisc(page, 'orange', 'orange', 'image/jpeg');
  await shows(page, '#refusal', /^No shape stands out/);
  assert.equal(query(page).mask, undefined);
});

test('the painter starts from the present shape, and only Cancel throws a painting away', async (t) => {
  const recipe = 'w=15&h=13&mask=heart&invert=true&shape=hex';
  const page = await visit(t, `/studio?${recipe}`);
  const { cells } = await server.json(`/analyze?${recipe}`);
  await openPainter(page);
  assert.equal(await paintedCells(page), cells);
  await page.click('#mask-invert');
  await page.keyboard.press('Escape');
  await openPainter(page);
  assert.equal(await paintedCells(page), 15 * 13 - cells);
  await page.click('#mask-cancel');
  await openPainter(page);
  assert.equal(await paintedCells(page), cells);
});

test('painting on a grid too large for a link keeps its size', async (t) => {
  const page = await visit(t, '/studio?w=120&h=10&mask=..x/...');
  await openPainter(page);
  await page.click('#mask-use');
  await page.waitForURL(({ search }) => search.length > 300);
  assert.deepEqual([query(page).w, query(page).h], ['120', '10']);
});

test('a name in any script becomes one puzzle, and one too long is refused', async (t) => {
  const page = await visit(t, '/studio?w=4&seed=1');
  await shows(page, CELLS, 16);
  const spell = async (name) => {
    await page.getByLabel('Shape it as a name').fill(name);
    await page.keyboard.press('Enter');
  };
  for (const name of ['Zoë Li', 'Юля', 'ليلى']) {
    const before = query(page).mask;
    await spell(name);
    await page.waitForURL(({ searchParams }) => (searchParams.get('mask') ?? undefined) !== before);
    const analysis = await server.json(
      `/analyze${new URL(page.url()).search.replace(/&hole_color=\w+/, '')}`,
    );
    assert.ok(analysis.perfect && analysis.cells > 200, name);
    assert.ok((await server.json(`/analyze?mask=${query(page).mask}`)).components > 1, name);
  }
  await spell('Wolfeschlegelsteinhausen'.repeat(4));
  await shows(page, '#refusal', /too long/);
  await spell(' ');
  await shows(page, '#refusal', /^Type a name/);
});

test('a name on a polar grid gets rings enough to be read', async (t) => {
  const page = await visit(t, '/studio?shape=polar&rings=3&seed=1');
  await shows(page, CELLS, 19);
  await page.getByLabel('Shape it as a name').fill('Ana');
  await page.getByRole('button', { name: 'Spell it' }).click();
  await shows(page, CELLS, /^[\d,]{3,}$/);
  assert.ok(2 * query(page).rings >= query(page).mask.indexOf('/'));
});
