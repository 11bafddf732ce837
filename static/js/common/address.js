// Keeps the recipe in the address bar, so that links, reloading and Back all work.
import { mazeOf, prune, respell } from './catalog.js';
import { amend, freshSeed, recipeOf, urlOf } from './recipe.js';

/** @typedef {import('./recipe.js').Recipe} Recipe */

/** Edits of one thing that come faster than this, as from a slider, are one step of history. */
const SAME_GESTURE_MS = 1000;

export class Address {
  /** @type {Recipe} */
  recipe = {};
  /** @type {Recipe} values that do not apply for now, such as a width while the shape is polar */
  #setAside = {};
  #lastEdit = { names: '', time: 0 };
  #show;
  #usual;

  /**
   * @param {(recipe: Recipe) => void} show is called by `start`, and after every change
   * @param {Recipe} usual stands in for an empty query
   */
  constructor(show, usual) {
    this.#show = show;
    this.#usual = usual;
  }

  start() {
    // A link to a place on the page is a step of history too, and must leave the maze alone.
    addEventListener('popstate', () => location.search === urlOf('', this.recipe) || this.#read());
    this.#read();
  }

  /**
   * The recipe that some changes would give.
   * @param {import('./recipe.js').Changes} changes
   */
  after(changes) {
    return prune(amend({ ...this.#setAside, ...this.recipe }, changes));
  }

  /** @param {import('./recipe.js').Changes} changes */
  change(changes) {
    const edit = { names: Object.keys(changes).join(), time: Date.now() };
    const continues =
      edit.names === this.#lastEdit.names && edit.time - this.#lastEdit.time < SAME_GESTURE_MS;
    this.#lastEdit = edit;
    const next = this.after(changes);
    const wanted = Object.entries(amend({ ...this.#setAside, ...this.recipe }, changes));
    this.#setAside = Object.fromEntries(wanted.filter(([name]) => !(name in next)));
    this.#write(next, continues ? 'replaceState' : 'pushState');
  }

  /** @param {import('./recipe.js').Changes} [changes] to make with it */
  reseed(changes) {
    this.#write(amend(this.recipe, { ...changes, seed: freshSeed() }), 'pushState');
  }

  /** @param {Recipe} [recipe] to start afresh from */
  reset(recipe = this.#usual) {
    this.#setAside = {};
    this.#write(recipe, 'pushState');
  }

  #read() {
    const given = respell(recipeOf(location.search));
    this.#lastEdit.names = '';
    this.#setAside = {};
    this.#write(Object.keys(given).length ? given : this.#usual, 'replaceState');
  }

  /**
   * @param {Recipe} recipe
   * @param {'pushState' | 'replaceState'} how
   */
  #write(recipe, how) {
    // A page makes several requests for one maze, so it always needs a seed.
    this.recipe = amend(recipe, { seed: recipe.seed ?? freshSeed() });
    const state = how === 'replaceState' ? history.state : null;
    history[how](state, '', urlOf(location.pathname, this.recipe) + location.hash);
    for (const link of document.querySelectorAll('a[data-takes-maze]')) {
      const path = link.getAttribute('data-takes-maze') ?? '';
      link.setAttribute('href', urlOf(path, mazeOf(this.recipe)));
    }
    this.#show(this.recipe);
  }
}
