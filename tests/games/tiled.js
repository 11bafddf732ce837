// Running Tiled's programs on a level.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { get, getMap } from './levels.js';

/** A folder with the map and its image, and a way to run Tiled's programs there with no display or settings. */
export function workspace(context, level, format, map = getMap(level, format)) {
  const folder = mkdtempSync(join(tmpdir(), 'mazed-tiled-'));
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'tiles.png'), get(`/tiles.png?${level.recipe}`));
  writeFileSync(join(folder, `level.${format}`), map);
  const env = { PATH: process.env.PATH, HOME: folder, XDG_RUNTIME_DIR: folder, QT_QPA_PLATFORM: 'offscreen' };
  return (program, options, output) => {
    execFileSync(program, [...options, `level.${format}`, output], { cwd: folder, env, stdio: 'pipe' });
    return readFileSync(join(folder, output));
  };
}

/**
 * @param {Buffer} bytes a binary PPM
 * @returns {{width: number, height: number, colourAt: (x: number, y: number) => number}}
 */
export function readPicture(bytes) {
  const [header, ...size] = bytes.toString('latin1', 0, 32).match(/^P6\s(\d+)\s(\d+)\s255\s/);
  const [width, height] = size.map(Number);
  return { width, height, colourAt: (x, y) => bytes.readUIntBE(header.length + 3 * (y * width + x), 3) };
}
