// The studio's controls: one for each parameter in the catalog, shown while it applies.
import { applies, catalog } from '../common/catalog.js';
import { byId, html } from '../common/dom.js';
import { fieldFor } from '../common/field.js';

/** The catalog's groups, in the order in which a maze is made. */
const SECTIONS = {
  input: 'File',
  grid: 'Grid',
  algorithm: 'Carving',
  rooms: 'Rooms and symmetry',
  mask: 'Mask',
  change: 'Loops and one-way passages',
  ends: 'Start and finish',
  items: 'Keys and treasure',
  solve: 'Solver',
  drawing: 'Look',
  output: 'Output',
};
/** The others are folded away. */
const IN_SIGHT = ['input', 'grid'];
/** These have their controls beside the picture, or no use here. */
const ELSEWHERE = ['show', 'fmt', 'page', 'trace'];

export class Panel {
  #fields;
  #sections;
  #more = byId('more', HTMLDetailsElement);
  #hasShown = false;

  /**
   * @param {import('../common/field.js').Change} change
   * @param {Record<string, HTMLElement>} tools go at the foot of their groups
   */
  constructor(change, tools) {
    this.#fields = catalog.parameters
      .filter(({ name, routes }) => routes.includes('/render') && !ELSEWHERE.includes(name))
      .sort((a, b) => Number(b.name === 'shape') - Number(a.name === 'shape'))
      .map((parameter) => fieldFor(parameter, change));
    this.#sections = Object.entries(SECTIONS).map(([group, title]) => {
      const fields = this.#fields.filter(({ parameter }) => parameter.group === group);
      const body = html('div', { class: 'fields' }, ...fields.map(({ element }) => element), tools[group]);
      const isInSight = IN_SIGHT.includes(group);
      const element = html('details', { open: isInSight }, html('summary', {}, title), body);
      (isInSight ? byId('basics') : this.#more).append(element);
      return { element, fields };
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
      const isUsed = fields.some(({ parameter }) => parameter.name !== 'seed' && parameter.name in recipe);
      element.hidden = fields.every((field) => field.element.hidden);
      element.classList.toggle('used', isUsed);
      element.open ||= isUsed && !this.#hasShown;
    }
    const usesMore = Boolean(this.#more.querySelector('.used'));
    this.#more.classList.toggle('used', usesMore);
    this.#more.open ||= usesMore && !this.#hasShown;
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
    for (const fold of [this.#more, ...this.#sections.map(({ element }) => element)])
      fold.open ||= fold.contains(culprit?.element ?? null);
    if (!document.activeElement?.matches('input, select'))
      culprit?.element.scrollIntoView({ block: 'nearest' });
    return Boolean(culprit);
  }
}
