// A request that can be edited and sent where it stands.
import { Problem } from '../common/api.js';
import { catalog, respell } from '../common/catalog.js';
import { fill, html } from '../common/dom.js';
import { icon } from '../common/icons.js';
import { curlOf, recipeOf, urlOf } from '../common/recipe.js';
import { Task, reportIn } from '../common/task.js';
import { command } from '../common/widgets.js';
import { fileNameFor, readReply, showReply } from './reply.js';
import { resolve } from './spec.js';

/** @typedef {import('./spec.js').Operation} Operation */

/** Given to the routes that take them, so that a first reply is short enough to read. */
const SMALL_MAZE = { w: '8', h: '4', seed: '1', count: '2' };
const QUICK_FORMATS = ['json', 'png', 'ascii'];
/** The document lists what a route can give, and not which of those is its default. */
const BINARY_BY_DEFAULT = new Map(Object.entries({ '/render': 'png', '/book': 'pdf', '/tiles.png': 'png' }));

/** @param {Operation} operation */
function sampleBody({ requestBody }) {
  const content = (requestBody && resolve(requestBody).content) ?? {};
  const example = content['text/plain']?.example ?? content['application/json']?.example;
  return typeof example === 'object' ? JSON.stringify(example) : /** @type {string | undefined} */ (example);
}

/** @param {Operation} operation */
function sampleUrl({ path, method, parameters }) {
  const all = parameters.map(resolve);
  const examples = all.filter(({ required, example }) => required || (example && path.includes('{')));
  /** @param {string} place */
  const given = (place) =>
    Object.fromEntries(
      examples
        .filter((one) => one.in === place)
        .map(({ name, example, schema }) => [name, `${example ?? schema.enum?.[0] ?? name.toUpperCase()}`]),
    );
  const isFromRecipe = method === 'GET' || path === '/race';
  const small = Object.entries(SMALL_MAZE).filter(
    ([name]) => isFromRecipe && all.some((one) => one.name === name),
  );
  return urlOf(
    path.replace(/\{(\w+)\}/g, (_, name) => given('path')[name]),
    Object.fromEntries(small),
    given('query'),
  );
}

/**
 * The type that the reply to a request will have, where it may be binary.
 * @param {string} url
 */
function expectedType(url) {
  const [path, query = ''] = url.trim().split('?');
  const fmt = respell(recipeOf(query)).fmt ?? BINARY_BY_DEFAULT.get(path);
  return catalog.formats.find(({ name }) => name === fmt)?.media_type ?? '';
}

/**
 * @param {string} url
 * @param {RequestInit} options
 */
async function send(url, options) {
  if (!/^\/(?![/\\])/.test(url)) throw new Problem('Give a path on this server, such as /maze?w=8.');
  const response = await fetch(url, options).catch(() => {
    throw new Problem('The server did not answer.');
  });
  return readReply(response);
}

/** @param {Operation} operation */
export function exampleForm(operation) {
  const { method, path, parameters, responses } = operation;
  const sample = sampleBody(operation);
  const url = html('input', {
    type: 'text',
    value: sampleUrl(operation),
    spellcheck: 'false',
    'aria-label': `Path and query for ${method} ${path}`,
  });
  const rows = Math.max(sample?.trimEnd().split('\n').length ?? 0, 3);
  const body = sample
    ? html('textarea', { rows, spellcheck: 'false', 'aria-label': `Body for ${method} ${path}` }, sample)
    : undefined;
  const curl = html('div');
  const reply = html('div', { class: 'reply', 'aria-live': 'polite' });
  const error = html('p', { class: 'error', role: 'alert' });
  const isDrawn =
    parameters.some((one) => resolve(one).name === 'fmt') && resolve(responses[200]).content?.['image/png'];
  const shortcuts = QUICK_FORMATS.map((fmt) =>
    html('button', { type: 'button', class: 'quiet', onclick: () => runAs(fmt) }, `as ${fmt}`),
  );
  const form = html(
    'form',
    { class: 'example', oninput: () => showCurl(), onsubmit: run },
    url,
    body,
    html(
      'div',
      { class: 'actions' },
      html('button', { class: 'primary' }, icon('play'), 'Run'),
      ...(isDrawn ? shortcuts : []),
    ),
    error,
    reply,
    curl,
  );
  const sending = new Task(form, reportIn(error));

  /** @param {string} [type] of the reply */
  function showCurl(type = expectedType(url.value)) {
    const output = fileNameFor(url.value, type);
    fill(curl, command(curlOf(url.value, { method, data: body?.value, output })));
  }

  /** @param {Event} event */
  function run(event) {
    event.preventDefault();
    sending.run(
      (signal) => send(url.value, { method, body: body?.value, signal }),
      (read) => {
        showReply(reply, read);
        if (read.file) showCurl(read.type);
      },
    );
  }

  /** @param {string} fmt */
  function runAs(fmt) {
    const [route, query = ''] = url.value.split('?');
    url.value = urlOf(route, recipeOf(query), { fmt });
    showCurl();
    form.requestSubmit();
  }

  showCurl();
  return form;
}
