import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, PHONE_SCREENS } from '../harness.js';
import { download, outOfSight, shows, visit } from '../visit.js';

/** Opens the studio with no draft left by another test. */
async function studio(t, path, options) {
  const page = await visit(t, path, options);
  await page.locator('#picture').waitFor();
  t.after(() => page.evaluate(() => sessionStorage.clear()));
  return page;
}

const pagesAre = (page, text) => shows(page, '#page-number', text);

test('a book is composed of sections, shown page by page, and kept through a reload', async (t) => {
  const page = await studio(t, '/studio?w=5&seed=1&show=solution', { refusals: true });
  await page.click('#open-book');
  const section = (number) => page.getByRole('region', { name: `Section ${number}` });
  await section(1).getByLabel('Count').fill('2');
  await pagesAre(page, '1 of 6');
  await page.click('#add-section');
  await section(2).getByLabel('Width').fill('4..6');
  await section(2).getByLabel('Shape').selectOption('polar');
  await section(2).getByLabel('Count').fill('3');
  await section(2).getByLabel('Rings').fill('many');
  await shows(page, '#book-problem', /rings/);
  await section(2).getByLabel('Rings').fill('3..5');
  await page.selectOption('#book-page-input', 'letter');
  await pagesAre(page, '1 of 12');
  for (let i = 2; i <= 12; i++) {
    await page.click('#page-after');
    await pagesAre(page, `${i} of 12`);
  }
  const [request, pdf] = await Promise.all([
    page.waitForRequest(/\/book$/),
    download(page, '#download-book'),
  ]);
  assert.match(pdf, /MediaBox \[ 0 0 612 792 \]/);
  const { show, sections } = request.postDataJSON();
  assert.equal(show, undefined, 'the puzzles do not give their answers away');
  assert.deepEqual(sections, [{ count: '2' }, { shape: 'polar', count: '3', rings: '3..5' }]);

  await section(1).getByRole('button', { name: 'Remove' }).click();
  await pagesAre(page, '1 of 8');
  await page.reload();
  await page.locator('#picture').waitFor();
  await page.click('#open-book');
  await pagesAre(page, '1 of 8');
  assert.equal(await section(1).getByLabel('Rings').inputValue(), '3..5');
});

test('the Book starting point has its page and its buttons in sight on every phone', async (t) => {
  const page = await studio(t, '/studio', { device: PHONE });
  await page.getByRole('button', { name: 'Book', exact: true }).tap();
  await pagesAre(page, /^1 of \d\d/);
  assert.equal(await page.locator('#sections section').count(), 3);
  for (const [i, screen] of PHONE_SCREENS.entries()) {
    await page.setViewportSize(screen);
    await page.tap('#page-after');
    await pagesAre(page, new RegExp(`^${i + 2} of`));
    const parts = '#book-page, #book-form, #book > .bar button';
    assert.deepEqual(await outOfSight(page, parts), [], JSON.stringify(screen));
  }
});

test("a book shows the design's own paper size", async (t) => {
  const page = await studio(t, '/studio?w=4&fmt=pdf&page=5x8in');
  await page.click('#open-book');
  await pagesAre(page, /^1 of/);
  assert.equal(await page.locator('#book').getByPlaceholder('5x8in').isVisible(), true);
  const width = await page.$eval('#book-page', (image) => image.decode().then(() => image.naturalWidth));
  assert.equal(width, 5 * 96);
});
