// The dialog in which a mask is painted, by pointer or by keyboard.
import { byId, fill, svg } from '../common/dom.js';
import { makeRows, maskText } from './mask.js';

/** @type {Record<string, number[]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Painter {
  /** @type {import('./mask.js').Mask} */
  #mask = [[true]];
  /** The mask that an unfinished painting began from. Only Cancel throws a painting away, and Escape does not. */
  #origin = '';
  /** @type {(mask: import('./mask.js').Mask) => void} */
  #use = () => {};
  #at = [0, 0];
  /** What the present stroke paints: the opposite of the square on which it began. */
  #paintsCells = false;
  #dialog = byId('painter', HTMLDialogElement);
  #easel = byId('easel');
  #brush = byId('brush', HTMLInputElement);
  #cells = svg('path', { class: 'cells' });
  #cursor = svg('rect', { class: 'cursor', width: 1, height: 1 });
  #canvas = svg('svg', {}, this.#cells, this.#cursor);

  constructor() {
    fill(this.#easel, this.#canvas);
    this.#easel.addEventListener('keydown', (event) => this.#onKey(event));
    this.#easel.addEventListener('pointerdown', (event) => {
      this.#easel.setPointerCapture(event.pointerId);
      this.#moveTo(this.#squareUnder(event));
      this.#beginStroke();
    });
    this.#easel.addEventListener('pointermove', (event) => {
      if (this.#easel.hasPointerCapture(event.pointerId)) this.#strokeTo(this.#squareUnder(event));
    });
    byId('mask-fill').addEventListener('click', () => this.#repaint(() => true));
    byId('mask-clear').addEventListener('click', () => this.#repaint(() => false));
    byId('mask-invert').addEventListener('click', () => this.#repaint((isCell) => !isCell));
    byId('mask-cancel').addEventListener('click', () => this.#finish());
    byId('mask-use').addEventListener('click', () => {
      this.#finish();
      this.#use(this.#mask);
    });
  }

  /**
   * @param {import('./mask.js').Mask} mask
   * @param {(painted: import('./mask.js').Mask) => void} use
   */
  open(mask, use) {
    const [width, height] = [mask[0].length, mask.length];
    if (maskText(mask) !== this.#origin) this.#mask = mask;
    this.#origin = maskText(mask);
    this.#use = use;
    this.#canvas.setAttribute('viewBox', `0 0 ${width} ${height}`);
    this.#moveTo([width >> 1, height >> 1]);
    this.#draw();
    this.#dialog.showModal();
  }

  #finish() {
    this.#origin = '';
    this.#dialog.close();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const to = STEPS[event.key]?.map((step, axis) => this.#at[axis] + step);
    if (event.key === ' ') this.#beginStroke();
    else if (!to) return;
    else if (event.shiftKey) this.#strokeTo(to);
    else this.#moveTo(to);
    event.preventDefault();
  }

  /** @param {PointerEvent} event */
  #squareUnder({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.#canvas.getScreenCTM()?.inverse());
    return [Math.floor(x), Math.floor(y)];
  }

  /** @param {number[]} square */
  #moveTo(square) {
    const sides = [this.#mask[0].length, this.#mask.length];
    this.#at = square.map((value, axis) => Math.max(0, Math.min(value, sides[axis] - 1)));
    this.#cursor.setAttribute('transform', `translate(${this.#at})`);
  }

  #beginStroke() {
    this.#paintsCells = !this.#mask[this.#at[1]][this.#at[0]];
    this.#strokeTo(this.#at);
  }

  /** @param {number[]} to a quick hand skips squares, so every one on the way there is painted */
  #strokeTo(to) {
    const from = this.#at;
    this.#moveTo(to);
    const [dx, dy] = this.#at.map((value, axis) => value - from[axis]);
    const count = Math.max(Math.abs(dx), Math.abs(dy), 1);
    const dabs = Array.from({ length: count + 1 }, (_, i) => [
      from[0] + (dx * i) / count,
      from[1] + (dy * i) / count,
    ]);
    const reach = this.#brush.valueAsNumber - 0.45;
    this.#repaint((isCell, x, y) =>
      dabs.some(([u, v]) => Math.hypot(x - u, y - v) <= reach) ? this.#paintsCells : isCell,
    );
  }

  /** @param {(isCell: boolean, x: number, y: number) => boolean} paint */
  #repaint(paint) {
    const old = this.#mask;
    this.#mask = makeRows(old[0].length, old.length, (x, y) => paint(old[y][x], x, y));
    this.#draw();
  }

  #draw() {
    const squares = this.#mask.flatMap((row, y) =>
      row.map((isCell, x) => (isCell ? `M${x + 0.05} ${y + 0.05}h.9v.9h-.9z` : '')),
    );
    this.#cells.setAttribute('d', squares.join(''));
    byId('mask-use', HTMLButtonElement).disabled = !squares.some(Boolean);
  }
}
