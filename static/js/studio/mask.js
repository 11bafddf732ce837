// A mask as rows of booleans, true for a cell. As text it fits in a link, so a painted maze can be shared.
import { Problem } from '../common/api.js';
import { html } from '../common/dom.js';

/** @typedef {boolean[][]} Mask */

/** Keeps the address within what servers and browsers take. */
export const LONGEST_SIDE = 60;
const PICTURE_SIDE = 48;

/**
 * @param {number} width
 * @param {number} height
 * @param {(x: number, y: number) => boolean} isCell
 * @returns {Mask}
 */
export function makeMask(width, height, isCell) {
  return [...Array(height).keys()].map((y) => [...Array(width).keys()].map((x) => isCell(x, y)));
}

/** @param {Mask} mask */
export function maskText(mask) {
  return mask.map((row) => row.map((isCell) => (isCell ? '.' : 'x')).join('')).join('/');
}

/**
 * In a cut-out, whatever is opaque is the shape. In any other picture it is what differs from the border.
 * @param {Blob} file any picture that the browser can show
 * @returns {Promise<Mask>}
 */
export async function maskOfPicture(file) {
  const image = html('img', { src: URL.createObjectURL(file) });
  try {
    await image.decode();
  } catch {
    throw new Problem('That is not a picture that this browser can read. Try a PNG or a JPEG.', 'mask');
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const scale = Math.min(1, PICTURE_SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
  const pen = /** @type {CanvasRenderingContext2D} */ (html('canvas', { width, height }).getContext('2d'));
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, 0, 0, width, height);
  const { data } = pen.getImageData(0, 0, width, height);

  /** @type {(x: number, y: number) => Uint8ClampedArray} */
  const pixel = (x, y) => data.subarray(4 * (y * width + x));
  const opaque = makeMask(width, height, (x, y) => pixel(x, y)[3] >= 128);
  if (opaque.flat().includes(false)) return opaque;
  const light = makeMask(width, height, (x, y) => {
    const [red, green, blue] = pixel(x, y);
    return 0.3 * red + 0.59 * green + 0.11 * blue >= 160;
  });
  const border = light.flatMap((row, y) => (y === 0 || y === height - 1 ? row : [row[0], row[width - 1]]));
  const isGroundLight = border.filter(Boolean).length > border.length / 2;
  return makeMask(width, height, (x, y) => light[y][x] !== isGroundLight);
}
