// A parameter's control, with its label and a place for its error.
import { defaultOf, entriesOf, valueOf } from './catalog.js';
import { controlFor } from './controls.js';
import { html } from './dom.js';
import { icon } from './icons.js';
import { chips } from './widgets.js';
import { titleOf } from './words.js';

/**
 * @typedef {import('./catalog.js').Parameter} Parameter
 * @typedef {(changes: import('./recipe.js').Changes) => void} Change
 * @typedef {object} Field
 * @property {Parameter} parameter
 * @property {HTMLElement} element
 * @property {(recipe: import('./recipe.js').Recipe) => void} show
 * @property {(message: string) => void} complain an empty message clears the error
 */

/** Their values are long. */
const WIDE = ['mask', 'route', 'title', 'note', 'legend'];

/** @type {(parameter: Parameter, change: Change) => Field} */
function shapeField(parameter, change) {
  const options = entriesOf('shape').map(({ name }) => ({
    value: name,
    title: titleOf(name),
    picture: icon(name),
  }));
  const { element, check } = chips('Shape', 'radio', options, (shape) => change({ shape }));
  const error = element.appendChild(html('p', { class: 'error', role: 'alert' }));
  return {
    parameter,
    element,
    show: (recipe) => check([valueOf(recipe, 'shape')]),
    complain: (message) => (error.textContent = message),
  };
}

/**
 * @param {Parameter} parameter
 * @param {Change} change
 * @param {string} [id] tells apart two fields for one parameter; only the first for `shape` has tiles
 * @returns {Field}
 */
export function fieldFor(parameter, change, id = parameter.name) {
  const { name, type, summary } = parameter;
  if (id === 'shape') return shapeField(parameter, change);
  const { input, extras = [], show } = controlFor(parameter, (value) => change({ [name]: value }));
  const entries = entriesOf(name);
  const hint = html('p', { class: 'hint', id: `${id}-hint`, hidden: !entries.length }, summary);
  const error = html('p', { class: 'error', id: `${id}-error`, role: 'alert' });
  input.id = `${id}-input`;
  input.setAttribute('aria-describedby', `${hint.id} ${error.id}`);
  const element = html(
    'div',
    { class: `field ${type}${entries.length || WIDE.includes(name) ? ' wide' : ''}` },
    html('label', { for: input.id, title: summary }, titleOf(name)),
    html('div', { class: 'control', title: summary }, input, ...extras),
    hint,
    error,
  );
  return {
    parameter,
    element,
    show(recipe) {
      show(recipe[name], defaultOf(recipe, name));
      hint.textContent = entries.find((entry) => entry.name === valueOf(recipe, name))?.summary ?? summary;
    },
    complain(message) {
      error.textContent = message;
      input.setAttribute('aria-invalid', `${Boolean(message)}`);
    },
  };
}
