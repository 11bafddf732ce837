// Turns the keyboard, the pointer and the on-screen pad into moves.
import { fill, html } from '../common/dom.js';
import { icon } from '../common/icons.js';
import { ARROWS, DIAGONALS, bindKeys, exitTapped, exitToward, nextStairs } from './steering.js';

/**
 * @typedef {object} Player
 * @property {() => import('./game.js').Game | undefined} game the one in progress
 * @property {(exit: import('../board/layout.js').Exit | undefined) => boolean} move says whether it did
 */

const HEADINGS = [...ARROWS, ...DIAGONALS];
const STRIDE_MS = 45;

/** @param {Player} player */
export function listenToKeys({ game: current, move }) {
  addEventListener('keydown', (event) => {
    const { code, target } = event;
    const game = current();
    if (!game || event.ctrlKey || event.metaKey || event.altKey) return;
    if (target instanceof Element && target.matches('select, [type=radio]')) return;
    const heading = HEADINGS.find(({ codes }) => codes.includes(code));
    const climb = { PageUp: 'up', PageDown: 'down' }[code];
    const pressesControl = target instanceof Element && target.matches('a, button, input');
    const stairs = climb
      ? game.cell.exits.find(({ direction }) => direction === climb)
      : code === 'Space' && !pressesControl && nextStairs(game);
    if (!heading && !stairs) return;
    event.preventDefault();
    move(heading ? bindKeys(game).get(heading) : stairs || undefined);
  });
}

/**
 * The player walks toward the last place touched, for as long as a step brings it nearer.
 * @param {import('../board/board.js').Board} board
 * @param {Player} player
 */
export function listenToPointer(board, { game: current, move }) {
  /** @type {import('../board/layout.js').Point} */
  let target = [0, 0];
  let stride = 0;

  /** @param {import('./game.js').Game | undefined} game */
  function walk(game) {
    const moved = game && game === current() && move(exitToward(game, target));
    stride = moved ? window.setTimeout(walk, STRIDE_MS, game) : 0;
  }

  board.element.addEventListener('pointerdown', (event) => {
    const game = current();
    target = board.pointOf(event);
    if (!game || move(exitTapped(game, target))) return;
    board.element.setPointerCapture(event.pointerId);
    if (!stride) walk(game);
  });
  board.element.addEventListener('pointermove', (event) => {
    if (!board.element.hasPointerCapture(event.pointerId)) return;
    target = board.pointOf(event);
    if (!stride) walk(current());
  });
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
