// Replays a race: every solver walks at once in its own colour, and the ranking fills in as they arrive.
import { endMarks } from '../board/pieces.js';
import { Walker } from '../board/walker.js';
import { fill, html } from '../common/dom.js';
import { counted } from '../common/words.js';
import { nameOf } from './roster.js';

/**
 * @typedef {object} Result
 * @property {string} solver
 * @property {boolean} solved
 * @property {number} steps
 * @property {string | null} error
 * @property {import('../common/api.js').Position[]} walk
 */

/** The width, in the picture's pixels, over which the lanes of one passage are spread. */
const TRACK_WIDTH = 9;

/**
 * @param {Result} result
 * @param {number} place
 * @param {number} waiting where it stands until it arrives, which must not give the result away
 */
function standing({ solver, solved, steps, error }, place, waiting) {
  const rank = html('b');
  const count = html('span', { class: 'readout' });
  const note = html('small');
  const row = html('li', {}, rank, html('bdi', {}, nameOf(solver)), count, note);
  return {
    row,
    /** @param {number} moment */
    show(moment) {
      const isOver = moment >= steps;
      row.classList.toggle('over', isOver);
      row.style.order = `${isOver && solved ? place : waiting}`;
      rank.textContent = !isOver ? '' : solved ? `${place}` : '×';
      count.textContent = counted(Math.min(moment, steps), 'step');
      note.textContent = isOver && !solved ? (error ?? 'Did not finish.') : '';
    },
  };
}

/**
 * @param {import('../board/board.js').Board} board
 * @param {HTMLElement} ranking
 * @param {import('../board/layout.js').Layout} layout
 * @param {Result[]} results best first
 * @param {(solver: string) => string} colorOf
 * @returns {import('../board/transport.js').Scene}
 */
export function raceScene(board, ranking, layout, results, colorOf) {
  const names = results.map(({ solver }) => solver).sort();
  const lanes = results.map((result, i) => {
    const walker = new Walker(layout, result.walk);
    const place = 1 + results.filter(({ solved, steps }) => solved && steps < result.steps).length;
    const line = standing(result, place, results.length + 1 + names.indexOf(result.solver));
    const offset = results.length > 1 ? (i / (results.length - 1) - 0.5) * TRACK_WIDTH : 0;
    walker.element.setAttribute('transform', `translate(${offset} ${offset})`);
    for (const { style } of [walker.element, line.row]) style.setProperty('--lane', colorOf(result.solver));
    return { walker, line };
  });
  board.show(layout);
  fill(board.pieces, ...endMarks(layout), ...lanes.map(({ walker }) => walker.element));
  fill(ranking, ...lanes.map(({ line }) => line.row));
  return {
    steps: Math.max(...results.map(({ steps }) => steps)),
    show(moment) {
      for (const { walker, line } of lanes) {
        walker.show(moment);
        line.show(moment);
      }
    },
  };
}
