import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, PHONE } from '../harness.js';
import { drop, figure, outOfSight, query, shows, visit } from '../visit.js';

const CELLS = figure('#figures', 'Cells');
const SOLUTION = figure('#figures', 'Solution');
const DESIGN = { w: '6', seed: '1', keys: '1', braid: '1', finish: '5,4', show: 'items' };
const ART = '+---+---+---+\n| S         |\n+---+---+   +\n| E         |\n+---+---+---+\n';

async function design(t, options) {
  const page = await visit(t, `/studio?${new URLSearchParams(DESIGN)}`, { refusals: true, ...options });
  await shows(page, CELLS, 36);
  return page;
}

async function isBackAtDesign(page) {
  await shows(page, CELLS, 36);
  assert.deepEqual(query(page), DESIGN);
  assert.ok(!(await page.getByLabel('Solution', { exact: true }).isChecked()));
}

function paste(page, text) {
  return page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

test('a dropped or pasted maze is solved, and the design is as it was when the file is closed', async (t) => {
  const page = await design(t);
  await drop(page, '#drop-zones', '<i>.txt', ART);
  await shows(page, SOLUTION, 5);
  assert.equal(await page.textContent('#file-name'), '<i>.txt');
  assert.ok(await page.getByLabel('Solution', { exact: true }).isChecked());
  assert.ok(await page.getByLabel('Algorithm').isHidden());

  await page.getByLabel('Heat map').check();
  await paste(page, '#####\n#S E#\n#####\n');
  await shows(page, SOLUTION, 2);
  await page.click('#close-file');
  await isBackAtDesign(page);
});

test('Back closes a file, Forward opens it as it was, and reloading keeps the design', async (t) => {
  const page = await design(t);
  await paste(page, ART);
  await shows(page, SOLUTION, 5);
  await page.getByLabel('Heat map').check();
  await page.goBack();
  await isBackAtDesign(page);
  await page.goForward();
  await shows(page, SOLUTION, 5);
  assert.ok(await page.getByLabel('Heat map').isChecked());
  await page.reload();
  await isBackAtDesign(page);
});

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`on a ${name}, a file that is no maze is refused in sight, in a visitor's words`, async (t) => {
    const page = await design(t, { device });
    for (const [file, text] of Object.entries({
      'line.txt': 'no maze at all',
      'empty.txt': '',
      'name.txt': 'maze.txt',
    })) {
      await page.locator('#open-maze').scrollIntoViewIfNeeded();
      await page.setInputFiles('#open-maze-file', { name: file, mimeType: '', buffer: Buffer.from(text) });
      await shows(page, '#refusal b', `${file} could not be read as a maze.`);
      assert.deepEqual(await outOfSight(page, '#refusal'), []);
      assert.doesNotMatch(await page.textContent('#refusal'), /curl|body/);
      await isBackAtDesign(page);
    }
    await page.getByRole('button', { name: 'Choose how to read it' }).click();
    await page.getByLabel('Read as').locator('visible=true').waitFor();
  });
}
