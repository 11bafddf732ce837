// Puts the document's descriptions, types and parameters into words.
import { html } from '../common/dom.js';
import { figure } from '../common/words.js';
import { anchorOf } from './spec.js';

/**
 * @typedef {import('./spec.js').Schema} Schema
 * @typedef {import('../common/dom.js').Child} Child
 */

/**
 * The only Markdown that the document uses is paragraphs and `code`.
 * @param {string} [markdown]
 */
export function prose(markdown = '') {
  const spans = (/** @type {string} */ text) =>
    text.split('`').map((part, i) => (i % 2 ? html('code', {}, part) : part));
  return markdown
    .split(/\n\s*\n/)
    .filter(Boolean)
    .map((paragraph) => html('p', {}, ...spans(paragraph)));
}

/**
 * @param {Child[][]} parts
 * @param {string} separator
 */
function joined(parts, separator) {
  return parts.flatMap((part, i) => (i ? [separator, ...part] : part));
}

/**
 * A type in a phrase, with links to the schemas that have names.
 * @param {Schema} schema
 * @returns {Child[]}
 */
export function typeOf(schema) {
  const { $ref, items, minimum, maximum } = schema;
  const alternatives = schema.anyOf ?? schema.oneOf;
  const values = schema.enum ?? ('const' in schema ? [schema.const] : undefined);
  if ($ref) return [html('a', { href: `#${anchorOf($ref)}` }, $ref.split('/').at(-1))];
  if (alternatives) return joined(alternatives.map(typeOf), ' or ');
  if (schema.allOf)
    return [...joined(schema.allOf.map(typeOf), ' and '), schema.properties && ', with these as well'];
  if (values)
    return joined(
      values.map((value) => [html('code', {}, `${value}`)]),
      ' ',
    );
  const range =
    minimum !== undefined && maximum !== undefined ? ` from ${figure(minimum)} to ${figure(maximum)}` : '';
  const types = [schema.type ?? 'anything'].flat();
  return joined(
    types.map((type) => (type === 'array' && items ? ['list of ', ...typeOf(items)] : [type + range])),
    ' or ',
  );
}

/**
 * A named thing, for a `dl`.
 * @param {{name: string, schema: Schema, description?: string, required?: boolean, example?: unknown}} term
 * @param {string} [id]
 */
export function entry({ name, schema, description, required, example }, id) {
  const notes = Object.entries({ Default: schema.default, Example: example })
    .filter(([, value]) => value !== undefined)
    .flatMap(([label, value]) => [`. ${label}: `, html('code', {}, `${value}`)]);
  return html(
    'div',
    { id },
    html('dt', {}, html('code', {}, name), required && html('small', {}, 'required')),
    html(
      'dd',
      {},
      ...prose(description),
      html('p', { class: 'type' }, ...typeOf(schema), ...notes),
      members(schema),
    ),
  );
}

/**
 * The members of an object, or of the objects in a list.
 * @param {Schema} schema
 * @returns {HTMLElement | undefined}
 */
export function members({ properties, required, items }) {
  if (!properties) return items && members(items);
  const entries = Object.entries(properties).map(([name, schema]) =>
    entry({ name, schema, description: schema.description, required: required?.includes(name) }),
  );
  return html('dl', { class: 'terms' }, ...entries);
}
