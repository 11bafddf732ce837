// The live picture, with the maze's figures and any warnings.
import { Problem, readAnalysis } from '../common/api.js';
import { valueOf } from '../common/catalog.js';
import { byId, fill, html } from '../common/dom.js';
import { MOST_PIXELS, channelsOf, isSafeToShow } from '../common/pictures.js';
import { without } from '../common/recipe.js';
import { figureList } from '../common/widgets.js';
import { figure } from '../common/words.js';

/**
 * @typedef {import('../common/api.js').Analysis} Analysis
 * @typedef {import('../common/recipe.js').Recipe} Recipe
 * @typedef {{picture?: Blob, analysis?: Analysis}} Preview a maze may be too large for either
 */

/** A vector picture is sharp at any size, but beyond this a browser is slow to draw it. */
const MOST_VECTOR_CELLS = 10_000;
/** The share of a picture that its cells can be counted on to fill, with margins and a mask's holes. */
const FILL = 0.6;
const SMALLEST_CELL = 3;

/**
 * Measures that draw a large maze in few enough pixels.
 * @param {Recipe} recipe
 * @param {number} cells
 * @returns {import('../common/recipe.js').Changes | undefined} nothing if no cell is small enough
 */
function rasterMeasures(recipe, cells) {
  const cell = Math.floor(Math.sqrt((FILL * MOST_PIXELS) / cells));
  const scale = cell / Number(valueOf(recipe, 'cell'));
  if (cell < SMALLEST_CELL) return undefined;
  // Lengths such as 8mm give way to pixels.
  if (Number.isNaN(scale)) return { cell, wall: 1, ...without(['inset', 'margin', 'dpi']) };
  if (scale >= 1) return {};
  /** @param {string} pixels */
  const scaled = (pixels) => pixels && Math.max(1, Math.floor(Number(pixels) * scale));
  return { cell, wall: scaled(valueOf(recipe, 'wall')), inset: scaled(recipe.inset) };
}

/**
 * @param {import('./subject.js').Subject} subject
 * @param {number} cells
 * @param {AbortSignal} signal
 */
async function loadPicture(subject, cells, signal) {
  const measures = cells > MOST_VECTOR_CELLS ? rasterMeasures(subject.recipe, cells) : {};
  if (!measures) return undefined;
  const fmt = cells > MOST_VECTOR_CELLS ? 'png' : 'svg';
  try {
    const picture = await (await subject.fetch(subject.route, { ...measures, fmt }, signal)).blob();
    return (await isSafeToShow(picture)) ? picture : undefined;
  } catch (error) {
    // Measures that the visitor did not choose are not theirs to mend.
    if (error instanceof Problem && error.param && error.param in measures) return undefined;
    throw error;
  }
}

/**
 * @param {import('./subject.js').Subject} subject
 * @param {AbortSignal} signal
 * @returns {Promise<Preview>}
 */
export async function loadPreview(subject, signal) {
  const analysis = await readAnalysis(await subject.fetch('/analyze', { fmt: 'json', show: '' }, signal));
  return { analysis, picture: analysis && (await loadPicture(subject, analysis.cells, signal)) };
}

/**
 * A picture that can be seen through needs a ground on which its walls show, whatever the theme.
 * @param {Recipe} recipe
 */
function groundFor(recipe) {
  const [red, green, blue] = channelsOf(valueOf(recipe, 'fg'));
  const [, , , alpha] = channelsOf(valueOf(recipe, 'bg'));
  if (alpha === 255) return '';
  return 0.3 * red + 0.59 * green + 0.11 * blue < 128 ? 'light' : 'dark';
}

/** @param {Analysis} analysis */
function figuresOf({ cells, dead_ends, junctions, loops, solution_length, difficulty }) {
  return figureList({
    Cells: figure(cells),
    Solution: solution_length === null ? 'None' : figure(solution_length),
    'Dead ends': figure(dead_ends.length),
    Junctions: figure(junctions),
    Loops: figure(loops),
    Difficulty: figure(difficulty),
  });
}

/**
 * @param {Recipe} recipe
 * @param {Preview} preview
 */
export function showPreview(recipe, { picture, analysis }) {
  const image = byId('picture', HTMLImageElement);
  URL.revokeObjectURL(image.src);
  if (picture) image.src = URL.createObjectURL(picture);
  image.alt = `A maze of ${figure(analysis?.cells ?? 0)} cells`;
  image.hidden = !picture;
  byId('no-picture').hidden = Boolean(picture);
  byId('table').dataset.ground = picture ? groundFor(recipe) : '';
  fill(byId('figures'), ...(analysis ? figuresOf(analysis) : []));
  fill(byId('warnings'), ...(analysis?.warnings ?? []).map((warning) => html('li', {}, warning)));
}
