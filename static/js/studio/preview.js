// The live picture, with the maze's figures and any warnings.
import { byId, fill, html } from '../common/dom.js';
import { figureList } from '../common/widgets.js';
import { figure } from '../common/words.js';

/** @typedef {{picture: Blob, analysis: import('../common/api.js').Analysis}} Preview */

/** A vector picture is sharp at any size, but beyond this a browser is slow to draw it. */
const MOST_VECTOR_CELLS = 10_000;

/**
 * @param {import('./subject.js').Subject} subject
 * @param {AbortSignal} signal
 * @returns {Promise<Preview>}
 */
export async function loadPreview(subject, signal) {
  const plain = { fmt: 'json', show: '' };
  const analysis = await (await subject.fetch('/analyze', plain, signal)).json();
  const fmt = analysis.cells > MOST_VECTOR_CELLS ? 'png' : 'svg';
  return { analysis, picture: await (await subject.fetch(subject.route, { fmt }, signal)).blob() };
}

/** @param {Preview} preview */
export function showPreview({ picture, analysis }) {
  const image = byId('picture', HTMLImageElement);
  const { cells, dead_ends, junctions, loops, solution_length, difficulty, warnings = [] } = analysis;
  URL.revokeObjectURL(image.src);
  image.src = URL.createObjectURL(picture);
  image.alt = `A maze of ${figure(cells)} cells`;
  image.hidden = false;
  const figures = figureList({
    Cells: figure(cells),
    Solution: solution_length === null ? 'None' : figure(solution_length),
    'Dead ends': figure(dead_ends.length),
    Junctions: figure(junctions),
    Loops: figure(loops),
    Difficulty: figure(difficulty),
  });
  fill(byId('figures'), ...figures);
  fill(byId('warnings'), ...warnings.map((warning) => html('li', {}, warning)));
}
