// Colours and pixels, as the browser sees them.
import { Problem } from './api.js';
import { html } from './dom.js';

/** A decoded picture takes four bytes a pixel, however small its file. Much more than this freezes a tab. */
export const MOST_PIXELS = 16_000_000;

/**
 * A canvas whose pixels are to be read.
 * @param {number} width
 * @param {number} height
 */
export function scratchCanvas(width, height) {
  const canvas = html('canvas', { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { willReadFrequently: true }));
}

/**
 * Red, green, blue and alpha, each up to 255. What is no colour is grey.
 * @param {string} color as the API takes it: a CSS name, or hex digits with or without `#`
 */
export function channelsOf(color) {
  const pen = scratchCanvas(1, 1);
  for (const attempt of ['#999999', color, `#${color}`]) pen.fillStyle = attempt;
  pen.fillRect(0, 0, 1, 1);
  return [...pen.getImageData(0, 0, 1, 1).data];
}

/** @param {number[]} channels */
export function hexOf(channels) {
  return channels.map((channel) => channel.toString(16).padStart(2, '0')).join('');
}

/**
 * Goes by a PNG's header, so that nothing is decoded.
 * @param {Blob} picture
 */
export async function isSafeToShow(picture) {
  if (picture.type !== 'image/png') return true;
  const size = new DataView(await picture.slice(16, 24).arrayBuffer());
  return size.getUint32(0) * size.getUint32(4) <= MOST_PIXELS;
}

/**
 * Decodes a picture, and turns it upright.
 * @param {Blob} file
 */
export async function imageOf(file) {
  const image = html('img', { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    return image;
  } catch {
    throw new Problem('That is not a picture that this browser can read. Try a PNG or a JPEG.');
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/**
 * @param {number} width
 * @param {number} height
 * @param {number} longest
 */
export function shrunk(width, height, longest) {
  const scale = Math.min(1, longest / Math.max(width, height));
  return [width, height].map((side) => Math.max(1, Math.round(side * scale)));
}

/**
 * A canvas with a picture on it, reduced if need be.
 * @param {HTMLImageElement} image
 * @param {number} longest side
 */
export function reducedCopy(image, longest) {
  const [width, height] = shrunk(image.width, image.height, longest);
  const pen = scratchCanvas(width, height);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, 0, 0, width, height);
  return pen;
}
