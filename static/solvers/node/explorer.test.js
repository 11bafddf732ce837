// Run with `npm test`. It needs no server.
import assert from 'node:assert/strict';
import test from 'node:test';
import { create } from './explorer.js';

// Walks a drawing from S toward F, for at most 100 steps, and gives the count.
function stepsThrough(...rows) {
  const y0 = rows.findIndex((row) => row.includes('S'));
  const next = create();
  let at = { x: rows[y0].indexOf('S'), y: y0, z: 0 };
  let steps = 0;
  for (; rows[at.y][at.x] !== 'F' && steps < 100; steps++) {
    const exits = [[0, -1], [1, 0], [0, 1], [-1, 0]]
      .map(([east, south]) => ({ x: at.x + east, y: at.y + south, z: 0 }))
      .filter(({ x, y }) => (rows[y]?.[x] ?? '#') !== '#');
    const { x, y } = next({ ...at, exits });
    at = exits.find((exit) => exit.x === x && exit.y === y);
    assert.ok(at, `${x},${y} is not an exit`);
  }
  return steps;
}

test('follows a corridor without turning back', () => {
  assert.equal(stepsThrough('F...S'), 4);
});

test('backs out of a dead end', () => {
  assert.equal(stepsThrough('S..', '.##', '..F'), 8);
});

test('gets out of a loop', () => {
  assert.ok(stepsThrough('...#F', '.#...', 'S..##') < 100);
});
