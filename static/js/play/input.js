// Turns the keyboard, the pointer and the on-screen pad into moves.
import { fill, html } from '../common/dom.js';
import { icon } from '../common/icons.js';
import {
  ARROWS,
  DIAGONALS,
  bindKeys,
  exitTapped,
  exitToward,
  nextStairs,
  stairsLeading,
} from './steering.js';

/**
 * @typedef {object} Player
 * @property {() => import('./game.js').Game | undefined} game the one in progress
 * @property {(exit: import('../board/layout.js').Exit | undefined) => boolean} move says whether it did
 * @property {() => boolean} comeBack shows the player's own floor, and says whether another was in view
 */

const HEADINGS = [...ARROWS, ...DIAGONALS];
/** @type {Record<string, string>} */
const CLIMBS = { PageUp: 'up', PageDown: 'down' };
const STRIDE_MS = 45;
/** How far, in the screen's pixels, a press may wander and still be a tap. */
const TAP_SLOP = 8;

/** Whether the focus was last moved by a pointer, and not by Tab. */
let isPointing = false;
addEventListener('pointerdown', () => (isPointing = true), { capture: true });
addEventListener('keydown', ({ key }) => (isPointing &&= key !== 'Tab'));

/**
 * Whether the keyboard was used to reach one of some controls. One that was only clicked takes no keys.
 * @param {string} selector
 */
export function hasTabbedTo(selector) {
  return !isPointing && Boolean(document.activeElement?.matches(selector));
}

/**
 * @param {HTMLElement} table takes the focus with each key that is for the game
 * @param {Player} player
 */
export function listenToKeys(table, { game: current, move }) {
  addEventListener('keydown', (event) => {
    const { code } = event;
    const game = current();
    if (!game || event.ctrlKey || event.metaKey || event.altKey) return;
    if (hasTabbedTo(code === 'Space' ? 'button, input, select' : 'select, [type=radio]')) return;
    const heading = HEADINGS.find(({ codes }) => codes.includes(code));
    const climb = stairsLeading(game, CLIMBS[code]);
    if (!heading && !climb && code !== 'Space') return;
    event.preventDefault();
    table.focus({ preventScroll: true });
    move(heading ? bindKeys(game).get(heading) : (climb ?? nextStairs(game)));
  });
}

/**
 * The player walks toward the last place touched, for as long as a step brings it nearer.
 * @param {import('../board/board.js').Board} board
 * @param {Player} player
 */
export function listenToPointer(board, { game: current, move, comeBack }) {
  const { element } = board;
  /** @type {import('../board/layout.js').Point} */
  let target = [0, 0];
  /** @type {PointerEvent | undefined} a press on stairs or a seam, until it proves to be a tap or a drag */
  let press;
  let stride = 0;

  /** @param {import('./game.js').Game | undefined} game */
  function walk(game) {
    const moved = game && game === current() && !press && move(exitToward(game, target));
    const reached = game?.cell;
    // Any other move in the meantime, by key or by stairs, ends the walk.
    const goOn = () => walk(game?.cell === reached ? game : undefined);
    stride = moved ? window.setTimeout(goOn, STRIDE_MS) : 0;
  }

  element.addEventListener('pointerdown', (event) => {
    const game = current();
    if (!game || comeBack()) return;
    target = board.pointOf(event);
    press = exitTapped(game, target) && event;
    element.setPointerCapture(event.pointerId);
    if (!stride) walk(game);
  });
  element.addEventListener('pointermove', (event) => {
    if (!element.hasPointerCapture(event.pointerId)) return;
    if (press && Math.hypot(event.x - press.x, event.y - press.y) < TAP_SLOP) return;
    press = undefined;
    target = board.pointOf(event);
    if (!stride) walk(current());
  });
  element.addEventListener('pointerup', () => {
    const game = current();
    if (game && press) move(exitTapped(game, target));
    press = undefined;
  });
  // A touch ends in a click on whatever is under the finger by then, such as the dialog that it opened.
  element.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
}

/**
 * @param {HTMLElement} host
 * @param {Player} player
 */
export function mountPad(host, { game: current, move }) {
  const buttons = HEADINGS.map((heading) => {
    const press = () => {
      const game = current();
      if (game) move(bindKeys(game).get(heading));
    };
    const arrow = icon('arrow');
    arrow.style.rotate = `${heading.degrees}deg`;
    const kind = DIAGONALS.includes(heading) ? 'diagonal' : '';
    const button = html(
      'button',
      { class: kind, 'aria-label': `Move ${heading.name}`, onclick: press },
      arrow,
    );
    button.style.gridArea = heading.name;
    return button;
  });
  fill(host, ...buttons);
}
