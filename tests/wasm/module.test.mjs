// The module gives what the server gives, which test_seeds.c holds to the catalogue's mazes.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { startServer } from '../spec/server.js';

const folder = process.env.WASM;
const bytes = readFileSync(`${folder}/maze.wasm`);
const { load, MazeError } = await import(`${folder}/maze.js`);
const mazes = await load(bytes);
const origin = `http://${await startServer()}`;
const served = async (target) => (await fetch(origin + target)).json();

const catalogue = readFileSync('tests/seeds/catalogue.txt', 'utf8').match(/^\/.*/gm);

test('every recipe of the seed catalogue gives the document that the server gives', async () => {
  const offline = {
    '/maze': (target) => mazes.make(target),
    '/chunk': (target) => mazes.chunk(target),
    '/batch': (target) => ({ mazes: mazes.batch(target) }),
  };
  assert.ok(catalogue.length > 300);
  for (const target of catalogue)
    assert.deepEqual(offline[target.split('?')[0]](target), await served(target), target);
});

test('each of its mazes is solved as on the server, and the solution verifies', async () => {
  for (const target of catalogue.filter((line) => line.startsWith('/maze'))) {
    const solution = mazes.solve(target);
    assert.deepEqual(solution, await served(target.replace('/maze', '/solve')), target);
    const { valid, finished, par } = mazes.verify(target, solution.moves);
    assert.deepEqual([valid, finished, par], [true, solution.solved, solution.length], target);
  }
});

test('a level serves as its own recipe, for tiles, hints and replays', async () => {
  const level = mazes.make({ w: 12, keys: 2, seed: 'a&b=? 迷路', h: undefined });
  assert.equal(level.seed, 'a&b=? 迷路');
  assert.deepEqual(mazes.make(level, { fmt: 'tiles' }), await served(`${level.url}&fmt=tiles`));

  const { moves } = mazes.solve(level);
  const { at, held } = mazes.verify(level, moves.slice(0, -1));
  assert.deepEqual(held, [0, 1]);
  assert.deepEqual(mazes.solve(level, { from: at, held }).moves, moves.slice(-1));

  const cheat = mazes.solve(level, { locks: false }).moves;
  const verdict = mazes.verify(level, cheat);
  assert.match(verdict.illegal.reason, /^Door \d is locked/);
  assert.deepEqual(verdict, await served(`${level.url.replace('/maze', '/verify')}&moves=${cheat}`));
});

test('a url spells its numbers as the server does', async () => {
  for (const braid of ['0.00001234', '1e-30', '0.30000000000000004', '.5', '1'])
    assert.equal(mazes.make({ seed: 1, braid }).url, (await served(`/maze?seed=1&braid=${braid}`)).url);
});

test('a seed is picked where none is given', () => {
  const level = mazes.make();
  assert.notEqual(level.seed, mazes.make().seed);
  assert.deepEqual(mazes.make(level), level);
});

test('a refusal is thrown with its parameter, and does the module no harm', async () => {
  for (const query of ['w=0', 'w=5000', 'w=3&keys=9&seed=1', 'braid=1.5', 'seed=%00', 'shape=迷路', 'w=9&par=2&seed=1']) {
    const { detail, param } = await served(`/maze?${query}`);
    assert.throws(() => mazes.make(query), new MazeError(detail, param));
  }
  assert.throws(() => mazes.make({ count: 2 }), { param: 'count' });
  assert.throws(() => mazes.make({ fmt: 'png' }), { param: 'fmt', message: /json, tiles/ });
  assert.equal(mazes.make({ w: 1000, cells: 'bits' }).grid.length, 1000);
});

test('the two files are under 100 KB gzipped', (t) => {
  const size = gzipSync(bytes).length + gzipSync(readFileSync(`${folder}/maze.js`)).length;
  t.diagnostic(`${size} bytes`);
  assert.ok(size < 100_000, `${size} bytes`);
});
