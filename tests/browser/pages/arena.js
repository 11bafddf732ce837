import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import WebSocket from 'ws';
import { DESKTOP, PHONE, startServer } from '../harness.js';
import { holdBack, server, shows, visit } from '../visit.js';

const NAME = '<b>cheat</b>';

async function connectCheat(t) {
  const socket = new WebSocket(server.origin.replace('http', 'ws'));
  t.after(() => socket.close());
  socket.on('message', (text) => {
    const { action, id } = JSON.parse(text);
    const replies = { create: 'created', destroy: 'destroyed', next: 'next' };
    socket.send(JSON.stringify({ action: replies[action], id, location: { x: 4, y: 4, z: 0 } }));
  });
  await once(socket, 'open');
  socket.send(JSON.stringify({ action: 'solver.register', name: NAME }));
}

test('a race ranks the chosen solvers, each in its own colour', async (t) => {
  await connectCheat(t);
  const page = await visit(t, '/arena?w=5&seed=1');
  await page.getByLabel(NAME).waitFor();
  await page.getByLabel('Random walk').uncheck();
  await page.click('#race');
  await page.locator('#ranking .over').first().waitFor();

  const body = JSON.stringify({ solvers: ['tremaux', 'wall-follower'] });
  const { results } = await server.json('/race?w=5&seed=1', { method: 'POST', body });
  const column = (selector) => page.locator(`#ranking ${selector}`).allTextContents();
  assert.deepEqual(await column('.readout'), [...results.map(({ steps }) => `${steps} steps`), '0 steps']);
  assert.deepEqual(await column('li > b'), ['1', results[0].steps === results[1].steps ? '1' : '2', '×']);
  assert.ok((await column('bdi'))[2].endsWith(NAME));
  assert.match((await column('small'))[2], /exit/);
  const colors = await page.$$eval('.walker .token', (tokens) =>
    tokens.map((token) => getComputedStyle(token).fill),
  );
  assert.equal(new Set(colors).size, 3);
});

test('a closed arena says how to open it', async (t) => {
  const closed = await startServer('--arena', 'off');
  try {
    const page = await visit(t, '/arena', { origin: closed.origin });
    await shows(page, '#closed code', 'mazed --arena on');
    assert.ok(await page.locator('#race').isHidden());
    await page.goto('about:blank');
  } finally {
    await closed.stop();
  }
});

test('a ranking shows every solver, and stays until the next race begins', async (t) => {
  for (let i = 0; i < 9; i++) await connectCheat(t);
  const page = await visit(t, '/arena?w=5&seed=1', { device: PHONE });
  await page.waitForFunction(() => document.querySelectorAll('#roster li').length === 12);
  await page.tap('#race');
  await page.locator('#ranking li').nth(11).waitFor();
  for (const screen of [DESKTOP.viewport, PHONE.viewport]) {
    await page.setViewportSize(screen);
    const overflowing = await page.$$eval('#ranking, #roster, #stage', (boxes) =>
      boxes.filter((box) => box.scrollHeight > box.clientHeight).map(({ id }) => id),
    );
    assert.deepEqual(overflowing, []);
  }

  await page.getByRole('link', { name: 'Bring your own' }).tap();
  await page.waitForURL(/#join$/);
  assert.ok(await page.locator('#ranking').isVisible());

  const release = await holdBack(t, page, /\/race\?/);
  await page.tap('#race');
  await shows(page, '#news', 'Racing 12 solvers…');
  assert.ok(await page.locator('#ranking').isHidden());
  assert.equal(await page.locator('.walker').count(), 0);
  release();
  await page.locator('#ranking').waitFor();
});
