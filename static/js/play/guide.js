// Asks the server for the best way on.
import { requestJson } from '../common/api.js';
import { urlOf } from '../common/recipe.js';

/**
 * A shortest way to the flag from where the player stands, with the keys that they hold.
 * @param {import('./game.js').Game} game
 * @param {AbortSignal} signal
 * @returns {Promise<import('../common/api.js').Solution>}
 */
export function bestWay({ layout, cell, keysHeld }, signal) {
  // Doors are locked in a game, whatever its link says.
  const changes = { from: `${cell.at}`, held: `${keysHeld}`, locks: '' };
  return requestJson(urlOf('/solve', layout.recipe, changes), { signal });
}
