import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';

import { TILE, describe, expectedFloors, get, getMap, levels } from './levels.js';

/** A folder with the map and its image, and a way to run Tiled's programs there with no display or settings. */
function workspace(context, level, format) {
  const folder = mkdtempSync(join(tmpdir(), 'mazed-tiled-'));
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'tiles.png'), get('/tiles.png'));
  writeFileSync(join(folder, `level.${format}`), getMap(level, format));
  const env = { PATH: process.env.PATH, HOME: folder, XDG_RUNTIME_DIR: folder, QT_QPA_PLATFORM: 'offscreen' };
  return (program, options, output) => {
    execFileSync(program, [...options, `level.${format}`, output], { cwd: folder, env, stdio: 'pipe' });
    return readFileSync(join(folder, output));
  };
}

/** The colour in the middle of each tile of a binary PPM. */
function tileColours(picture) {
  const [header, width, height] = picture.toString('latin1', 0, 32).match(/^P6\s(\d+)\s(\d+)\s255\s/);
  const middles = (size) => Array.from({ length: size / TILE }, (_, tile) => (tile + 0.5) * TILE);
  return middles(height).map((y) => middles(width).map((x) => picture.readUIntBE(header.length + 3 * (y * width + x), 3)));
}

for (const level of levels) {
  for (const format of ['tmj', 'tmx']) {
    test(`Tiled draws the walls of ${level.recipe} as ${format}`, (context) => {
      const run = workspace(context, level, format);
      for (const floor of expectedFloors(level)) {
        const colours = tileColours(run('tmxrasterizer', ['--show-layer', floor.wallsName], 'walls.ppm'));
        assert.equal(new Set(colours.flat()).size, 2);
        assert.deepEqual(colours.map((row) => row.map((colour) => colour === colours[0][0])), floor.walls);
      }
    });

    test(`Tiled keeps the objects of ${level.recipe} as ${format}, and what it saves is read back`, (context) => {
      const run = workspace(context, level, format);
      const saved = run('tiled', ['--export-map', 'json'], 'saved.tmj');
      const map = JSON.parse(saved);
      for (const floor of expectedFloors(level)) {
        assert.deepEqual(describe(map.layers.find(({ name }) => name === floor.objectsName).objects), describe(floor.objects));
        assert.equal(map.properties.find(({ name }) => name === 'seed').value, floor.seed);
      }
      assert.deepEqual(map.tilesets[0].tiles, [{ id: 0, properties: [{ name: 'collides', type: 'bool', value: true }] }]);
      const asRead = (body) => JSON.parse(get('/render?fmt=json', body));
      const original = asRead(getMap(level, format));
      assert.deepEqual(asRead(saved), original);
      assert.deepEqual(asRead(run('tiled', ['--export-map', 'tmx'], 'saved.tmx')), original);
    });
  }
}
