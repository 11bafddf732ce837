// The studio's controls: one for each parameter in the catalog, shown while it applies.
import { applies, catalog } from '../common/catalog.js';
import { html } from '../common/dom.js';
import { fieldFor } from '../common/field.js';

/** The catalog's groups, in the order in which a maze is made. */
const SECTIONS = {
  input: 'File',
  grid: 'Grid',
  algorithm: 'Carving',
  mask: 'Mask',
  change: 'Loops and one-way passages',
  ends: 'Start and finish',
  items: 'Keys and treasure',
  solve: 'Solver',
  drawing: 'Look',
  output: 'Output',
};
const OPEN_AT_FIRST = ['input', 'grid', 'algorithm'];
/** These have their controls beside the picture, or no use here. */
const ELSEWHERE = ['show', 'fmt', 'page', 'trace'];

export class Panel {
  #fields;
  #sections;
  #hasShown = false;

  /**
   * @param {HTMLElement} host
   * @param {import('../common/field.js').Change} change
   * @param {Record<string, HTMLElement>} tools go at the foot of their groups
   */
  constructor(host, change, tools) {
    this.#fields = catalog.parameters
      .filter(({ name, routes }) => routes.includes('/render') && !ELSEWHERE.includes(name))
      .sort((a, b) => Number(b.name === 'shape') - Number(a.name === 'shape'))
      .map((parameter) => fieldFor(parameter, change));
    this.#sections = Object.entries(SECTIONS).map(([group, title]) => {
      const fields = this.#fields.filter(({ parameter }) => parameter.group === group);
      const body = html('div', { class: 'fields' }, ...fields.map(({ element }) => element), tools[group]);
      const element = html(
        'details',
        { open: OPEN_AT_FIRST.includes(group) },
        html('summary', {}, title),
        body,
      );
      return { element: host.appendChild(element), fields };
    });
  }

  /** @param {import('./subject.js').Subject} subject */
  show(subject) {
    const { recipe } = subject;
    for (const { parameter, element, show } of this.#fields) {
      // One that a link sets in vain stays in sight, so that its error has somewhere to be.
      element.hidden = !subject.takes(parameter) || !(applies(parameter, recipe) || parameter.name in recipe);
      show(recipe);
    }
    for (const { element, fields } of this.#sections) {
      const isUsed = fields.some(({ parameter }) => parameter.name in recipe);
      element.hidden = fields.every((field) => field.element.hidden);
      element.classList.toggle('used', isUsed);
      element.open ||= isUsed && !this.#hasShown;
    }
    this.#hasShown = true;
  }

  /**
   * Puts a problem beside the control that it is about, and clears the others.
   * @param {import('../common/api.js').Problem | null} problem
   * @returns {boolean} whether there is such a control
   */
  complain(problem) {
    const culprit = this.#fields.find(
      ({ parameter, element }) => parameter.name === problem?.param && !element.hidden,
    );
    for (const field of this.#fields) field.complain(problem && field === culprit ? problem.message : '');
    culprit?.element.closest('details')?.setAttribute('open', '');
    if (!document.activeElement?.matches('input, select'))
      culprit?.element.scrollIntoView({ block: 'nearest' });
    return Boolean(culprit);
  }
}
