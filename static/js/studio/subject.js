// The maze in the studio: one made from a recipe, or a file to which the rest of the recipe is applied.
import { request } from '../common/api.js';
import { catalog, only } from '../common/catalog.js';
import { amend, curlOf, urlOf } from '../common/recipe.js';

/** @typedef {import('../common/recipe.js').Changes} Changes */

export class Subject {
  /**
   * @param {import('../common/recipe.js').Recipe} recipe
   * @param {File} [file]
   */
  constructor(recipe, file) {
    this.recipe = recipe;
    this.file = file;
    /** The route that writes it. */
    this.route = file ? '/render' : '/maze';
  }

  /**
   * Whether a parameter has a say in this maze.
   * @param {import('../common/catalog.js').Parameter} parameter
   * @param {string} [route]
   */
  takes({ routes, posted, group }, route = this.route) {
    return routes.includes(route) && (this.file ? posted : group !== 'input');
  }

  /**
   * @param {string} route
   * @param {Changes} changes
   */
  url(route, changes) {
    return urlOf(
      route,
      only(amend(this.recipe, changes), (parameter) => this.takes(parameter, route)),
    );
  }

  /**
   * @param {string} route
   * @param {Changes} changes
   * @param {AbortSignal} signal
   */
  fetch(route, changes, signal) {
    return request(this.url(route, changes), { signal, body: this.file });
  }

  /** The format to export in. */
  get format() {
    const name = this.recipe.fmt ?? 'png';
    return catalog.formats.find((format) => format.name === name) ?? catalog.formats[0];
  }

  get filename() {
    const stem = this.file ? 'solved' : `maze-${this.recipe.seed.replace(/[^\w-]+/g, '_')}`;
    return `${stem}.${this.format.extension}`;
  }

  get curl() {
    const { name, picture } = this.format;
    return curlOf(this.url(this.route, { fmt: name }), {
      upload: this.file?.name,
      output: picture ? this.filename : '',
    });
  }

  /** What a format must be able to hold, by the catalog's names. Only the server knows that of a file. */
  get traits() {
    const {
      shape = 'square',
      wrap = 'none',
      levels,
      weave,
      crossings,
      directed,
      oneway,
    } = this.file ? {} : this.recipe;
    const has = {
      shapes: shape !== 'square',
      levels: Number(levels) > 1,
      wrap: wrap !== 'none',
      weave: Number(weave) > 0 || crossings,
      'one-way': directed || Number(oneway) > 0,
    };
    return Object.entries(has).flatMap(([trait, isPresent]) => (isPresent ? trait : []));
  }

  /** @param {import('../common/catalog.js').Format} format */
  fits(format) {
    return this.traits.every((trait) => format.holds.includes(trait));
  }
}
