// The document says what the parameter table, the routes and the registries say, as /catalog reports them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertMatches, follow, getJson, operations, origin, spec } from './spec.js';

const catalog = await getJson('/catalog');
const { schemas } = spec.components;
const names = (entries) => entries.map((entry) => entry.name).sort();
const routes = new Set(catalog.parameters.flatMap((row) => row.routes));

function rowsFor({ path, method }) {
  const readsMaze = method === 'POST' && !['/maze', '/book', '/race'].includes(path);
  return catalog.parameters.filter(
    (row) => row.routes.includes(path) && (method === 'POST' || row.group !== 'input') && (row.posted || !readsMaze),
  );
}

function assertAgrees(whole, row, label) {
  // A position or a list of numbers may be a word instead, as in start=top and cull=all.
  const schema = (['position', 'numbers'].includes(row.type) && whole.anyOf?.[0]) || whole;
  const types = { integer: 'integer', number: 'number', boolean: 'boolean', numbers: 'array', integers: 'array', choices: 'array', position: 'array' };
  const isNumberOrText = (row.units && row.type === 'integer') || ['rooms', 'room_size'].includes(row.name);
  assert.deepEqual(schema.type, isNumberOrText ? ['integer', 'string'] : (types[row.type] ?? 'string'), label);
  const value = schema.items ?? schema;
  if ('minimum' in row) assert.deepEqual([value.minimum, value.maximum], [row.minimum, row.maximum], label);
  assert.equal(schema.maxLength, row.max_bytes, label);
  if (row.type.startsWith('choice')) assert.deepEqual((value.anyOf?.[0] ?? value).enum, row.choices, label);
  if ('default' in schema) assert.equal(schema.default, row.default, label);
}

// Where a route takes only some of a parameter's choices, the server itself says which.
async function assertNarrowedRightly(path, { name, schema }, row) {
  const taken = [];
  for (const choice of row.choices)
    if ((await fetch(`${origin}${path}?w=4&h=4&${name}=${choice}`, { method: 'HEAD' })).ok) taken.push(choice);
  assert.deepEqual([...schema.enum].sort(), taken.sort(), `${path} ${name}`);
}

test('each operation has the parameters of the table', async () => {
  assert.deepEqual([...routes].filter((route) => !spec.paths[route]), []);
  for (const operation of operations.filter(({ path }) => routes.has(path))) {
    const rows = rowsFor(operation);
    assert.deepEqual(names(operation.parameters), names(rows), operation.operationId);
    for (const parameter of operation.parameters) {
      const row = rows.find(({ name }) => name === parameter.name);
      const label = `${operation.operationId} ${row.name}`;
      const stated = parameter.description.match(/Default: (\S+)\.$/)?.[1];
      if (stated) assert.equal(stated, String(row.default), label);
      if (row.in_series && row.type !== 'text' && ['/batch', '/book'].includes(operation.path))
        assertAgrees(parameter.schema.anyOf[0], row, label);
      else if (parameter.schema.enum?.length < row.choices?.length) await assertNarrowedRightly(operation.path, parameter, row);
      else assertAgrees(parameter.schema, row, label);
    }
  }
});

test('a body of parameters takes those of the query', () => {
  const { properties } = schemas.Parameters;
  const rows = rowsFor({ path: '/maze', method: 'GET' });
  assert.deepEqual(Object.keys(properties).sort(), [...names(rows), 'polygons'].sort());
  for (const row of rows) if (!Array.isArray(properties[row.name].type)) assertAgrees(properties[row.name], row, row.name);
});

test('the schemas know every shape, direction and media type', () => {
  const sorted = (values) => [...new Set(values)].sort();
  assert.deepEqual(sorted(schemas.Head.properties.shape.enum), sorted([...names(catalog.shapes), 'custom']));
  const directions = [...catalog.shapes.flatMap((shape) => shape.directions), 'side-8']; // which only custom has
  assert.deepEqual(sorted(schemas.Direction.enum), sorted([...directions, 'up', 'down', 'under-ns', 'under-ew']));
  assert.deepEqual(
    sorted(Object.keys(spec.components.responses.Maze.content)),
    sorted(catalog.formats.map((format) => format.media_type.split(';')[0])),
  );
});

test("the catalog's conditions name real parameters and choices", () => {
  const row = (wanted) => catalog.parameters.find(({ name }) => name === wanted);
  for (const { name, when, or_when, needs, default_with = {} } of catalog.parameters) {
    assert.ok([...needs, ...Object.keys({ ...or_when, ...default_with })].every(row), name);
    for (const [other, values] of Object.entries({ ...when, ...or_when }))
      assert.ok(values.every((value) => row(other).choices.includes(value)), name);
  }
  assert.deepEqual(row('straight').when.algo.sort(), ['backtracker', 'growing-tree', 'hunt-and-kill']);
  assert.deepEqual(row('room_size').or_when, { algo2: ['division'], rooms: [] });
});

test('a default that another parameter changes is the one that the server uses', async () => {
  const changed = catalog.parameters.filter(({ default_with }) => default_with);
  assert.deepEqual(names(changed).sort(), ['ends', 'room_size']);
  const made = async (query) => ({ ...(await (await fetch(`${origin}/maze?seed=1&${query}`)).json()), url: '' });
  for (const { name, default_with } of changed)
    assert.deepEqual(await made(`rooms=4&${name}=${default_with.rooms}`), await made('rooms=4'));
});

test('each path has the methods that the server allows', async () => {
  for (const path of Object.keys(spec.paths)) {
    const target = path.replace('{name}', path.startsWith('/solvers') ? 'wall-follower' : 'prim').replace('{id}', '1');
    const allowed = (await fetch(origin + target, { method: 'OPTIONS' })).headers.get('allow')?.split(', ');
    assert.deepEqual(
      operations.filter((operation) => operation.path === path).map(({ method }) => method).sort(),
      allowed?.filter((method) => method !== 'HEAD' && method !== 'OPTIONS').sort(),
      path,
    );
  }
});

test('each example of a reply matches its schema', () => {
  const responses = new Set(operations.flatMap((operation) => Object.values(operation.responses).map(follow)));
  const shown = [...responses].flatMap(({ content = {} }) => Object.values(content)).filter(({ example }) => example);
  assert.ok(shown.length >= 3);
  for (const { schema, example } of shown) assertMatches(schema, example, JSON.stringify(example));
});
