// Starts the real server and a real Chromium.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';

const QUIET_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export const DESKTOP = { viewport: { width: 1360, height: 860 } };
export const PHONE = { viewport: { width: 375, height: 760 }, hasTouch: true, isMobile: true };
export const PHONE_SCREENS = [
  { width: 320, height: 568 },
  { width: 360, height: 640 },
  { width: 390, height: 720 },
  { width: 390, height: 844 },
  { width: 667, height: 375 },
  { width: 932, height: 430 },
];

/** Small mazes of the kinds whose cells or neighbours are least like a plain grid's. */
export const GRIDS = [
  ...['voronoi', 'penrose', 'cairo', 'rhombille', 'snub-square'].map((shape) => `shape=${shape}&w=4`),
  'shape=cube&w=2',
  'wrap=mobius&w=4',
  'wrap=klein&w=4',
  'w=8&rooms=2&room_size=2..3&cull=all',
];

export function launchBrowser() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium'));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert.ok(executablePath, 'Put chromium on PATH, or name it in CHROMIUM.');
  return chromium.launch({ executablePath, args: QUIET_FLAGS });
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

export async function startServer(...flags) {
  const address = `127.0.0.1:${await freePort()}`;
  const child = spawn(process.env.MAZED ?? 'build/mazed', ['--listen', address, ...flags], { stdio: 'pipe' });
  const exit = once(child, 'exit');
  let log = '';
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (text) => (log = (log + text).slice(-4000)));
  const origin = `http://${address}`;
  while (!(await fetch(`${origin}/healthz`).catch(() => null))) {
    assert.equal(child.exitCode ?? child.signalCode, null, `mazed did not start:\n${log}`);
    await sleep(20);
  }
  return {
    origin,
    json: async (path, options) => (await fetch(origin + path, options)).json(),
    async stop() {
      child.kill();
      const [code] = await exit;
      assert.equal(code, 0, `mazed ended badly:\n${log}`);
    },
  };
}
