// Builds client.ts as its user would, on types from the server's own document, and runs it against that server.
import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import openapiTS, { astToString } from 'openapi-typescript';
import ts from 'typescript';
import { follow, getJson, operations, origin, spec } from './spec.js';

const folder = mkdtempSync(join(tmpdir(), 'mazed-client-'));
after(() => rmSync(folder, { recursive: true }));
symlinkSync(fileURLToPath(new URL('node_modules', import.meta.url)), join(folder, 'node_modules'));
copyFileSync(new URL('client.ts', import.meta.url), join(folder, 'client.ts'));
writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
writeFileSync(join(folder, 'mazed.ts'), astToString(await openapiTS(structuredClone(spec))));
const program = ts.createProgram([join(folder, 'client.ts')], {
  strict: true,
  skipLibCheck: true,
  target: ts.ScriptTarget.ES2020,
  module: ts.ModuleKind.NodeNext,
  types: [],
});
program.emit();

const client = await import(join(folder, 'client.js'));
const mazed = client.connect(origin);

test('the client type-checks', () => {
  const faults = ts.getPreEmitDiagnostics(program);
  assert.deepEqual(faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n')), []);
});

test('its examples get what a plain request gets', async () => {
  const { moves } = await getJson('/solve?algo=eller&w=25&seed=monday&start=3,3');
  assert.deepEqual(await client.movesThroughDailyLevel(mazed, 'monday'), moves);
  assert.equal(await client.rowsOfTiles(mazed, 3), 7);
  assert.equal((await client.picture(mazed, { w: 3 })).type, 'image/png');
  assert.deepEqual((await client.fromParameters(mazed)).data, await getJson('/maze?w=9&seed=42&show=solution'));
  assert.ok((await client.algorithms(mazed)).includes('eller'));
  await assert.rejects(client.makeMaze(mazed, 'json', { w: 0 }), /w must be a whole number/);
});

test('it tells every JSON format from the others', async () => {
  const { formats } = await getJson('/catalog');
  const names = formats.filter((format) => format.media_type.startsWith('application/json')).map(({ name }) => name);
  assert.equal(names.length, spec.components.schemas.Document.anyOf.length);
  for (const fmt of names) {
    const document = await getJson(`/maze?w=3&seed=1&fmt=${fmt}`);
    assert.deepEqual(await client.makeMaze(mazed, fmt, { w: 3, seed: '1' }), document);
    const givesThisOne = { GET: async () => ({ data: document }) };
    for (const other of names.filter((name) => name !== fmt))
      await assert.rejects(client.makeMaze(givesThisOne, other, {}), /not in the format/, `${fmt} as ${other}`);
  }
});

test('it sends each list as one value', async () => {
  const lists = { start: [2, 2], finish: [5, 1], root: [1, 0], cull: [0.6, 0.6], show: ['solution', 'distances'] };
  const recipe = { w: 8, seed: '1', directed: 'two-pass', ...lists };
  assert.deepEqual(await client.makeMaze(mazed, 'json', recipe), await getJson(`/maze?${new URLSearchParams(recipe)}`));
});

test('the document tells other generators to do the same', () => {
  const lists = operations.flatMap(({ parameters }) => parameters).filter(({ schema }) => follow(schema).type === 'array');
  assert.notEqual(lists.length, 0);
  for (const { name, style, explode } of lists) assert.deepEqual({ style, explode }, { style: 'form', explode: false }, name);
});
