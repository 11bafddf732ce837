// The dialog that gives the result of a game.
import { byId, fill } from '../common/dom.js';
import { counted } from '../common/words.js';

/** A player is still tapping or pressing keys as it opens, and must not answer it unseen. */
const DEAF_MS = 700;

const dialog = byId('victory', HTMLDialogElement);
const buttons = [...dialog.querySelectorAll('button')];
let waking = 0;

/**
 * @param {number} wasted moves beyond the fewest possible
 * @param {boolean} wasHelped
 * @param {HTMLElement[]} figures
 */
export function celebrate(wasted, wasHelped, figures) {
  const verdict = wasted > 0 ? `${counted(wasted, 'move')} more than the best way` : 'Not one step wasted';
  byId('verdict').textContent = `${verdict}${wasHelped ? ', with a little help' : ''}.`;
  fill(byId('final-score'), ...figures);
  for (const button of buttons) button.disabled = true;
  dialog.showModal();
  waking = window.setTimeout(() => {
    for (const button of buttons) button.disabled = false;
    byId('next').focus();
  }, DEAF_MS);
}

export function stopCelebrating() {
  clearTimeout(waking);
  dialog.close();
}
