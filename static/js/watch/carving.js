// Replays an algorithm's `trace`, in which each step toggles one wall.
import { isSame } from '../board/layout.js';
import { Token } from '../board/pieces.js';
import { fill, svg } from '../common/dom.js';

/**
 * @typedef {import('../board/layout.js').Layout} Layout
 * @typedef {import('../board/layout.js').Position} Position
 */

const LONGEST_SECONDS = 15;
const SLOWEST_PACE = 24;

/** @type {(a: Position, b: Position) => string} */
const pairKey = (a, b) => [`${a}`, `${b}`].sort().join(' ');

/**
 * A line for each wall between two cells, and one line for the rim.
 * @param {Layout} layout
 */
function drawWalls(layout) {
  /** @type {Map<string, string>} */
  const inner = new Map();
  let rim = '';
  for (const { at, sides } of layout.geometry.cells) {
    for (const { across, path } of sides) {
      // Both cells add their side, since at a seam the two are far apart.
      if (across) inner.set(pairKey(at, across), (inner.get(pairKey(at, across)) ?? '') + path);
      else rim += path;
    }
  }
  return {
    rim: svg('path', { d: rim }),
    inner: new Map([...inner].map(([key, d]) => [key, svg('path', { d })])),
  };
}

/**
 * What a step between cells that do not touch changes: it is a stair or a tunnel.
 * @param {Layout} layout
 * @param {Position[]} ends
 * @param {Map<string, SVGElement>} walls
 * @returns {{mouths: SVGElement[], mark: SVGElement}}
 */
function farStep(layout, ends, walls) {
  const exits = ends.map((at, i) => layout.exit(at, ends[1 - i]));
  const mouths = ends.flatMap((at, i) => {
    const across = layout.cell(at).sides.find(({ direction }) => direction === exits[i]?.direction)?.across;
    return (across && walls.get(pairKey(at, across))) ?? [];
  });
  const d = exits[0]?.tunnel ? exits[0].path : ends.map((at) => `M${layout.cell(at).center}h0`).join('');
  return { mouths, mark: svg('path', { d, class: `${exits[0]?.tunnel ? 'underpass' : 'stair'} gone` }) };
}

/**
 * @param {import('../board/board.js').Board} board
 * @param {Layout} layout
 * @returns {import('../board/transport.js').Scene}
 */
export function carvingScene(board, layout) {
  const { cells, trace } = layout.geometry;
  const steps = trace?.steps ?? [];
  const { rim, inner } = drawWalls(layout);
  const floors = new Map(cells.map((cell) => [cell, svg('path', { d: cell.outline })]));
  const visits = new Map(cells.map((cell) => [cell, 0]));
  const lines = svg('g', { class: 'carved-walls' }, rim, ...inner.values());
  const chisel = new Token();
  if (trace?.from === 'open') for (const wall of inner.values()) wall.classList.add('gone');

  const toggles = steps.map(([a, b]) => {
    const touch = layout.cell(a).sides.some(({ across }) => across && isSame(across, b));
    if (touch) return [inner.get(pairKey(a, b))];
    const { mouths, mark } = farStep(layout, [a, b], inner);
    mark.classList.toggle('gone', trace?.from !== 'open');
    lines.append(mark);
    return [...mouths, mark];
  });

  board.show(layout, { walls: false });
  fill(board.floor, svg('g', { class: 'rock' }, ...floors.values()));
  fill(board.pieces, lines, chisel.element);

  /** @type {(step: number, by: 1 | -1) => void} */
  const apply = (step, by) => {
    for (const line of toggles[step]) line?.classList.toggle('gone');
    for (const cell of steps[step].map((at) => layout.cell(at))) {
      visits.set(cell, (visits.get(cell) ?? 0) + by);
      floors.get(cell)?.classList.toggle('reached', Boolean(visits.get(cell)));
    }
  };

  let shown = 0;
  return {
    steps: steps.length,
    pace: Math.max(steps.length / LONGEST_SECONDS, SLOWEST_PACE),
    show(moment) {
      while (shown < moment) apply(shown++, 1);
      while (shown > moment) apply(--shown, -1);
      const isWorking = moment > 0 && moment < steps.length;
      chisel.element.classList.toggle('gone', !isWorking);
      if (isWorking) chisel.place(layout.cell(steps[moment - 1][1]));
    },
  };
}
