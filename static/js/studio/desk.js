// What is on the studio's desk: the design in the address bar, or a file that lies on top of it.
//
// A file has a recipe of its own and a step of history, so nothing done to it touches the design, and Back
// closes it.
import { Address } from '../common/address.js';
import { prune } from '../common/catalog.js';
import { amend, freshSeed } from '../common/recipe.js';
import { Subject } from './subject.js';

/** @typedef {import('../common/recipe.js').Changes} Changes */

export class Desk {
  /** @type {Map<string, Subject>} by the state of its step of history */
  #files = new Map();
  #show;

  /**
   * @param {(subject: Subject) => void} show is called by `start`, and after every change
   * @param {import('../common/recipe.js').Recipe} usual stands in for an empty query
   */
  constructor(show, usual) {
    this.#show = () => show(this.subject);
    this.address = new Address(this.#show, usual);
  }

  start() {
    this.address.start();
    addEventListener('popstate', this.#show);
  }

  get subject() {
    return this.#files.get(history.state) ?? new Subject(this.address.recipe);
  }

  /**
   * The subject that some changes would give.
   * @param {Changes} changes
   */
  after(changes) {
    const { recipe, file } = this.subject;
    if (!file) return new Subject(this.address.after(changes));
    return new Subject({ seed: recipe.seed, ...prune(amend(recipe, changes)) }, file);
  }

  /** @param {Changes} changes */
  change(changes) {
    if (this.subject.file) this.#lay(this.after(changes));
    else this.address.change(changes);
  }

  reset() {
    const { file } = this.subject;
    if (file) this.#lay(Subject.solving(file));
    else this.address.reset();
  }

  /** @param {Subject} subject one with a file */
  open(subject) {
    history.pushState(freshSeed(), '');
    this.#lay(subject);
  }

  close() {
    if (!this.subject.file) return;
    history.pushState(null, '');
    this.#show();
  }

  /** @param {Subject} subject */
  #lay(subject) {
    this.#files.set(history.state, subject);
    this.#show();
  }
}
