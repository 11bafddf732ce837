// The levels under test, and what each should hold, worked out from the plain `json` grid.
import { execFileSync } from 'node:child_process';

export const TILE = 16;

export const levels = [
  { recipe: 'w=9&h=6&keys=2&treasures=2&seed=%3C%22%26%C3%A9', wall: 1, path: 1 },
  { recipe: 'mask=heart&w=12&braid=1&seed=2', wall: 2, path: 3 },
  { recipe: 'w=4&h=3&levels=3&keys=1&seed=3', wall: 1, path: 2 },
];

export const get = (url, input) =>
  execFileSync(process.env.MAZED, ['get', url, ...(input ? ['--body', '-'] : [])], { input });

export const getMap = ({ recipe, wall, path }, format) =>
  get(`/maze?${recipe}&wall_tiles=${wall}&path_tiles=${path}&fmt=${format}`);

function wallsOf(grid, wall, path) {
  const bands = (cells) =>
    Array.from({ length: 2 * cells + 1 }, (_, band) => Array(band % 2 ? path : wall).fill(band)).flat();
  const leaves = (x, y, way) => grid[y]?.[x]?.includes(way) ?? false;
  const isFloor = (column, row) => {
    const [x, y] = [column >> 1, row >> 1];
    if (column % 2 && row % 2) return grid[y][x] !== null;
    if (row % 2) return leaves(x, y, 'west');
    if (column % 2) return leaves(x, y, 'north');
    return leaves(x, y, 'west') && leaves(x, y, 'north') && leaves(x, y - 1, 'west') && leaves(x - 1, y, 'north');
  };
  return bands(grid.length).map((row) => bands(grid[0].length).map((column) => !isFloor(column, row)));
}

/** For each floor: its layers' names, rows that are true for a wall, and its objects in pixels. */
export function expectedFloors({ recipe, wall, path }) {
  const maze = JSON.parse(get(`/maze?${recipe}`));
  const grids = maze.levels > 1 ? maze.grid : [maze.grid];
  const stairs = grids.flatMap((grid, z) =>
    grid.flatMap((row, y) =>
      row.flatMap((ways, x) =>
        ['up', 'down'].filter((way) => ways?.includes(way)).map((type) => ({ type, at: [x, y, z] })),
      ),
    ),
  );
  const marks = [{ type: 'start', at: maze.start }, { type: 'finish', at: maze.finish }, ...(maze.items ?? []), ...stairs];
  const pixels = (cell) => (wall + cell * (wall + path)) * TILE;
  return grids.map((grid, z) => ({
    seed: maze.seed,
    wallsName: maze.levels > 1 ? `walls-${z}` : 'walls',
    objectsName: maze.levels > 1 ? `objects-${z}` : 'objects',
    walls: wallsOf(grid, wall, path),
    objects: marks
      .filter(({ at }) => (at[2] ?? 0) === z)
      .map(({ type, id, at }) => ({
        name: type,
        x: pixels(at[0]),
        y: pixels(at[1]),
        width: path * TILE,
        height: path * TILE,
        properties: id === undefined ? [] : [{ name: 'id', value: id }],
      })),
  }));
}

/** Objects as sorted lines, for comparing. */
export const describe = (objects) =>
  objects
    .map(({ name, x, y, width, height, properties = [] }) =>
      [name, x, y, width, height, ...properties.map((each) => `${each.name}=${each.value}`)].join(' '),
    )
    .sort();
