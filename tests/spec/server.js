// The binary that $MAZED names, serving on a free port until the test file ends.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { resolve } from 'node:path';
import { after } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

export const binary = resolve(process.env.MAZED ?? 'build/mazed');

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

// Gives the server's address, as host:port.
export async function startServer(...flags) {
  const address = `127.0.0.1:${await freePort()}`;
  const child = spawn(binary, ['--listen', address, ...flags], { stdio: ['ignore', 'ignore', 'pipe'] });
  // Were it inherited, a server that outlived a crashed test would keep the runner waiting.
  child.stderr.pipe(process.stderr);
  const exit = once(child, 'exit');
  for (const end of ['exit', 'uncaughtExceptionMonitor']) process.on(end, () => child.kill('SIGKILL'));
  after(async () => {
    child.kill();
    assert.deepEqual(await exit, [0, null], 'the server did not stop cleanly');
  });
  while (!(await fetch(`http://${address}/healthz`).then((reply) => reply.text(), () => false))) {
    assert.equal(child.exitCode ?? child.signalCode, null, 'the server did not start');
    await sleep(20);
  }
  return address;
}
