// Which exit a key or a pointer means. It goes by where the sides lie on the screen, so it suits any shape.

/**
 * @typedef {import('../board/layout.js').Cell} Cell
 * @typedef {import('../board/layout.js').Exit} Exit
 * @typedef {import('../board/layout.js').Point} Point
 * @typedef {import('./game.js').Game} Game
 * @typedef {{name: string, sign: string, degrees: number, codes: string[]}} Heading
 */

/** @type {Heading[]} */
export const ARROWS = [
  { name: 'right', sign: '→', degrees: 0, codes: ['ArrowRight', 'KeyD', 'Numpad6'] },
  { name: 'down', sign: '↓', degrees: 90, codes: ['ArrowDown', 'KeyS', 'Numpad2'] },
  { name: 'left', sign: '←', degrees: 180, codes: ['ArrowLeft', 'KeyA', 'Numpad4'] },
  { name: 'up', sign: '↑', degrees: 270, codes: ['ArrowUp', 'KeyW', 'Numpad8'] },
];

/** @type {Heading[]} */
export const DIAGONALS = [
  { name: 'down-right', sign: 'C', degrees: 45, codes: ['KeyC', 'Numpad3'] },
  { name: 'down-left', sign: 'Z', degrees: 135, codes: ['KeyZ', 'Numpad1'] },
  { name: 'up-left', sign: 'Q', degrees: 225, codes: ['KeyQ', 'Numpad7'] },
  { name: 'up-right', sign: 'E', degrees: 315, codes: ['KeyE', 'Numpad9'] },
];

/** How far, in degrees, an exit may lie from an arrow that is its only key, and from a spare key. */
const ARROW_REACH = 65;
const SPARE_REACH = 40;
/** Of two exits that suit a key equally, the one that leads on wins. */
const TURNING_BACK_PENALTY = 4;

/** @type {(a: Point, b: Point) => number} */
const distance = ([ax, ay], [bx, by]) => Math.hypot(bx - ax, by - ay);
/** @type {(from: Point, to: Point) => number} */
const bearing = ([ax, ay], [bx, by]) => (Math.atan2(by - ay, bx - ax) * 180) / Math.PI;
/** @type {(a: number, b: number) => number} */
const angleBetween = (a, b) => Math.abs(((a - b + 900) % 360) - 180);

/**
 * The exits that go through a side, which stairs do not, each with the middle of that side.
 * @param {Cell} cell
 */
export function doorways(cell) {
  return cell.exits.flatMap((exit) => {
    const side = cell.sides.find(({ direction }) => direction === exit.direction);
    return side ? [{ exit, middle: side.middle, degrees: bearing(cell.center, side.middle) }] : [];
  });
}

/**
 * Gives every doorway a key of its own, an arrow if it can, and then lets the spare keys take the nearest.
 * @param {Game} game
 * @returns {Map<Heading, Exit>} in which an exit's own key comes before any spare
 */
export function bindKeys({ cell, previous, layout }) {
  /** @type {Map<Heading, Exit>} */
  const bound = new Map();
  /** @type {(headings: Heading[], reach: number, mayShare: boolean) => void} */
  const bind = (headings, reach, mayShare) => {
    const pairs = headings.flatMap((heading) =>
      doorways(cell).map(({ exit, degrees }) => {
        const penalty = layout.cell(exit.to) === previous ? TURNING_BACK_PENALTY : 0;
        return { heading, exit, miss: angleBetween(heading.degrees, degrees) + penalty };
      }),
    );
    for (const { heading, exit, miss } of pairs.sort((a, b) => a.miss - b.miss)) {
      const isFree = !bound.has(heading) && (mayShare || ![...bound.values()].includes(exit));
      if (isFree && miss <= reach) bound.set(heading, exit);
    }
  };
  bind(ARROWS, ARROW_REACH, false);
  bind(DIAGONALS, Infinity, false);
  bind(ARROWS, Infinity, false);
  bind([...ARROWS, ...DIAGONALS], SPARE_REACH, true);
  return bound;
}

/**
 * @param {Game} game
 * @param {string} direction `up` or `down`
 */
export function stairsLeading({ cell }, direction) {
  return cell.exits.find((exit) => exit.direction === direction);
}

/**
 * The stairs that lead on, or else those that lead back.
 * @param {Game} game
 */
export function nextStairs({ cell, previous, layout }) {
  const stairs = cell.exits.filter((exit) => exit.stairs);
  return stairs.find((exit) => layout.cell(exit.to) !== previous) ?? stairs.at(0);
}

/**
 * The exit whose cell is under a point; or else one that heads for the point and ends nearer to it.
 * @param {Game} game
 * @param {Point} point
 */
export function exitToward({ cell, layout }, point) {
  const gap = distance(cell.center, point);
  if (gap <= cell.radius) return undefined;
  /** @param {Exit} exit */
  const gapAfter = (exit) => distance(layout.cell(exit.to).center, point);
  const heading = bearing(cell.center, point);
  const onward = doorways(cell)
    .filter(
      ({ exit, degrees }) =>
        !exit.seam && gapAfter(exit) < gap && angleBetween(degrees, heading) < ARROW_REACH,
    )
    .map(({ exit }) => exit);
  return (
    cell.exits.find((exit) => gapAfter(exit) <= layout.cell(exit.to).radius) ??
    onward.sort((a, b) => gapAfter(a) - gapAfter(b)).at(0)
  );
}

/**
 * The exit that a tap means when its far end is out of sight: stairs underfoot, or a seam just beside.
 * @param {Game} game
 * @param {Point} point
 */
export function exitTapped(game, point) {
  const { cell } = game;
  const seam = doorways(cell).find(
    ({ exit, middle }) => exit.seam && distance(middle, point) < cell.radius * 0.8,
  );
  return seam?.exit ?? (distance(cell.center, point) <= cell.radius ? nextStairs(game) : undefined);
}
