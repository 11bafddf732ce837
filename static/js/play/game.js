// The rules: where the player stands, what they carry, and which doors let them by.
import { isSame, stepsFrom } from '../board/layout.js';

/**
 * @typedef {import('../board/layout.js').Exit} Exit
 * @typedef {import('../board/layout.js').Item} Item
 */

export class Game {
  moves = 0;
  /** @type {Set<Item>} keys and treasures picked up, and doors opened */
  taken = new Set();
  /** @type {Set<Exit>} */
  trodden = new Set();
  /** @type {{from: import('../board/layout.js').Cell, exit: Exit}[]} the way back, wound in when it is retraced */
  thread = [];
  /** @type {import('../board/layout.js').Cell | undefined} */
  previous;
  #startedAt = 0;
  #wonAt = 0;
  /** The cells from which the flag can be reached. */
  #hopeful;
  /** @type {Pick<Game, 'cell' | 'previous' | 'thread'> | undefined} as it was before the player was trapped */
  #lastChance;

  /** @param {import('../board/layout.js').Layout} layout */
  constructor(layout) {
    this.layout = layout;
    this.cell = layout.start;
    const entrances = layout.entrances();
    this.#hopeful = stepsFrom(layout.finish, (cell) => entrances.get(cell));
  }

  get isWon() {
    return this.cell === this.layout.finish;
  }

  /** Whether a one-way passage has cut the player off from the flag. */
  get isTrapped() {
    return Boolean(this.#lastChance);
  }

  /** Returns to before the passage that trapped the player. The moves since then still count. */
  escape() {
    Object.assign(this, this.#lastChance);
    this.#lastChance = undefined;
  }

  /** Milliseconds since the first move. */
  get elapsed() {
    return this.moves ? (this.#wonAt || performance.now()) - this.#startedAt : 0;
  }

  /** Their ids. */
  get keysHeld() {
    return [...this.taken].filter(({ type }) => type === 'key').map(({ id }) => id);
  }

  /**
   * The key, door or treasure that still lies in a cell. A spawn only marks a place.
   * @param {import('../board/layout.js').Position} at
   */
  itemAt(at) {
    const { items } = this.layout.geometry;
    return items.find((item) => item.type !== 'spawn' && isSame(item.at, at) && !this.taken.has(item));
  }

  /**
   * @param {Exit} exit one of the present cell's
   * @returns {{moved: boolean, item?: Item}} with whatever was newly taken, or stood in the way
   */
  move(exit) {
    const item = this.itemAt(exit.to);
    if (item?.type === 'door' && !this.keysHeld.includes(item.id)) return { moved: false, item };
    if (item) this.taken.add(item);

    const next = this.layout.cell(exit.to);
    if (this.#hopeful.has(this.cell) && !this.#hopeful.has(next))
      this.#lastChance = { cell: this.cell, previous: this.previous, thread: [...this.thread] };
    this.previous = this.cell;
    this.cell = next;
    if (this.thread.at(-1)?.from === this.cell) this.thread.pop();
    else this.thread.push({ from: this.previous, exit });
    this.trodden.add(exit);
    if (++this.moves === 1) this.#startedAt = performance.now();
    if (this.isWon) this.#wonAt = performance.now();
    return { moved: true, item };
  }
}
