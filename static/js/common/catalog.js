// What the server says that it can do, and so which parameters apply to a recipe.
import { requestJson } from './api.js';
import { isOn } from './recipe.js';

/**
 * @typedef {import('./recipe.js').Recipe} Recipe
 * @typedef {{name: string, summary: string, aliases: string[]}} Entry
 * @typedef {Entry & {media_type: string, extension: string, picture: boolean, holds: string[]}} Format
 * @typedef {object} ParameterFacts
 * @property {string} group
 * @property {string} type
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {string[]} [units] that a value may end in
 * @property {string[]} [choices]
 * @property {string} [in_series] `range` or `list`, if it may be one in a book
 * @property {string | number | boolean} [default]
 * @property {Record<string, string | number | boolean>} [default_with] its default while one of these is off its own
 * @property {string[]} routes
 * @property {boolean} posted whether it can act on a maze that is uploaded
 * @property {Record<string, string[]>} when every one of these must have one of its values
 * @property {Record<string, string[]>} or_when or one of these must be off its default, with one of its values if it lists any
 * @property {string[]} needs any one of these must be off its default
 * @typedef {Entry & ParameterFacts} Parameter
 * @typedef {object} Listing
 * @property {string} version
 * @property {boolean} arena
 * @property {Entry[]} algorithms
 * @property {Entry[]} shapes
 * @property {Format[]} formats
 * @property {(Entry & {walks: boolean})[]} solvers
 * @property {string[]} outlines
 * @property {Parameter[]} parameters
 * @property {{max_body: number}} limits
 */

/** @type {Listing} */
export const catalog = await requestJson('/catalog');

/** @param {string} name */
export function parameter(name) {
  const found = catalog.parameters.find((candidate) => candidate.name === name);
  if (!found) throw new Error(`The catalog lacks ${name}.`);
  return found;
}

/**
 * The registry that a parameter chooses from, if it has one.
 * @param {string} name
 * @returns {Entry[]}
 */
export function entriesOf(name) {
  const { algorithms, shapes, formats, solvers } = catalog;
  return { algo: algorithms, algo2: algorithms, shape: shapes, fmt: formats, solver: solvers }[name] ?? [];
}

/**
 * @param {Recipe} recipe
 * @param {string} name
 */
export function defaultOf(recipe, name) {
  const { default: usual, default_with = {} } = parameter(name);
  return Object.entries(default_with).find(([other]) => isOffDefault(recipe, other))?.[1] ?? usual;
}

/**
 * @param {Recipe} recipe
 * @param {string} name
 */
export function valueOf(recipe, name) {
  return recipe[name] ?? `${defaultOf(recipe, name) ?? ''}`;
}

/**
 * @param {Recipe} recipe
 * @param {string} name
 */
function isOffDefault(recipe, name) {
  const usual = parameter(name).default;
  return name in recipe && (typeof usual === 'number' ? Number(recipe[name]) : recipe[name]) !== usual;
}

/**
 * @param {Parameter} candidate
 * @param {Recipe} recipe
 */
export function applies({ when, or_when, needs }, recipe) {
  /** @param {[string, string[]]} condition */
  const holds = ([other, values]) => !values.length || values.includes(valueOf(recipe, other));
  const alternatives = Object.entries(or_when).filter(([other]) => isOffDefault(recipe, other));
  // Whatever format is chosen, the pages draw a picture as well.
  const conditions = Object.entries(when).filter(
    ([other, values]) => other !== 'fmt' || !values.includes('svg'),
  );
  return (
    (conditions.every(holds) || alternatives.some(holds)) &&
    (!needs.length || needs.some((other) => isOffDefault(recipe, other)))
  );
}

/**
 * The part of a recipe whose parameters pass a test. Unknown names stay, for the server to refuse.
 * @param {Recipe} recipe
 * @param {(known: Parameter) => boolean} test
 * @returns {Recipe}
 */
export function only(recipe, test) {
  const passes = (/** @type {string} */ name) => {
    const rows = catalog.parameters.filter((known) => known.name === name);
    return !rows.length || rows.some(test);
  };
  return Object.fromEntries(Object.entries(recipe).filter(([name]) => passes(name)));
}

/**
 * Drops what a change has left without meaning, such as `rings` once the shape is square.
 * @param {Recipe} recipe
 * @returns {Recipe}
 */
export function prune(recipe) {
  const rest = only(recipe, (known) => applies(known, recipe));
  return Object.keys(rest).length === Object.keys(recipe).length ? rest : prune(rest);
}

/**
 * The part that decides the maze itself, and not how it is solved or shown.
 * @param {Recipe} recipe
 */
export function mazeOf(recipe) {
  return only(recipe, ({ routes, name }) => routes.includes('/race') && name !== 'trace');
}

/** @param {string} keyword */
function plain(keyword) {
  return keyword.toLowerCase().replace(/[-_ ]/g, '');
}

/**
 * Respells a link that was written by hand, so that `Width=9&algo=dfs&invert` finds its controls.
 * @param {Recipe} recipe
 * @returns {Recipe}
 */
export function respell(recipe) {
  /** @param {string} typed @returns {(entry: Entry) => boolean} */
  const spelled = (typed) => (entry) => [entry.name, ...entry.aliases].map(plain).includes(plain(typed));
  const entries = Object.entries(recipe).filter(([name]) => !/^(_|utm_)/.test(name));
  const respelled = entries.map(([name, value]) => {
    const known = catalog.parameters.find(spelled(name));
    if (!known) return [name, value];
    if (known.type === 'boolean') return [known.name, !value || isOn(value) ? 'true' : value];
    if (known.type !== 'choice') return [known.name, value];
    const choice = known.choices?.find((word) => plain(word) === plain(value));
    return [known.name, choice ?? entriesOf(known.name).find(spelled(value))?.name ?? value];
  });
  return Object.fromEntries(respelled.filter(([, value]) => value));
}
