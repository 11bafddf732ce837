// An example solver. Copy it, rename it, and write your own `next`.

/** @typedef {{x: number, y: number, z: number}} Location */
/** @typedef {Location & {exits: Location[]}} Room */

export const name = 'explorer';

/**
 * Called once for each maze. This one heads for the room that it saw longest ago, and a new room before any.
 * @returns {(room: Room) => Location} given the room that it is in, picks one of the exits
 */
export function create() {
  /** @type {Map<string, number>} */
  const lastSeen = new Map();
  let clock = 0;
  /** @param {Location} at */
  const key = ({ x, y, z }) => `${x},${y},${z}`;
  /** @param {Location} at */
  const when = (at) => lastSeen.get(key(at)) ?? 0;

  return function next(room) {
    lastSeen.set(key(room), ++clock);
    return room.exits.reduce((best, exit) => (when(exit) < when(best) ? exit : best));
  };
}
