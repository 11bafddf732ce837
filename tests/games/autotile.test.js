import assert from 'node:assert/strict';
import { test } from 'node:test';

import { TILE, expectedFloors, get, getMap, levels } from './levels.js';
import { parseTiled, setCollisionByProperty } from './phaser.js';
import { readPicture, workspace } from './tiled.js';

/** @typedef {{recipe: string, wall: number, path: number}} Level */

/** @type {(level: Level, size?: number) => Level} */
const autotiled = (level, size = TILE) => ({ ...level, recipe: `${level.recipe}&autotile&tile_size=${size}` });

const withRooms = { recipe: 'w=20&h=14&rooms=4&room_size=3..5&keys=1&spawns=3&cull=all&seed=1', wall: 1, path: 2 };
const dungeons = [
  ...levels,
  withRooms,
  { recipe: 'algo=division&room_size=4&w=14&h=10&braid=1&keys=1&seed=4', wall: 1, path: 1 },
];

/** Clockwise from the north, as in a Wang ID. */
const around = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];

/**
 * The Wang ID that Tiled's terrain brush would give a wall. Beyond the rim the map goes on as it is there.
 * @type {(walls: boolean[][], x: number, y: number) => number[]}
 */
function wangId(walls, x, y) {
  const near = around.map(([dx, dy]) => {
    const row = walls[y + dy] ?? walls[y];
    return row[x + dx] ?? row[x];
  });
  return near.map((wall, i) => Number(wall && (i % 2 === 0 || (near[i - 1] && near[(i + 1) % 8]))));
}

/** @type {(body: Buffer) => object} the cells, ends, items and rooms that a posted map is read as */
function asRead(body) {
  const { grid, start, finish, items, areas } = JSON.parse(get('/render?fmt=json', body));
  return { grid, start, finish, items, areas };
}

for (const level of dungeons) {
  for (const format of ['tmj', 'tmx']) {
    test(`Tiled finds the right Wang tile on each wall of ${level.recipe} as ${format}`, (context) => {
      const run = workspace(context, autotiled(level), format);
      const saved = run('tiled', ['--export-map', 'json'], 'saved.tmj');
      const map = JSON.parse(saved);
      const [{ type, wangtiles }] = map.tilesets[0].wangsets;
      assert.equal(type, 'mixed');
      // Tiled does not list the lone pillar, whose Wang ID is all zeros.
      assert.equal(new Set(wangtiles.map(({ wangid }) => `${wangid}`)).size, 46);
      const idOf = (gid) => wangtiles.find(({ tileid }) => tileid === gid - 1)?.wangid ?? Array(8).fill(0);
      for (const { walls, wallsName } of expectedFloors(level)) {
        const { data } = map.layers.find(({ name }) => name === wallsName);
        const wanted = walls.flatMap((row, y) => row.map((wall, x) => wall && wangId(walls, x, y)));
        assert.deepEqual(data.map((gid) => gid > 0 && idOf(gid)), wanted);
      }
      const plain = asRead(getMap(level, format));
      assert.deepEqual(asRead(getMap(autotiled(level, 24), format)), plain);
      assert.deepEqual(asRead(saved), plain);
    });
  }

  test(`Phaser collides with the autotiled walls of ${level.recipe}, and has a tile for each object`, () => {
    const map = parseTiled('level', JSON.parse(getMap(autotiled(level), 'tmj')), false);
    const gids = new Map();
    for (const floor of expectedFloors(level)) {
      const collisions = (layerName) => {
        const layer = map.layers.find(({ name }) => name === layerName);
        setCollisionByProperty({ collides: true }, true, false, layer);
        return layer.data.map((row) => row.map((tile) => tile.collides));
      };
      assert.deepEqual(collisions(floor.wallsName), floor.walls);
      assert.ok(!collisions(floor.wallsName.replace('walls', 'floor')).flat().includes(true));
      const objects = map.objects.find(({ name }) => name === floor.objectsName).objects.filter(({ gid }) => gid);
      assert.equal(objects.length, floor.objects.length);
      for (const { name, x, y, width, height } of floor.objects) {
        const within = (object) => object.x >= x && object.x + object.width <= x + width &&
          object.y - object.height >= y && object.y <= y + height;
        const { gid } = objects.find((object) => object.name === name && within(object));
        assert.ok(map.tilesets[0].containsTileIndex(gid));
        assert.equal(gids.get(gid) ?? name, name);
        gids.set(gid, name);
      }
    }
  });
}

test('Tiled and Phaser find each room of an autotiled dungeon as a rectangle with its role', (context) => {
  const { recipe, wall, path } = withRooms;
  const span = (cells) => cells * (wall + path) * TILE;
  const wanted = JSON.parse(get(`/maze?${recipe}`)).areas.map(({ role, box: [x, y, w, h] }) =>
    [role, span(x) + wall * TILE, span(y) + wall * TILE, span(w) - wall * TILE, span(h) - wall * TILE]);
  assert.equal(wanted.length, 4);
  const roomsIn = (layers) => layers.find(({ name }) => name === 'objects').objects
    .filter(({ name }) => name === 'area')
    .map(({ x, y, width, height, properties }) =>
      [properties.find(({ name }) => name === 'role').value, x, y, width, height]);
  const level = autotiled(withRooms);
  assert.deepEqual(roomsIn(parseTiled('level', JSON.parse(getMap(level, 'tmj')), false).objects), wanted);
  for (const format of ['tmj', 'tmx']) {
    const saved = workspace(context, level, format)('tiled', ['--export-map', 'json'], 'saved.tmj');
    assert.deepEqual(roomsIn(JSON.parse(saved).layers), wanted);
  }
});

for (const [format, size] of [['tmj', 16], ['tmx', 48]]) {
  test(`Tiled draws cool stone on warm floor, and the objects, at ${size} px`, (context) => {
    const [level] = levels;
    const run = workspace(context, autotiled(level, size), format);
    const scene = readPicture(run('tmxrasterizer', ['--hide-layer', 'objects'], 'scene.ppm'));
    const whole = readPicture(run('tmxrasterizer', [], 'whole.ppm'));
    const [{ walls, objects }] = expectedFloors(level);
    const middle = (picture, x, y) => picture.colourAt((x + 0.5) * size, (y + 0.5) * size);
    const isCool = (colour) => (colour & 0xff) > colour >> 16;
    assert.equal(scene.width, walls[0].length * size);
    assert.deepEqual(walls.map((row, y) => row.map((_, x) => isCool(middle(scene, x, y)))), walls);
    for (const { name, x, y } of objects) {
      assert.notEqual(middle(whole, x / TILE, y / TILE), middle(scene, x / TILE, y / TILE), name);
    }
  });
}

test('the image is as large as the map says, with and without autotile', () => {
  for (const query of ['', 'tile_size=9', 'autotile', 'autotile&tile_size=128']) {
    const [{ imagewidth, imageheight }] = JSON.parse(get(`/maze?w=2&fmt=tmj&${query}`)).tilesets;
    const image = get(`/tiles.png?w=2&${query}`);
    assert.deepEqual([image.readUInt32BE(16), image.readUInt32BE(20)], [imagewidth, imageheight]);
  }
  assert.throws(() => get('/tiles.png?tile_size=0'), /tile_size must/);
});
