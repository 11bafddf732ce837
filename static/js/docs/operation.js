// One method of one route: what it takes, what it gives, and an example.
import { html } from '../common/dom.js';
import { counted } from '../common/words.js';
import { entry, members, prose, typeOf } from './describe.js';
import { exampleForm } from './example.js';
import { anchorOf, resolve } from './spec.js';

/** @typedef {import('./spec.js').Operation} Operation */

/** @param {Operation} operation */
export function signature({ method, path }) {
  return [html('span', { class: `method ${method.toLowerCase()}` }, method), html('code', {}, path)];
}

/** @param {import('./spec.js').Message} message */
function contents(message) {
  const { description, content = {} } = resolve(message);
  const lines = Object.entries(content).flatMap(([type, { schema = {} }]) => {
    const isPlain = schema.type === 'string';
    return [
      html('p', { class: 'type' }, type, ...(isPlain ? [] : [': ', ...typeOf(schema)])),
      members(schema),
    ];
  });
  return [...prose(description), ...lines];
}

/**
 * Those that many routes share are described once, further down, and only linked from here.
 * @param {import('./spec.js').Parameter[]} parameters
 */
function parameterList(parameters) {
  const own = parameters.filter((one) => !one.$ref || resolve(one).required);
  const shared = parameters.filter((one) => !own.includes(one));
  const links = shared.map((one) =>
    html('a', { href: `#${anchorOf(one.$ref ?? '')}`, title: resolve(one).description }, resolve(one).name),
  );
  return html(
    'details',
    { open: true },
    html('summary', {}, counted(parameters.length, 'parameter')),
    html('dl', { class: 'terms' }, ...own.map((one) => entry(resolve(one)))),
    html('p', { class: 'names' }, ...links),
  );
}

/** @param {Operation['responses']} responses */
function responseList(responses) {
  const entries = Object.entries(responses).map(([status, response]) =>
    html(
      'div',
      {},
      html('dt', {}, html('code', {}, status === 'default' ? 'other' : status)),
      html('dd', {}, ...contents(response)),
    ),
  );
  const statuses = Object.keys(responses).filter((status) => status !== 'default');
  return html(
    'details',
    {},
    html('summary', {}, 'Replies ', html('small', {}, statuses.join(' '))),
    html('dl', { class: 'terms' }, ...entries),
  );
}

/** @param {Operation} operation */
export function operationArticle(operation) {
  const { operationId, summary, description, parameters, requestBody, responses } = operation;
  const account = html(
    'div',
    { class: 'account' },
    html('h3', {}, summary),
    html('p', { class: 'signature' }, ...signature(operation)),
    ...prose(description),
    parameters.length > 0 && parameterList(parameters),
    requestBody && html('details', {}, html('summary', {}, 'Body'), ...contents(requestBody)),
    responseList(responses),
  );
  return html('article', { id: operationId, class: 'operation' }, account, exampleForm(operation));
}
