// Someone who walks a given way through a maze, shown at any moment of it.
import { svg } from '../common/dom.js';
import { Thread, Token } from './pieces.js';

const TAIL_STEPS = 8;

export class Walker {
  #trodden = new Thread('trodden');
  #tail = new Thread('tail');
  #token = new Token();
  element = svg('g', { class: 'walker' }, this.#trodden.element, this.#tail.element, this.#token.element);
  #layout;
  #walk;
  /** Each passage with the step that first takes it: a walk can be far longer than the maze is large. */
  #firsts;

  /**
   * @param {import('./layout.js').Layout} layout
   * @param {import('./layout.js').Position[]} walk
   */
  constructor(layout, walk) {
    this.#layout = layout;
    this.#walk = walk;
    this.steps = walk.length - 1;
    /** @type {Map<import('./layout.js').Exit, number>} */
    const firsts = new Map();
    layout.exitsAlong(walk).forEach((exit, step) => firsts.has(exit) || firsts.set(exit, step));
    this.#firsts = [...firsts];
  }

  /** @param {number} moment steps from the start, which may be more than it takes */
  show(moment) {
    const taken = Math.min(moment, this.steps);
    this.#trodden.lay(this.#firsts.filter(([, step]) => step < taken).map(([exit]) => exit));
    this.#tail.lay(this.#layout.exitsAlong(this.#walk.slice(Math.max(moment - TAIL_STEPS, 0), taken + 1)));
    this.#token.place(this.#layout.cell(this.#walk[taken]));
  }
}
