// Connects a solver to the arena: node runner.js ws://localhost:8080 explorer.js
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import WebSocket from 'ws';

/** @typedef {import('./explorer.js').Room} Room */
/** @typedef {{action: string, id: string, room: Room}} Request */

const [url, file] = process.argv.slice(2);
if (!url || !file) {
  console.error('usage: node runner.js ws://HOST:PORT SOLVER.js');
  process.exit(2);
}

/** @type {typeof import('./explorer.js')} */
const solver = await import(pathToFileURL(resolve(file)).href);
/** @type {Map<string, ReturnType<typeof solver.create>>} */
const runs = new Map();

/**
 * @param {Request} request
 * @returns {Promise<object>} the reply, but for its id
 */
async function answer({ action, id, room }) {
  if (action === 'create') {
    runs.set(id, solver.create());
    return { action: 'created' };
  }
  if (action === 'destroy') {
    runs.delete(id);
    return { action: 'destroyed' };
  }
  const next = runs.get(id);
  if (!next) throw new Error(`there is no run ${id}`);
  return { action: 'next', location: await next(room) };
}

const socket = new WebSocket(url);
socket.on('open', () => {
  socket.send(JSON.stringify({ action: 'solver.register', name: `node:${solver.name}` }));
  console.log(`Connected as node:${solver.name}.`);
});
socket.on('message', async (text) => {
  /** @type {Request} */
  const request = JSON.parse(String(text));
  const reply = await answer(request).catch((error) => {
    console.error(error);
    return { action: 'error', message: String(error).slice(0, 500) };
  });
  socket.send(JSON.stringify({ ...reply, id: request.id }));
});
socket.on('error', (error) => {
  console.error(`The connection failed: ${error.message || 'is the server running?'}`);
  process.exit(1);
});
socket.on('close', (code, reason) => {
  console.error(`Disconnected (${code}). ${reason}`);
  process.exit(code === 1001 ? 0 : 1); // 1001: the server is stopping
});
