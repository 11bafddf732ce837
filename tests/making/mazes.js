// The mazes under test: every shape that the server has, and the cases that are hard for an outline.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';

/** @type {(url: string, input?: Buffer) => import('node:child_process').SpawnSyncReturns<Buffer>} */
const run = (url, input) =>
  spawnSync(process.env.MAZED, ['get', url, ...(input ? ['--body', '-'] : [])], { input, maxBuffer: 1 << 28 });

/** @type {(url: string, input?: Buffer) => Buffer} */
export function get(url, input) {
  const { status, stdout, stderr } = run(url, input);
  assert.equal(status, 0, `${url}: ${stderr}`);
  return stdout;
}

/** @type {(url: string) => string} */
export function refusal(url) {
  const { status, stdout, stderr } = run(url);
  assert.notEqual(status, 0, url);
  return `${stdout}${stderr}`;
}

/** @type {(actual: number, expected: number, slack: number, label?: string) => void} */
export const assertNear = (actual, expected, slack, label = '') =>
  assert.ok(Math.abs(actual - expected) <= slack, `${label}: ${actual} is not ${expected}`);

const { shapes } = JSON.parse(get('/catalog').toString());
export const grids = shapes
  .filter(({ name }) => name !== 'custom')
  .map(({ name }) => `shape=${name}&${name === 'polar' ? 'rings=5' : 'w=7'}&seed=1`);

/** Us round bars, with a sliver and a corner along a longer side. */
export const polygons = Buffer.from(JSON.stringify({ polygons: [
  [[0, 0], [1, 0], [1, 3], [2, 3], [2, 0], [3, 0], [3, 4], [0, 4]], [[1, 0], [2, 0], [2, 3], [1, 3]],
  [[0, 4], [3, 4], [3, 8], [2, 8], [2, 5], [1, 5], [1, 8], [0, 8]], [[1, 5], [2, 5], [2, 8], [1, 8]],
  [[3, 0], [3.1, 2], [3, 4]], [[3, 0], [5, 1], [3.1, 2]], [[3, 4], [5, 5], [3, 6]],
] }));

export const recipes = [
  ...grids.flatMap((grid) =>
    ['', '&braid=1&wall=0.3mm', '&style=inset', '&style=bore', '&style=bore&center=3', '&cull=1,1&margin=0', '&mask=..x../.x.x./..x..'].map((more) => grid + more),
  ),
  'w=1',
  'w=6&wrap=both&seed=1',
  'w=6&wall=9.9mm&seed=1',
  'shape=hex&w=6&wall=5.5mm&seed=1',
  'mask=.x.x/x.x./.x.x&seed=1',
  'text=AB&invert&connect&cell=0.3in&seed=1',
  'text=O&shape=triangle&seed=1',
];
