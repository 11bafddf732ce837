// Turns the API's names and numbers into words for people.

/** @type {Map<string, string>} */
const TITLES = new Map(
  Object.entries({
    'aldous-broder': 'Aldous–Broder',
    'dead-end-fill': 'Dead-end filling',
    algo: 'Algorithm',
    algo2: 'Second pass',
    astar: 'A*',
    a3: 'A3',
    a4: 'A4',
    a5: 'A5',
    bfs: 'Breadth-first',
    bg: 'Background',
    directed: 'One-way tree',
    distances: 'Heat map',
    dpi: 'Dots per inch',
    fg: 'Walls',
    fmt: 'Format',
    h: 'Height',
    hole_color: 'Hole colour',
    in: 'Read as',
    klein: 'Klein bottle',
    mobius: 'Möbius strip',
    ne: 'North-east',
    nw: 'North-west',
    oneway: 'One-way chance',
    path_color: 'Solution colour',
    route: 'Hidden picture',
    se: 'South-east',
    sw: 'South-west',
    text: 'Lettering',
    tremaux: 'Trémaux',
    unicursal: 'Labyrinth',
    w: 'Width',
  }),
);

/** @param {string} name of a parameter or a choice */
export function titleOf(name) {
  return TITLES.get(name) ?? name.charAt(0).toUpperCase() + name.slice(1).replace(/[-_]/g, ' ');
}

/** @param {number} number */
export function figure(number) {
  return number.toLocaleString('en');
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function counted(number, noun) {
  return `${figure(number)} ${noun}${number === 1 ? '' : 's'}`;
}

/** @param {number} milliseconds */
export function clockTime(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}
