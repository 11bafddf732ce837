// Shows the reply to an example: as a picture, as text, or as a file to save.
import { fill, html } from '../common/dom.js';
import { icon } from '../common/icons.js';
import { isSafeToShow } from '../common/pictures.js';
import { saveFile } from '../common/widgets.js';
import { counted } from '../common/words.js';

/** @typedef {{status: number, type: string, file?: Blob, saveAs?: string, text?: string, isCut?: boolean}} Reply */

/** A stream may have no end. */
const LONGEST_TEXT = 100_000;
const LINE_WIDTH = 56;

/**
 * A name under which to save a reply, unless it is fit for a terminal.
 * @param {string} url
 * @param {string} type
 */
export function fileNameFor(url, type) {
  const extension = /^(?:image|font|application(?=\/pdf))\/(\w+)/.exec(type)?.[1];
  const stem = /(\w+)(?:\.\w+)?\s*$/.exec(url.split('?')[0])?.[1] ?? 'reply';
  return extension && `${stem}.${extension}`;
}

/**
 * @param {Response} response
 * @returns {Promise<Reply>}
 */
export async function readReply(response) {
  const { status } = response;
  const [type] = (response.headers.get('Content-Type') ?? '').split(';');
  const name = fileNameFor(response.url, type);
  if (name) {
    const file = await response.blob();
    const isShown = type.startsWith('image/') && (await isSafeToShow(file));
    return { status, type, file, saveAs: isShown ? undefined : name };
  }
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let text = '';
  while (reader && text.length <= LONGEST_TEXT) {
    const { done, value } = await reader.read();
    if (done) return { status, type, text };
    text += value;
  }
  await reader?.cancel();
  return { status, type, text: text.slice(0, LONGEST_TEXT), isCut: Boolean(reader) };
}

/**
 * JSON with a line for each member, except that a list of plain values, such as a path, stays together.
 * @param {unknown} value
 * @returns {string}
 */
function layOut(value, indent = '') {
  const flat = JSON.stringify(value);
  if (typeof value !== 'object' || !value || flat.length <= LINE_WIDTH) return flat;
  const isList = Array.isArray(value);
  if (isList && !/\{|\[\[\[/.test(flat)) return flat;
  const inner = `${indent}  `;
  const lines = Object.entries(value).map(
    ([key, member]) => inner + (isList ? '' : `${JSON.stringify(key)}: `) + layOut(member, inner),
  );
  return `${flat[0]}\n${lines.join(',\n')}\n${indent}${flat.at(-1)}`;
}

/** @param {Reply} reply */
function contentOf({ type, file, saveAs, text = '', isCut }) {
  if (file && saveAs) {
    return html(
      'button',
      { type: 'button', onclick: () => saveFile(file, saveAs) },
      icon('download'),
      `Save ${saveAs}`,
    );
  }
  if (file) {
    const image = html('img', { src: URL.createObjectURL(file), alt: 'The picture in the reply' });
    image.addEventListener('load', () => URL.revokeObjectURL(image.src));
    return image;
  }
  const isJson = /[/+]json$/.test(type) && !isCut;
  return html('pre', { class: isJson && 'wraps', tabindex: 0 }, isJson ? layOut(JSON.parse(text)) : text);
}

/**
 * @param {HTMLElement} host
 * @param {Reply} reply
 */
export function showReply(host, reply) {
  const { status, type, file, text = '', isCut } = reply;
  const size = `${isCut ? 'the first ' : ''}${counted((file ?? new Blob([text])).size, 'byte')}`;
  const verdict = html('b', { class: status < 400 ? 'good' : 'bad' }, `${status}`);
  fill(host, html('p', { class: 'hint' }, verdict, ` ${type}, ${size}`), contentOf(reply));
}
