// Replays an algorithm's `trace`, in which each step toggles one wall.
import { Token } from '../board/pieces.js';
import { fill, svg } from '../common/dom.js';

/**
 * @typedef {import('../board/layout.js').Layout} Layout
 * @typedef {import('../board/layout.js').Position} Position
 * @typedef {NonNullable<Layout['geometry']['trace']>} Trace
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
 * The lines that a tunnel changes: the wall at each mouth, and a mark of its own.
 * @param {Layout} layout
 * @param {Position[]} ends
 * @param {Map<string, SVGElement>} walls
 */
function drawTunnel(layout, ends, walls) {
  // One that is one-way has an exit at only one end.
  const [from, to] = layout.exit(ends[0], ends[1]) ? ends : [ends[1], ends[0]];
  const exit = layout.exit(from, to);
  const heading = layout.cell(from).sides.findIndex(({ direction }) => direction === exit?.direction);
  const mouths = [from, to].flatMap((at, end) => {
    const across = layout.cell(at).sides[(heading + 2 * end) % 4]?.across;
    return (across && walls.get(pairKey(at, across))) ?? [];
  });
  return { mouths, mark: svg('path', { d: exit?.path, class: 'underpass gone' }) };
}

/**
 * A mark for each stair that is there at some time. A maze that starts open starts with them all.
 * @param {Layout} layout
 * @param {Trace} trace
 */
function drawStairs(layout, { from, steps }) {
  const lasting = layout.geometry.cells.flatMap(({ at, exits }) => exits.map(({ to }) => [at, to]));
  const stairs = [...lasting, ...steps].filter(([a, b]) => a[2] !== b[2]);
  return new Map(
    stairs.map(([a, b]) => {
      const d = `M${layout.cell(a).center}h0M${layout.cell(b).center}h0`;
      return [pairKey(a, b), svg('path', { d, class: from === 'open' ? 'stair' : 'stair gone' })];
    }),
  );
}

/**
 * @param {import('../board/board.js').Board} board
 * @param {Layout} layout with its trace
 * @param {Layout} whole the same maze with the cells that were culled from it
 * @returns {import('../board/transport.js').Scene}
 */
export function carvingScene(board, layout, whole) {
  const trace = layout.geometry.trace ?? { from: 'closed', steps: [] };
  const { steps } = trace;
  const { rim, inner } = drawWalls(whole);
  const stairs = drawStairs(whole, trace);
  const floors = new Map(whole.geometry.cells.map((cell) => [cell, svg('path', { d: cell.outline })]));
  const visits = new Map(whole.geometry.cells.map((cell) => [cell, 0]));
  const rock = svg('g', { class: 'rock' }, ...floors.values());
  const lines = svg('g', { class: 'carved-walls' }, rim, ...inner.values(), ...stairs.values());
  const chisel = new Token();
  if (trace.from === 'open') for (const wall of inner.values()) wall.classList.add('gone');

  const toggles = steps.map(([a, b]) => {
    const line = inner.get(pairKey(a, b)) ?? stairs.get(pairKey(a, b));
    if (line) return [line];
    const { mouths, mark } = drawTunnel(whole, [a, b], inner);
    lines.append(mark);
    return [...mouths, mark];
  });

  board.show(layout);
  fill(board.floor, rock);
  fill(board.pieces, lines, chisel.element);

  /** @type {(step: number, by: 1 | -1) => void} */
  const apply = (step, by) => {
    for (const line of toggles[step]) line.classList.toggle('gone');
    for (const cell of steps[step].map((at) => whole.cell(at))) {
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
      // The last frame is the server's own picture, which has what no step tells: arrows, bridges and holes.
      const isDone = moment === steps.length;
      board.showWalls(isDone);
      for (const layer of [rock, lines]) layer.classList.toggle('gone', isDone);
      chisel.element.classList.toggle('gone', isDone || moment === 0);
      if (moment > 0) chisel.place(whole.cell(steps[moment - 1][1]));
    },
  };
}
