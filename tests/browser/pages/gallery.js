import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE } from '../harness.js';
import { query, server, visit } from '../visit.js';

test('every card has its picture, and opens in the studio', async (t) => {
  const page = await visit(t, '/');
  await page.locator('#hero-maze .badge').waitFor();
  const broken = await page.$$eval('.card img', async (images) => {
    for (const image of images) image.loading = 'eager';
    await Promise.allSettled(images.map((image) => image.decode()));
    return images.filter((image) => !image.naturalWidth).map((image) => image.src);
  });
  assert.deepEqual(broken, []);

  const links = await page.$$eval('.card:has(img)', (cards) => cards.map((card) => card.search));
  const { algorithms, shapes } = await server.json('/catalog');
  const wanted = [
    ...algorithms.map(({ name }) => `algo=${name}&`),
    ...shapes.map(({ name }) => `shape=${name}&`),
    ...[
      'mask',
      'text',
      'weave',
      'levels',
      'wrap',
      'oneway',
      'directed',
      'braid',
      'cull',
      'room_size',
      'rooms',
      'erode',
      'symmetry',
      'route',
      'unicursal',
    ].map((name) => `${name}=`),
    'wrap=mobius',
    'wrap=klein',
    'mask=cave',
  ];
  assert.deepEqual(
    wanted.filter((part) => !links.some((link) => link.includes(part))),
    [],
  );

  await page.getByRole('link', { name: /^Wilson/ }).click();
  await page.locator('#picture').waitFor();
  assert.equal(query(page).algo, 'wilson');
  assert.equal(await page.getByLabel('Algorithm').inputValue(), 'wilson');
});

test('on a touch screen a button shows a card solved', async (t) => {
  const page = await visit(t, '/', { device: PHONE });
  const opacity = () =>
    page.$eval('.answer[src*="show=solution"][src*=hex]', (one) => getComputedStyle(one).opacity);
  for (const expected of ['1', '0']) {
    await page.getByRole('button', { name: 'Solve Hex' }).tap();
    assert.equal(await opacity(), expected);
  }
  assert.equal(new URL(page.url()).pathname, '/');
});
