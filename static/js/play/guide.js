// Asks the server for the best way. The maze is posted back, since new ends in its recipe would move its items.
import { requestJson } from '../common/api.js';
import { urlOf } from '../common/recipe.js';

/** @typedef {import('../common/api.js').Position} Position */

export class Guide {
  #body;

  /** @param {object} document the maze as JSON */
  constructor(document) {
    this.#body = JSON.stringify({ ...document, items: undefined });
  }

  /**
   * @param {import('../common/recipe.js').Recipe} recipe
   * @param {AbortSignal} signal
   */
  static async load(recipe, signal) {
    return new Guide(await requestJson(urlOf('/maze', recipe, { fmt: 'json' }), { signal }));
  }

  /**
   * @param {Position} from
   * @param {Position} to
   * @param {AbortSignal} signal
   * @returns {Promise<import('../common/api.js').Solution>}
   */
  solve(from, to, signal) {
    return requestJson(urlOf('/solve', { start: `${from}`, finish: `${to}` }), { signal, body: this.#body });
  }

  /**
   * The fewest moves that visit some places in order; null if there is no way.
   * @param {Position[]} stops
   * @param {AbortSignal} signal
   */
  async fewestMoves(stops, signal) {
    const legs = await Promise.all(stops.slice(1).map((stop, i) => this.solve(stops[i], stop, signal)));
    return legs.every(({ solved }) => solved)
      ? legs.reduce((sum, { length }) => sum + (length ?? 0), 0)
      : null;
  }
}
