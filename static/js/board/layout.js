// A maze's `fmt=geometry`, with its cells looked up by position. No shape is worked out here.
import { Problem, readAnalysis, request, requestJson } from '../common/api.js';
import { urlOf } from '../common/recipe.js';
import { figure } from '../common/words.js';

/**
 * @typedef {import('../common/api.js').Position} Position
 * @typedef {import('../common/recipe.js').Recipe} Recipe
 * @typedef {[number, number]} Point
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {{direction: string, path: string, middle: Point, across: Position | null, wall: boolean}} Side
 * @typedef {{direction: string, to: Position, path: string, tunnel?: true, seam?: true, stairs?: true}} Exit
 * @typedef {{type: 'key' | 'door' | 'treasure' | 'spawn', id: number, at: Position, color: string}} Item
 * @typedef {object} Cell
 * @property {Position} at
 * @property {Point} center
 * @property {number} radius
 * @property {string} outline
 * @property {Side[]} sides
 * @property {Exit[]} exits
 * @typedef {object} Geometry
 * @property {string} shape
 * @property {number} width
 * @property {number} height
 * @property {number} cell
 * @property {Position} start
 * @property {Position} finish
 * @property {Box[]} levels
 * @property {Item[]} items
 * @property {Cell[]} cells
 * @property {Position[]} [solution]
 * @property {{from: 'closed' | 'open', steps: [Position, Position][]}} [trace]
 */

/** Beyond this the cells are too small to follow, and their geometry runs to megabytes. */
const MOST_CELLS = 10_000;

/** Only squares can be joined with a twist. */
export const TWISTED_WRAPS = ['mobius', 'klein'];

/**
 * The drawing that a board's geometry and its picture share.
 * @param {Recipe} recipe
 */
export function boardDrawing({ shape, wrap }) {
  // With the arrows come letters at the seams, which tell where a passage comes back if it is not opposite.
  const needsLetters = shape === 'cube' || TWISTED_WRAPS.includes(wrap);
  return { cell: 24, wall: 2, margin: 8, openings: 'false', show: needsLetters ? 'arrows' : '' };
}

export class Layout {
  #cells;

  /**
   * @param {Recipe} recipe
   * @param {Geometry} geometry
   */
  constructor(recipe, geometry) {
    this.recipe = recipe;
    this.geometry = geometry;
    this.#cells = new Map(geometry.cells.map((cell) => [`${cell.at}`, cell]));
  }

  /**
   * @param {Recipe} recipe
   * @param {AbortSignal} signal
   * @param {import('../common/recipe.js').Changes} [extras] such as `trace` or `show`
   */
  static async load(recipe, signal, extras) {
    const analysis = await readAnalysis(await request(urlOf('/analyze', recipe), { signal }));
    if (!analysis || analysis.cells > MOST_CELLS) {
      const count = analysis ? figure(analysis.cells) : 'far more';
      throw new Problem(
        `This page takes up to ${figure(MOST_CELLS)} cells, and this maze has ${count}. Pick a smaller size.`,
      );
    }
    const url = urlOf('/maze', recipe, { ...boardDrawing(recipe), ...extras, fmt: 'geometry' });
    return new Layout(recipe, await requestJson(url, { signal }));
  }

  get hasSquareCells() {
    return ['square', 'cube'].includes(this.geometry.shape);
  }

  get start() {
    return this.cell(this.geometry.start);
  }

  get finish() {
    return this.cell(this.geometry.finish);
  }

  /** @param {Position} at */
  cell(at) {
    const cell = this.#cells.get(`${at}`);
    if (!cell) throw new Error(`There is no cell at ${at}.`);
    return cell;
  }

  /**
   * @param {Position} from
   * @param {Position} to
   */
  exit(from, to) {
    return this.cell(from).exits.find((exit) => isSame(exit.to, to));
  }

  /** For each cell, the cells that have an exit into it. */
  entrances() {
    const { cells } = this.geometry;
    const found = new Map(cells.map((cell) => [cell, /** @type {Cell[]} */ ([])]));
    for (const cell of cells) for (const { to } of cell.exits) found.get(this.cell(to))?.push(cell);
    return found;
  }

  /**
   * The exits that a walk takes.
   * @param {Position[]} walk
   */
  exitsAlong(walk) {
    return walk.slice(1).flatMap((to, i) => this.exit(walk[i], to) ?? []);
  }
}

/**
 * How many steps each cell lies from a first one. A cell that is out of reach is left out.
 * @param {Cell} first
 * @param {(cell: Cell) => Cell[] | undefined} neighbours
 */
export function stepsFrom(first, neighbours) {
  const steps = new Map([[first, 0]]);
  // A Map's iterator takes in what is added on the way, so it is the queue as well.
  for (const [cell, count] of steps)
    for (const next of neighbours(cell) ?? []) if (!steps.has(next)) steps.set(next, count + 1);
  return steps;
}

/**
 * @param {Position} a
 * @param {Position} b
 */
export function isSame(a, b) {
  return a.every((coordinate, i) => coordinate === b[i]);
}
