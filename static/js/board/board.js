// A maze on the page: the server's picture of its walls, with a layer to draw on below and another above.
import { fill, svg } from '../common/dom.js';
import { urlOf } from '../common/recipe.js';
import { inkColor } from '../common/theme.js';
import { BOARD_DRAWING } from './layout.js';

/** @typedef {import('./layout.js').Layout} Layout */

export class Board {
  floor = svg('g');
  pieces = svg('g');
  #walls = svg('image', { class: 'walls' });
  /** Cuts off what lies outside the frame, which a board of another shape would have room for. */
  #window = svg('svg', {}, this.floor, this.#walls, this.pieces);
  /** @type {Layout | undefined} */
  #layout;

  /**
   * @param {HTMLElement} host
   * @param {string} label
   */
  constructor(host, label) {
    this.element = svg('svg', { class: 'board', role: 'img', 'aria-label': label }, this.#window);
    host.prepend(this.element);
    addEventListener('themechange', () => this.#paintWalls());
  }

  clear() {
    this.#layout = undefined;
    this.#paintWalls();
    fill(this.floor);
    fill(this.pieces);
  }

  /**
   * Clears the board for a maze.
   * @param {Layout} layout
   */
  show(layout) {
    const { width, height } = layout.geometry;
    this.#layout = layout;
    this.#walls.setAttribute('width', `${width}`);
    this.#walls.setAttribute('height', `${height}`);
    this.#paintWalls();
    this.showWalls(true);
    this.frame({ x: 0, y: 0, width, height });
    fill(this.floor);
    fill(this.pieces);
  }

  /** @param {boolean} areShown a scene may draw the walls itself */
  showWalls(areShown) {
    this.#walls.classList.toggle('gone', !areShown);
  }

  /** @param {import('./layout.js').Box} box the part of the picture to fill the board with */
  frame({ x, y, width, height }) {
    const viewBox = `${x} ${y} ${width} ${height}`;
    for (const [name, value] of Object.entries({ x, y, width, height, viewBox }))
      this.#window.setAttribute(name, `${value}`);
    this.element.setAttribute('viewBox', viewBox);
    this.element.style.aspectRatio = `${width} / ${height}`;
  }

  /**
   * Where a pointer is, in the picture's pixels.
   * @param {MouseEvent} event
   * @returns {import('./layout.js').Point}
   */
  pointOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.element.getScreenCTM()?.inverse());
    return [x, y];
  }

  #paintWalls() {
    const drawing = { ...BOARD_DRAWING, fmt: 'svg', fg: inkColor(), bg: 'transparent' };
    if (this.#layout) this.#walls.setAttribute('href', urlOf('/maze', this.#layout.recipe, drawing));
    else this.#walls.removeAttribute('href');
  }
}
