import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { test } from 'node:test';
import { server, shows, visit } from '../visit.js';

test('the reference has every operation, its links all lead somewhere, and its examples run', async (t) => {
  const page = await visit(t, '/docs');
  await page.locator('.operation').first().waitFor();
  const { paths } = await server.json('/openapi.json');
  const ids = Object.values(paths).flatMap((item) =>
    Object.values(item).flatMap((one) => one.operationId ?? []),
  );
  assert.deepEqual((await page.$$eval('.operation', (all) => all.map(({ id }) => id))).sort(), ids.sort());
  const dead = await page.$$eval('a[href^="#"]', (links) =>
    links.map(({ hash }) => hash).filter((hash) => !document.querySelector(hash)),
  );
  assert.deepEqual(dead, []);

  // The two that are left out need the id of a run, which the reader must fill in.
  const runnable = '.operation:not(#stepRun, #destroyRun)';
  await page.$$eval(`${runnable} form`, (forms) => forms.forEach((form) => form.requestSubmit()));
  await page.waitForFunction(() => !document.querySelector('[aria-busy]'));
  assert.deepEqual(await page.$$eval(`${runnable}:not(:has(.good))`, (all) => all.map(({ id }) => id)), []);

  await page.locator('#makeMaze').getByRole('button', { name: 'as png' }).click();
  await page.waitForFunction(() => document.querySelector('#makeMaze img')?.naturalWidth === 180);

  const stream = page.getByLabel('Path and query for GET /stream');
  await stream.fill('/stream?w=8');
  await stream.press('Enter');
  await shows(page, '.reply .hint', /the first 100,000 bytes/);
});

test('a curl line works as it is displayed, and saves a binary reply', async (t) => {
  const page = await visit(t, '/docs');
  const line = (id) => page.innerText(`#${id} .command code`);
  const run = async (id) => JSON.parse(execSync(await line(id), { stdio: 'pipe' }));
  await page.getByLabel('Body for POST /solve', { exact: true }).fill('#####\n#S  #\n### #\n#E  #\n#####\n');
  assert.equal((await run('solveMaze')).length, 6);

  const url = page.getByLabel('Path and query for GET /maze');
  await url.fill("/maze?w=2&seed=it's a [b] {c,d} é");
  assert.equal((await run('makeMaze')).seed, "it's a [b] {c,d} é");
  await url.fill('/maze?w=2&FMT=PDF');
  assert.match(await line('makeMaze'), / -o maze\.pdf$/);
  assert.match(await line('renderMaze'), / -o render\.png$/);
  assert.match(await line('makeBook'), / -o book\.pdf$/);
  assert.match(await line('getTileset'), / -o tiles\.png$/);
});
