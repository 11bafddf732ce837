import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { assertNear, get, grids, refusal } from './mazes.js';

/** What ezdxf finds in the drawing of each recipe. @param {string[]} recipes */
function readDrawings(recipes) {
  const folder = mkdtempSync(join(tmpdir(), 'drawings-'));
  const files = recipes.map((_, i) => join(folder, `${i}.dxf`));
  recipes.forEach((recipe, i) => writeFileSync(files[i], get(`/maze?${recipe}&fmt=dxf`)));
  const reader = fileURLToPath(new URL('read_dxf.py', import.meta.url));
  const found = JSON.parse(execFileSync('/usr/bin/python3', [reader, ...files]).toString());
  rmSync(folder, { recursive: true });
  for (const [i, { faults }] of found.entries()) assert.deepEqual(faults, [], recipes[i]);
  return found;
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const lengthOn = (layer, { lines }) => sum(lines.filter((line) => line.layer === layer).map(({ length }) => length));
const wallsOf = (recipe) => JSON.parse(get(`/maze?${recipe}&fmt=walls`).toString());
const overSegments = ({ walls }, measure) => sum(walls.flatMap((line) => line.slice(1).map((to, i) => measure(line[i], to))));
const lengthOf = (walls) => overSegments(walls, ([x, y], [u, v]) => Math.hypot(u - x, v - y));
const areaOf = (walls) => overSegments(walls, ([x, y], [u, v]) => (x * v - y * u) / 2);

test('walls has each wall once, in few lines, in the units of the picture', () => {
  const walls = wallsOf('w=10&openings=0&seed=1');
  assert.deepEqual([walls.width, walls.height, walls.thickness, walls.unit], [220, 220, 2, 'px']);
  assert.equal(lengthOf(walls), 121 * 20);
  assert.ok(walls.walls.length < 40);
  assertNear(lengthOf(wallsOf('w=10&cell=8mm&seed=1')), 119 * 8, 0.01);
  assert.match(refusal('/maze?oneway=1&fmt=walls'), /one-way/);
});

test('an outline encloses the walls and nothing else', () => {
  assertNear(areaOf(wallsOf('w=10&openings=0&style=outline&wall=4')), 121 * 20 * 4, 0.01);
  for (const grid of grids) {
    const recipe = `${grid}&cell=10mm&wall=0.2mm`;
    assertNear(areaOf(wallsOf(`${recipe}&style=outline`)) / lengthOf(wallsOf(recipe)), 0.2, 0.004, grid);
  }
});

test('an outline in SVG is closed paths with no fill', () => {
  const svg = get('/maze?w=5&style=outline&bg=transparent&seed=1&fmt=svg').toString();
  assert.equal(svg.match(/Z/g).length, 2); // the two openings part the walls in two
  assert.match(svg, /fill(:|=")none/);
});

test('DXF has the same walls, with true arcs, and the solution apart', () => {
  const recipes = grids.map((grid) => `${grid}&cell=10mm&show=solution`);
  for (const [i, drawing] of readDrawings(recipes).entries()) {
    assertNear(lengthOn('WALLS', drawing) / lengthOf(wallsOf(recipes[i])), 1, 0.002, recipes[i]);
    assert.ok(lengthOn('SOLUTION', drawing) > 0, recipes[i]);
    assert.equal(drawing.units, 4);
  }
});

test('DXF holds every style, and a cutter gets closed contours', () => {
  const recipes = ['outline', 'bore', 'inset', 'centerline'].flatMap((style) =>
    ['w=5&weave=1', 'shape=polar&rings=3'].map((grid) => `${grid}&style=${style}&seed=1`));
  for (const [i, { lines }] of readDrawings(recipes).entries()) {
    const walls = lines.filter(({ layer }) => layer === 'WALLS');
    assert.ok(walls.length > 0, recipes[i]);
    if (/outline|bore/.test(recipes[i])) assert.ok(walls.every(({ closed }) => closed), recipes[i]);
  }
});

test('words stay text in DXF, and marks have a layer', () => {
  const title = 'Zoë שרה 0 EOF';
  const [drawing] = readDrawings([`w=4&levels=2&oneway=0.5&start_label=In&title=${encodeURIComponent(title)}&seed=1`]);
  for (const text of [title, 'In', 'Level 2']) assert.ok(drawing.texts.includes(text), `${text} in ${drawing.texts}`);
  assert.ok(lengthOn('MARKS', drawing) > 0);
});

test('show=route fills the cells of the solution, and no others', () => {
  const recipe = 'route=x../..x/x.x&seed=1';
  const { path } = JSON.parse(get(`/solve?${recipe}`).toString());
  const svg = get(`/maze?${recipe}&show=route&path_color=f00&fmt=svg`).toString();
  const filled = svg.split('\n').filter((line) => /fill(:|=")rgb\(100%, ?0%, ?0%\)/.test(line));
  assert.equal(filled.join('').match(/Z/g).length, path.length);
});
