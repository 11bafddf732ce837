import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import validator from 'gltf-validator';
import { assertNear, get, grids, polygons, recipes, refusal } from './mazes.js';

const folder = mkdtempSync(join(tmpdir(), 'solids-'));
after(() => rmSync(folder, { recursive: true }));

/** Gives a function that looks up a figure in admesh's report. @param {Buffer} stl */
function admesh(stl) {
  const file = join(folder, 'maze.stl');
  writeFileSync(file, stl);
  const report = execFileSync('admesh', [file]).toString();
  return (name) => Number(report.match(new RegExp(`${name} *[:=] *(\\S+?),?\\s`))[1]);
}

/** admesh passes an edge that four triangles share, and a slicer does not. @param {Buffer} stl */
function assertEachEdgeHasOneTwin(stl, label) {
  const edges = new Set();
  for (let at = 84; at < stl.length; at += 50) {
    const corners = [12, 24, 36].map((offset) => stl.toString('hex', at + offset, at + offset + 12));
    corners.forEach((corner, i) => edges.add(`${corner} ${corners[(i + 1) % 3]}`));
  }
  assert.equal(edges.size, 3 * stl.readUInt32LE(80), label);
  for (const edge of edges) assert.ok(edges.has(edge.split(' ').reverse().join(' ')), label);
}

const repairs = ['Total disconnected facets', 'Degenerate facets', 'Edges fixed', 'Facets removed', 'Facets added',
  'Facets reversed', 'Backwards edges', 'Normals fixed'];

test('every STL is one watertight body that needs no repair', () => {
  const posted = ['lines', 'inset', 'bore'].map((style) => [`style=${style}&seed=1`, polygons]);
  for (const [recipe, body] of [...recipes.map((recipe) => [recipe]), ...posted]) {
    const stl = get(`/maze?${recipe}&fmt=stl`, body);
    const figure = admesh(stl);
    assert.deepEqual(repairs.filter(figure), [], recipe);
    assert.equal(figure('Number of parts'), 1, recipe);
    assertEachEdgeHasOneTwin(stl, recipe);
  }
});

test('a solid has the size and the volume that were asked for', () => {
  // A closed perfect maze of 5 by 4 has 30 walls, which join 30 posts in one loop.
  const volume = 52 * 42 * 3 + 30 * 10 * 2 * 7;
  for (const sizes of ['cell=1cm&wall=2mm', 'cell=10&wall=2', 'style=lines']) {
    const figure = admesh(get(`/maze?w=5&h=4&openings=0&${sizes}&wall_height=7mm&floor_height=3mm&fmt=stl`));
    assert.deepEqual([figure('Max X') - figure('Min X'), figure('Max Y') - figure('Min Y'), figure('Max Z')], [52, 42, 10]);
    assertNear(figure('Volume'), volume, 0.1, sizes);
  }
});

test('an enclosed hole is a block, and a posted picture is a maze like any other', () => {
  const volume = (url, body) => admesh(get(`${url}&openings=0&seed=1&fmt=stl`, body))('Volume');
  assertNear(volume('/maze?mask=.../.x./...'), 32 * 32 * 2 + (32 * 32 - 28 * 28 + 12 * 12 + 8 * 2) * 8, 0.1);
  assert.ok(volume('/render?cell=3', get('/maze?w=4&fmt=png')) > 0);
});

const sceneOf = (glb) => JSON.parse(glb.subarray(20, 20 + glb.readUInt32LE(12)).toString());

test("Khronos's validator finds no fault", async () => {
  for (const recipe of [...grids, 'w=1&wrap=none', 'w=6&keys=2&treasures=1&fg=ff000080&title=%22%D7%A9']) {
    const { issues } = await validator.validateBytes(new Uint8Array(get(`/maze?${recipe}&fmt=glb`)));
    assert.deepEqual(issues.messages.filter(({ severity }) => severity < 2), [], recipe);
  }
});

test('glTF is in metres with y up, and names the ends and the items', () => {
  const { nodes, scenes, accessors } = sceneOf(get('/maze?w=5&h=4&keys=1&margin=1mm&title=%22Zo%C3%AB&seed=1&fmt=glb'));
  const place = (name) => nodes.find((node) => node.name === name).translation.map((metres) => Math.round(metres * 1000));
  assert.deepEqual(nodes.map(({ name }) => name.replace(/-\d+$/, '')).sort(), ['door', 'finish', 'floor', 'key', 'start', 'walls']);
  assert.deepEqual(place('finish').map((mm, axis) => mm - place('start')[axis]), [40, 0, 30]);
  assertNear(accessors[2].max[1], 0.01, 1e-6);
  assert.equal(scenes[0].name, '"Zoë');
  assert.equal(sceneOf(get('/maze?start_label=In&fmt=glb')).nodes[2].extras.label, 'In');
});

test('what a solid cannot express is refused, with the reason', () => {
  const reasons = { 'weave=1': /cross/, 'oneway=1': /one-way/, 'levels=2': /levels/, 'style=centerline': /no walls/,
    'wall=10': /No passage/, 'wall_height=8': /such as 8mm/, 'floor_height=0': /from 0.01mm/ };
  for (const format of ['stl', 'glb'])
    for (const [query, reason] of Object.entries(reasons)) assert.match(refusal(`/maze?${query}&fmt=${format}`), reason);
});
