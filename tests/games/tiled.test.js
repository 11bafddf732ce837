import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync, gzipSync } from 'node:zlib';

import { TILE, describe, expectedFloors, get, getMap, levels } from './levels.js';
import { readPicture, workspace } from './tiled.js';

/** The colour in the middle of each tile of a binary PPM. */
function tileColours(bytes) {
  const { width, height, colourAt } = readPicture(bytes);
  const middles = (size) => Array.from({ length: size / TILE }, (_, tile) => (tile + 0.5) * TILE);
  return middles(height).map((y) => middles(width).map((x) => colourAt(x, y)));
}

/** The maze in a file, whichever form the file had. */
const asRead = (body) => ({ ...JSON.parse(get('/render?fmt=json', body)), read: undefined });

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
      const asRead = (body) => ({ ...JSON.parse(get('/render?fmt=json', body)), read: undefined });
      const original = asRead(getMap(level, format));
      assert.deepEqual(asRead(saved), original);
      assert.deepEqual(asRead(run('tiled', ['--export-map', 'tmx'], 'saved.tmx')), original);
    });
  }
}

const packers = { '': (bytes) => bytes, zlib: deflateSync, gzip: gzipSync };

for (const [compression, pack] of Object.entries(packers)) {
  for (const infinite of [false, true]) {
    test(`a map that is renamed, grouped, moved, ${infinite ? 'infinite' : 'fixed'} and packed as base64 ${compression} is read back`, (context) => {
      const original = get('/maze?w=11&h=9&seed=3&keys=1&fmt=tmj');
      const map = JSON.parse(original);
      const [walls, objects] = map.layers;
      const data = pack(Buffer.from(Uint32Array.from(walls.data).buffer)).toString('base64');
      const { width, height } = walls;
      const tiles = infinite ? { data: undefined, chunks: [{ x: -20, y: 3, width, height, data }] } : { data };
      const corner = infinite ? { offsetx: -20 * TILE, offsety: 3 * TILE } : {};
      const layers = [{ ...walls, name: 'Tile Layer 1', encoding: 'base64', compression, ...tiles }, { ...objects, ...corner }];
      const group = { id: 9, type: 'group', name: 'level', offsetx: 40, offsety: -24, opacity: 1, visible: true, layers };
      const run = workspace(context, levels[0], 'tmj', JSON.stringify({ ...map, infinite, layers: [group] }));
      assert.deepEqual(asRead(run('tiled', ['--export-map', 'json'], 'saved.tmj')), asRead(original));
      assert.deepEqual(asRead(run('tiled', ['--export-map', 'tmx'], 'saved.tmx')), asRead(original));
    });
  }
}
