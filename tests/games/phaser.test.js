import assert from 'node:assert/strict';
import { test } from 'node:test';

import { describe, expectedFloors, getMap, levels } from './levels.js';
import { parseTiled, setCollisionByProperty } from './phaser.js';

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
