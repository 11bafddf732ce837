// Keeps the recipe in the address bar, so that links, reloading and Back all work.
import { mazeOf, prune, respell } from './catalog.js';
import { amend, freshSeed, recipeOf, urlOf } from './recipe.js';

/** @typedef {import('./recipe.js').Recipe} Recipe */

/** Edits of one thing that come faster than this, as from a slider, are one step of history. */
const SAME_GESTURE_MS = 1000;

export class Address {
  /** @type {Recipe} */
  recipe = {};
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
    addEventListener('popstate', () => this.#read());
    this.#read();
  }

  /** @param {import('./recipe.js').Changes} changes */
  change(changes) {
    const edit = { names: Object.keys(changes).join(), time: Date.now() };
    const continues =
      edit.names === this.#lastEdit.names && edit.time - this.#lastEdit.time < SAME_GESTURE_MS;
    this.#lastEdit = edit;
    this.#write(prune(amend(this.recipe, changes)), continues ? 'replaceState' : 'pushState');
  }

  reseed() {
    this.#write(amend(this.recipe, { seed: freshSeed() }), 'pushState');
  }

  reset() {
    this.#write(this.#usual, 'pushState');
  }

  #read() {
    const given = respell(recipeOf(location.search));
    this.#lastEdit.names = '';
    this.#write(Object.keys(given).length ? given : this.#usual, 'replaceState');
  }

  /**
   * @param {Recipe} recipe
   * @param {'pushState' | 'replaceState'} how
   */
  #write(recipe, how) {
    // A page makes several requests for one maze, so it always needs a seed.
    this.recipe = amend(recipe, { seed: recipe.seed ?? freshSeed() });
    history[how](null, '', urlOf(location.pathname, this.recipe) + location.hash);
    for (const link of document.querySelectorAll('a[data-takes-maze]')) {
      const path = link.getAttribute('data-takes-maze') ?? '';
      link.setAttribute('href', urlOf(path, mazeOf(this.recipe)));
    }
    this.#show(this.recipe);
  }
}
