// A maze on the page: the server's picture of its walls, with a layer to draw on below and another above.
import { fill, svg } from '../common/dom.js';
import { urlOf } from '../common/recipe.js';
import { inkColor } from '../common/theme.js';
import { boardDrawing } from './layout.js';

/** @typedef {import('./layout.js').Layout} Layout */

/**
 * The server's rooms are pale and opaque. They would hide the floor beneath, and a dark theme's walls. This
 * filter turns a black picture into ink that is as dense as the picture was dark, so a room is a faint wash.
 */
function inkFilter() {
  const darkness = `${'0 '.repeat(15)} -0.33 -0.34 -0.33 1 0`;
  return svg(
    'filter',
    { id: 'ink', 'color-interpolation-filters': 'sRGB' },
    svg('feColorMatrix', { values: darkness, result: 'density' }),
    svg('feFlood'),
    svg('feComposite', { in2: 'density', operator: 'in' }),
  );
}

export class Board {
  floor = svg('g');
  pieces = svg('g');
  #walls = svg('image', { class: 'walls' });
  /** Cuts off what lies outside the frame, which a board of another shape would have room for. */
  #window = svg('svg', {}, inkFilter(), this.floor, this.#walls, this.pieces);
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
    const recipe = this.#layout?.recipe;
    if (!recipe) {
      this.#walls.removeAttribute('href');
      return;
    }
    const mayHaveRooms = recipe.rooms ?? recipe.center ?? recipe.mask;
    const colors = { fg: mayHaveRooms ? 'black' : inkColor(), bg: 'transparent' };
    this.#walls.setAttribute('filter', mayHaveRooms ? 'url(#ink)' : 'none');
    this.#walls.setAttribute(
      'href',
      urlOf('/maze', recipe, { ...boardDrawing(recipe), ...colors, fmt: 'svg' }),
    );
  }
}
