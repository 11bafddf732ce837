// Draws a game on a board.
import { Thread, Token, endMarks, itemBadges } from '../board/pieces.js';
import { fill, svg } from '../common/dom.js';
import { bindKeys, doorways } from './steering.js';

export class GameView {
  way = new Thread('way');
  #trodden = new Thread('trodden');
  #thread = new Thread('taut');
  #token = new Token();
  #signs = svg('g', { class: 'signs' });
  #game;
  #badges;

  /**
   * @param {import('../board/board.js').Board} board
   * @param {import('./game.js').Game} game
   */
  constructor(board, game) {
    const { layout } = game;
    this.#game = game;
    this.#badges = itemBadges(layout);
    board.show(layout);
    fill(board.floor, this.#trodden.element, this.way.element, this.#thread.element);
    fill(board.pieces, ...endMarks(layout), ...this.#badges.values(), this.#token.element, this.#signs);
    this.update();
  }

  /** @param {import('../board/layout.js').Exit} [exit] the one just taken */
  update(exit) {
    const { cell, thread, trodden, taken } = this.#game;
    this.#token.place(cell, exit && !exit.seam && !exit.stairs);
    this.#thread.lay(thread.map((step) => step.exit));
    this.#trodden.lay([...trodden]);
    for (const item of taken) this.#badges.get(item)?.classList.add('taken');
    this.#signExits();
  }

  /** Where cells are not square it is not plain which key leads where, so each doorway says. */
  #signExits() {
    const { cell, layout, isWon } = this.#game;
    if (layout.hasSquareCells) return;
    const keys = [...bindKeys(this.#game)];
    const signs = doorways(cell).map(({ exit, middle }) => {
      const [x, y] = middle.map((value, axis) => value + (value - cell.center[axis]) * 0.45);
      return svg('text', { x, y }, keys.find(([, bound]) => bound === exit)?.[0].sign);
    });
    fill(this.#signs, ...(isWon ? [] : signs));
  }
}
