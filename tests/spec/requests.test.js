// Requests made up from the document never get a 500, and every reply is as the document describes it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { exchange, getJson, operations, origin } from './spec.js';

const ROUNDS = Number(process.env.SPEC_ROUNDS ?? 24);

let state = Number(process.env.SPEC_SEED ?? 1);
const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
const below = (bound) => Math.floor(random() * bound);
const oneOf = (values) => values[below(values.length)];

const junk = ['', ' ', '-1', '0', '1e99', '2147483648', 'null', '\0', '%', '"><x', '迷路', 'x'.repeat(300), '1,', ';'];

function valueFor({ schema, example }) {
  if (example !== undefined && random() < 0.3) return example;
  if (schema.enum) return oneOf(schema.enum);
  if (schema.type === 'boolean') return random() < 0.5;
  if (schema.type === 'number') return oneOf([0, 1, random(), random()]);
  if (schema.type === 'integer')
    return random() < 0.1 ? oneOf([schema.minimum, schema.maximum ?? 1e6]) : Math.max(schema.minimum, 0) + below(7);
  if (schema.type === 'array')
    return Array.from({ length: (schema.minItems ?? 1) + below(2) }, () => valueFor({ schema: schema.items }));
  return random() < 0.7 ? example : oneOf(junk);
}

function madeUpValues(parameters, strictly) {
  const values = {};
  for (const parameter of parameters) {
    const isLikely = ['fmt', 'w', 'width', 'show'].includes(parameter.name);
    if (parameter.required || random() < (isLikely ? 0.6 : 0.13))
      values[parameter.name] = !strictly && random() < 0.3 ? oneOf(junk) : (valueFor(parameter) ?? '');
  }
  return values;
}

const formats = (await getJson('/catalog')).formats.map(({ name }) => name);
const recipes = ['w=6', 'w=7&h=3&braid=1', 'w=9&keys=1', 'w=5&levels=2', 'shape=polar&rings=3', 'weave=1&w=8', 'w=4&directed=two-pass'];

// Something that the service itself wrote: a maze if the format can hold it, and else a problem.
async function writtenMaze(fmt) {
  return Buffer.from(await (await fetch(`${origin}/maze?${oneOf(recipes)}&seed=${below(99)}&fmt=${fmt}`)).arrayBuffer());
}

async function madeUpBody({ path, requestBody }, strictly) {
  if (!requestBody?.required) return undefined;
  const body =
    path === '/combine' ? Buffer.from(`{"a": ${await writtenMaze('json')}, "b": ${await writtenMaze('forest')}}`)
    : await writtenMaze(random() < 0.5 ? 'json' : oneOf(formats));
  if (!strictly) body[below(body.length)] = below(256);
  return body;
}

const exampleTarget = ({ path, parameters }) => {
  const needed = parameters.filter((parameter) => parameter.required && parameter.in === 'query');
  const query = new URLSearchParams(needed.map(({ name, example, schema }) => [name, example ?? schema.enum[0]]));
  return `${path.replace('{name}', parameters[0]?.example)}?${query}`;
};

for (const operation of operations.filter(({ path }) => !path.includes('{id}'))) {
  test(`${operation.operationId} answers its examples`, async () => {
    if (!operation.requestBody?.required) assert.equal((await exchange(operation, exampleTarget(operation))).status, 200);
    for (const [type, { example, examples = {} }] of Object.entries(operation.requestBody?.content ?? {}))
      for (const value of [example, ...Object.values(examples).map((named) => named.value)].filter(Boolean)) {
        const init = { headers: { 'Content-Type': type }, body: type.endsWith('json') ? JSON.stringify(value) : value };
        assert.equal((await exchange(operation, exampleTarget(operation), init)).status, 200, init.body);
      }
  });

  const inQuery = operation.parameters.filter((parameter) => parameter.in === 'query');
  if (inQuery.length < 2) continue;
  test(`${operation.operationId} answers made-up requests`, async () => {
    const path = exampleTarget(operation).split('?')[0];
    const statuses = new Set();
    for (let round = 0; round < ROUNDS; round++) {
      const strictly = round % 4 > 0;
      const values = { ...madeUpValues(inQuery, strictly), seed: round };
      const body = await madeUpBody(operation, strictly);
      // Many parameters clash, so each one that is refused is dropped, and the rest get further.
      for (let refused = true; refused; ) {
        const { status, json } =
          operation.operationId === 'makeMazeFromBody'
            ? await exchange(operation, path, { body: JSON.stringify(values) })
            : await exchange(operation, `${path}?${new URLSearchParams(values)}`, { body });
        statuses.add(status);
        refused = status === 400 && json.param in values && delete values[json.param];
      }
    }
    assert.ok(statuses.has(200), `none succeeded: ${[...statuses]}`);
  });
}

test('a run is created, stepped and destroyed', async () => {
  const [create, step, destroy] = ['createRun', 'stepRun', 'destroyRun'].map((id) =>
    operations.find(({ operationId }) => operationId === id),
  );
  const run = `/solvers/wall-follower/${(await exchange(create, '/solvers/wall-follower')).json.id}`;
  const room = step.requestBody.content['application/json'].example;
  assert.deepEqual((await exchange(step, run, { body: JSON.stringify(room) })).json.location, room.exits[0]);
  assert.equal((await exchange(step, run, { body: '{}' })).status, 422);
  assert.equal((await exchange(destroy, run)).json.action, 'destroyed');
  assert.equal((await exchange(destroy, run)).status, 404);
});
