import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';

import { describe, expectedFloors, getMap, levels } from './levels.js';

// Loading the parser loads Phaser's probe of the browser, which it never uses and which cannot run here.
const require = createRequire(import.meta.url);
require.cache[require.resolve('phaser/src/device')] = { loaded: true, exports: {} };
const parseTiled = require('phaser/src/tilemaps/parsers/tiled/ParseJSONTiled');
const setCollisionByProperty = require('phaser/src/tilemaps/components/SetCollisionByProperty');

for (const level of levels) {
  test(`Phaser collides with the walls and finds the objects of ${level.recipe}`, () => {
    const map = parseTiled('level', JSON.parse(getMap(level, 'tmj')), false);
    const floors = expectedFloors(level);
    assert.deepEqual(map.tilesets.map(({ name, total }) => [name, total]), [['tiles', 2]]);
    assert.equal(map.layers.length, floors.length);
    for (const floor of floors) {
      const layer = map.layers.find(({ name }) => name === floor.wallsName);
      setCollisionByProperty({ collides: true }, true, false, layer);
      assert.deepEqual(layer.data.map((row) => row.map((tile) => tile.collides)), floor.walls);
      const { objects } = map.objects.find(({ name }) => name === floor.objectsName);
      assert.deepEqual(describe(objects), describe(floor.objects));
    }
  });
}
