// A running server's own OpenAPI document, and checks of replies against it.
import assert from 'node:assert/strict';
import Ajv from 'ajv/dist/2020.js';
import { startServer } from './server.js';

export const origin = `http://${await startServer('--max-cells', '20000', '--max-pixels', '1000', '--max-batch', '4')}`;
export const getJson = async (path) => (await fetch(origin + path)).json();
export const spec = await getJson('/openapi.json');

export const follow = (node) =>
  node?.$ref ? node.$ref.split('/').slice(1).reduce((parent, key) => parent[key], spec) : node;

export const operations = Object.entries(spec.paths).flatMap(([path, { parameters: shared = [], ...methods }]) =>
  Object.entries(methods).map(([method, operation]) => ({
    ...operation,
    path,
    method: method.toUpperCase(),
    parameters: [...shared, ...(operation.parameters ?? [])].map(follow),
    requestBody: follow(operation.requestBody),
  })),
);

// The document lets a later release add fields. Here a field that it does not describe is a fault.
const extended = new Set(JSON.stringify(spec).match(/(?<="allOf":\[\{"\$ref":"#\/components\/schemas\/)\w+/g));
function closed(node, name) {
  if (Array.isArray(node)) return node.map((item) => closed(item));
  if (typeof node !== 'object' || node === null) return node;
  const copy = Object.fromEntries(Object.entries(node).map(([key, value]) => [key, closed(value, key)]));
  return node.properties && name !== 'properties' && !extended.has(name) ? { ...copy, unevaluatedProperties: false } : copy;
}

const ajv = new Ajv({ strict: false }).addSchema({ components: { schemas: closed(spec.components.schemas) } }, 'spec');
const validators = new Map();

export function assertMatches(schema, value, label) {
  const text = JSON.stringify(closed(schema)).replaceAll('"#/', '"spec#/');
  if (!validators.has(text)) validators.set(text, ajv.compile(JSON.parse(text)));
  const validate = validators.get(text);
  if (!validate(value)) assert.fail(`${label}: ${JSON.stringify(validate.errors)}`);
}

const signatures = { 'image/png': '\x89PNG', 'application/pdf': '%PDF', 'image/svg+xml': '<?xml', 'application/xml': '<?xml' };

// Enough of a stream, which may be endless, to hold some whole lines.
async function firstLines(reply) {
  let text = '';
  for await (const piece of reply.body) if ((text += Buffer.from(piece)).length > 1e4 && text.includes('\n')) break;
  return text.split('\n').slice(0, -1);
}

// Sends the request, and checks that the reply is one that the operation lists. Gives its status and its JSON.
export async function exchange(operation, target, init = {}) {
  const label = `${operation.method} ${target}`;
  const reply = await fetch(origin + target, { method: operation.method, ...init });
  const { status } = reply;
  const type = reply.headers.get('content-type').split(';')[0];
  const schema = follow(operation.responses[status])?.content?.[type]?.schema;
  if (!schema || status >= 500) assert.fail(`${label}: unlisted ${status} ${type}: ${(await reply.text()).slice(0, 300)}`);
  if (status === 200 && operation.path === '/stream') {
    const lines = await firstLines(reply);
    assert.notEqual(lines.length, 0, label);
    if (type.endsWith('json')) for (const line of lines) assertMatches(schema, JSON.parse(line), label);
    return { status };
  }
  const bytes = Buffer.from(await reply.arrayBuffer());
  assert.ok(bytes.length && bytes.toString('latin1', 0, 8).startsWith(signatures[type] ?? ''), `${label}: no ${type}`);
  const json = type.endsWith('json') ? JSON.parse(bytes) : undefined;
  if (json) assertMatches(schema, json, label);
  return { status, json };
}
