// The maze in the studio: one made from a recipe, or a file to which the rest of the recipe is applied.
import { Problem, request } from '../common/api.js';
import { catalog, only } from '../common/catalog.js';
import { amend, curlOf, freshSeed, urlOf } from '../common/recipe.js';
import { counted } from '../common/words.js';

/** @typedef {import('../common/recipe.js').Changes} Changes */

/**
 * The API speaks to someone who has posted a body, perhaps with curl. A visitor has only chosen a file.
 * @param {string} detail
 */
function forVisitors(detail) {
  const sentences = detail.split(/(?<=\.) (?=[A-Z]|curl)/).filter((sentence) => !/\bcurl\b/.test(sentence));
  return sentences.join(' ').replace(/\b([Tt]he) body\b/g, '$1 file');
}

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

  /** @param {File} file */
  static solving(file) {
    return new Subject({ show: 'solution', seed: freshSeed() }, file);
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
    return urlOf(route, this.recipeFor(route, changes));
  }

  /**
   * The part of the recipe that has a say on a route, in the format that is asked for.
   * @param {string} route
   * @param {Changes} changes
   */
  recipeFor(route, changes) {
    const recipe = amend(this.recipe, changes);
    return only(
      recipe,
      (known) => this.takes(known, route) && (known.when.fmt?.includes(recipe.fmt) ?? true),
    );
  }

  /**
   * @param {string} route
   * @param {Changes} changes
   * @param {AbortSignal} signal
   */
  async fetch(route, changes, signal) {
    const { file } = this;
    // The server would hang up on it, and a browser reports that as no answer.
    if (file && file.size > catalog.limits.max_body)
      throw new Problem(
        `The file is over this server's limit of ${counted(catalog.limits.max_body, 'byte')}.`,
      );
    return request(this.url(route, changes), { signal, body: file }).catch((problem) => {
      throw file ? new Problem(forVisitors(problem.message), problem.param) : problem;
    });
  }

  /** The format to export in. */
  get format() {
    const name = this.recipe.fmt ?? 'png';
    return catalog.formats.find((format) => format.name === name) ?? catalog.formats[0];
  }

  /** Whether that format is one to read. */
  get isText() {
    return /^(text\/|application\/(json|xml))/.test(this.format.media_type);
  }

  get filename() {
    const stem = this.file ? 'solved' : `maze-${this.recipe.seed.replace(/[^\w-]+/g, '_')}`;
    return `${stem}.${this.format.extension}`;
  }

  get curl() {
    return curlOf(this.url(this.route, { fmt: this.format.name }), {
      upload: this.file?.name,
      output: this.isText ? '' : this.filename,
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
