// A mask as rows of booleans, true for a cell. As text it fits in a link, so a painted maze can be shared.
import { Problem, requestJson } from '../common/api.js';
import { only, valueOf } from '../common/catalog.js';
import { imageOf, reducedCopy, scratchCanvas, shrunk } from '../common/pictures.js';
import { amend, urlOf, without } from '../common/recipe.js';

/** @typedef {boolean[][]} Mask */

/** Keeps the address within what servers and browsers take. */
const LONGEST_SIDE = 60;
const PICTURE_SIDE = 48;
/** Distances between colours, in steps of one channel. Less than the first is noise; the second is plain to see. */
const FAINT = 24;
const PLAIN = 80;
/** The share of a picture that must be transparent for it to be a cut-out. */
const LEAST_CUT_AWAY = 0.03;
/** A name is measured at this size, and thickened by this stroke, so that thin scripts have room for passages. */
const NAME_FONT_PIXELS = 100;
const NAME_STROKE = 3;
const NAME_ROWS = 32;
const LEAST_CELLS_PER_EM = 14;
/** Shapes whose positions are rows and columns, as a mask's are. */
const LATTICES = ['square', 'hex', 'triangle', 'upsilon'];

/**
 * @template T
 * @param {number} width
 * @param {number} height
 * @param {(x: number, y: number) => T} valueAt
 */
export function makeRows(width, height, valueAt) {
  return [...Array(height).keys()].map((y) => [...Array(width).keys()].map((x) => valueAt(x, y)));
}

/** @param {Mask} mask */
export function maskText(mask) {
  return mask.map((row) => row.map((isCell) => (isCell ? '.' : 'x')).join('')).join('/');
}

/**
 * The shape that a recipe has now, whether by outline, lettering or painting.
 * @param {import('../common/recipe.js').Recipe} recipe
 * @param {AbortSignal} signal
 * @returns {Promise<{mask: Mask, size: {w?: number, h?: number}}>} with the grid's size if the mask is smaller
 */
export async function maskOfRecipe(recipe, signal) {
  // Any other grid lays its mask over the rectangle round it.
  const shape = valueOf(recipe, 'shape');
  const outline = amend(
    only(recipe, ({ group, name }) => group === 'grid' || group === 'mask' || name === 'seed'),
    {
      ...without(['levels', 'wrap', 'rings', 'route', 'unicursal']),
      ...(!LATTICES.includes(shape) && { shape: '' }),
      ...(shape === 'polar' && { w: 2 * Number(valueOf(recipe, 'rings')) }),
    },
  );
  // A recipe that the server refuses has its error on the page already, and a painting may be the cure.
  /** @type {{width: number, height: number, grid: unknown[][]} | undefined} */
  const maze =
    recipe.mask || recipe.text
      ? await requestJson(urlOf('/maze', outline, { cells: 'bits' }), { signal }).catch(() => undefined)
      : undefined;
  const side = (/** @type {string} */ typed) => Math.max(1, Math.floor(Number(typed)) || 1);
  const w = maze?.width ?? side(valueOf(outline, 'w'));
  const h = maze?.height ?? side(outline.h ?? `${w}`);
  const [width, height] = shrunk(w, h, LONGEST_SIDE);
  /** @type {(x: number, y: number) => unknown} */
  const cellUnder = (x, y) =>
    maze?.grid[Math.floor(((y + 0.5) * h) / height)][Math.floor(((x + 0.5) * w) / width)];
  return {
    mask: makeRows(width, height, (x, y) => cellUnder(x, y) !== null),
    size: Math.max(w, h) > LONGEST_SIDE ? { w, h } : {},
  };
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @returns {number[][][]} rows of pixels, each red, green, blue and alpha
 */
function pixelsOf(pen) {
  const { data, width, height } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  return makeRows(width, height, (x, y) =>
    [0, 1, 2, 3].map((channel) => data[4 * (y * width + x) + channel]),
  );
}

/** @param {number[][][]} pixels */
function opaquePartOf(pixels) {
  return pixels.map((row) => row.map(([, , , alpha]) => alpha >= 128));
}

/**
 * The ground has the median colour of the border, and the figure is whatever stands out from that.
 * @param {number[][][]} pixels
 * @returns {Mask}
 */
function figureOf(pixels) {
  const border = pixels.flatMap((row, y) =>
    y === 0 || y === pixels.length - 1 ? row : [row[0], row[row.length - 1]],
  );
  const ground = [0, 1, 2].map(
    (i) => border.map((pixel) => pixel[i]).sort((a, b) => a - b)[border.length >> 1],
  );
  const contrasts = pixels.map((row) =>
    row.map((pixel) => Math.hypot(...ground.map((value, i) => pixel[i] - value))),
  );
  const least = Math.max(FAINT, Math.min(Math.max(...contrasts.flat()) / 2, PLAIN));
  return contrasts.map((row) => row.map((contrast) => contrast >= least));
}

/**
 * In a cut-out, whatever is opaque is the shape. In any other picture it is what differs from the border.
 * @param {Blob} file any picture that the browser can show
 * @returns {Promise<Mask>}
 */
export async function maskOfPicture(file) {
  const pixels = pixelsOf(reducedCopy(await imageOf(file), PICTURE_SIDE));
  const opaque = opaquePartOf(pixels);
  const mask = shareOfCells(opaque) < 1 - LEAST_CUT_AWAY ? opaque : figureOf(pixels);
  if ([0, 1].includes(shareOfCells(mask)))
    throw new Problem('No shape stands out in that picture. Try one with a plain or transparent background.');
  return mask;
}

/**
 * Letters as the browser shapes them, so in any script that it has a font for. They may lie in several parts.
 * @param {string} name
 * @returns {Mask}
 */
export function maskOfName(name) {
  const font = `900 ${NAME_FONT_PIXELS}px system-ui, sans-serif`;
  const ink = Object.assign(scratchCanvas(1, 1), { font }).measureText(name);
  const width = ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight + NAME_STROKE;
  const height = ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent + NAME_STROKE;
  const scale = Math.min(NAME_ROWS / height, LONGEST_SIDE / Math.sqrt(width * height));
  if (scale * NAME_FONT_PIXELS < LEAST_CELLS_PER_EM)
    throw new Problem('That name is too long to make a maze that can be read. Try a shorter one.');

  const pen = scratchCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  Object.assign(pen, { font, lineWidth: NAME_STROKE, lineJoin: 'round' });
  pen.scale(scale, scale);
  pen.translate(ink.actualBoundingBoxLeft + NAME_STROKE / 2, ink.actualBoundingBoxAscent + NAME_STROKE / 2);
  pen.fillText(name, 0, 0);
  pen.strokeText(name, 0, 0);
  const mask = opaquePartOf(pixelsOf(pen));
  if (!shareOfCells(mask)) throw new Problem('Type a name first.');
  return mask;
}

/** @param {Mask} mask */
function shareOfCells(mask) {
  const squares = mask.flat();
  return squares.filter(Boolean).length / squares.length;
}
