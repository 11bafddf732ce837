// The API reference, drawn from /openapi.json.
import { byId, fill, html } from '../common/dom.js';
import { entry, prose } from './describe.js';
import { operationArticle, signature } from './operation.js';
import { operations, spec } from './spec.js';

/**
 * @param {string} title
 * @param {string} lead
 * @param {HTMLElement[]} body
 */
function chapter(title, lead, ...body) {
  return html('section', { id: title.toLowerCase() }, html('h2', {}, title), ...prose(lead), ...body);
}

/** @param {string} title */
function chapterLink(title) {
  return html('a', { class: 'chapter', href: `#${title.toLowerCase()}` }, title);
}

const { info, tags, components } = spec;
const groups = tags.map((tag) => ({
  ...tag,
  members: operations.filter((operation) => operation.tags.includes(tag.name)),
}));
const parameters = Object.entries(components.parameters).map(([key, parameter]) =>
  entry(parameter, `parameters-${key}`),
);
const schemas = Object.entries(components.schemas).map(([name, schema]) =>
  entry({ name, schema, description: schema.description }, `schemas-${name}`),
);

fill(
  byId('contents'),
  ...groups.flatMap(({ name, members }) => [
    chapterLink(name),
    ...members.map((operation) => html('a', { href: `#${operation.operationId}` }, ...signature(operation))),
  ]),
  chapterLink('Parameters'),
  chapterLink('Schemas'),
);

fill(
  byId('main'),
  html(
    'header',
    {},
    html('h1', {}, 'API reference'),
    ...prose(info.description),
    html(
      'p',
      {},
      `This is version ${info.version}, as told by `,
      html('a', { href: '/openapi.json' }, 'its OpenAPI document'),
      '.',
    ),
  ),
  ...groups.map(({ name, description, members }) =>
    chapter(name, description, ...members.map(operationArticle)),
  ),
  chapter(
    'Parameters',
    'Each route above lists those that it takes.',
    html('dl', { class: 'terms' }, ...parameters),
  ),
  chapter(
    'Schemas',
    'The shapes of the JSON that goes in and comes out.',
    html('dl', { class: 'terms' }, ...schemas),
  ),
);

// The browser looked for the link's target before there was one.
if (location.hash) location.replace(location.hash);
