// A maze of several floors: buttons for the stairs, and on a narrow screen a view of one floor at a time.
import { byId, fill } from '../common/dom.js';
import { icon } from '../common/icons.js';
import { stairsLeading } from './steering.js';

const MARGIN = 8;
/** Floors side by side would be too small here. */
const narrow = matchMedia('(max-width: 600px), (max-height: 500px)');

export class Floors {
  #look = byId('look', HTMLButtonElement);
  #stairs = { up: byId('stairs-up', HTMLButtonElement), down: byId('stairs-down', HTMLButtonElement) };
  #board;
  /** @type {import('./game.js').Game | undefined} */
  #game;
  /** How many floors above the player's the one in view is, counting round from the top to the bottom. */
  #ahead = 0;

  /**
   * @param {import('../board/board.js').Board} board
   * @param {import('./input.js').Player['move']} move
   */
  constructor(board, move) {
    this.#board = board;
    for (const [direction, button] of Object.entries(this.#stairs))
      button.addEventListener('click', () => this.#game && move(stairsLeading(this.#game, direction)));
    this.#look.addEventListener('click', () => this.#view(this.#ahead + 1));
    narrow.addEventListener('change', () => this.#view(0));
  }

  /** @param {import('./game.js').Game} [game] */
  follow(game) {
    this.#game = game && game.layout.geometry.levels.length > 1 ? game : undefined;
    byId('floors').hidden = !this.#game;
    for (const [direction, button] of Object.entries(this.#stairs))
      button.disabled = !game || game.isWon || !stairsLeading(game, direction);
    this.#view(0);
  }

  /** @returns {boolean} whether another floor than the player's was in view */
  comeBack() {
    const wasAway = this.#ahead > 0;
    this.#view(0);
    return wasAway;
  }

  /** @param {number} ahead */
  #view(ahead) {
    this.#ahead = 0;
    if (!this.#game) return;
    const { levels, width, height } = this.#game.layout.geometry;
    const own = this.#game.cell.at[2];
    this.#ahead = ahead % levels.length;
    const [shown, next] = [ahead, ahead + 1].map((count) => (own + count) % levels.length);
    this.#board.frame(narrow.matches ? withMargin(levels[shown]) : { x: 0, y: 0, width, height });
    this.#look.hidden = !narrow.matches;
    this.#look.classList.toggle('primary', shown !== own);
    fill(this.#look, icon('eye'), `${next === own ? 'Back to' : 'See'} floor ${next + 1}`);
  }
}

/** @param {import('../board/layout.js').Box} box */
function withMargin({ x, y, width, height }) {
  return { x: x - MARGIN, y: y - MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN };
}
