// Small pieces that several pages use.
import { fill, html } from './dom.js';
import { icon } from './icons.js';

const COPIED_NOTICE_MS = 1500;

/**
 * A shell command with a button that copies it.
 * @param {string} text
 * @param {string} [label]
 */
export function command(text, label = 'Copy') {
  const code = html('code', { tabindex: 0 }, text);
  const button = html(
    'button',
    { type: 'button', 'aria-live': 'polite', onclick: copy },
    icon('copy'),
    label,
  );

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      fill(button, icon('check'), 'Copied');
    } catch {
      // Browsers keep the clipboard from pages that come over plain HTTP from another machine.
      getSelection()?.selectAllChildren(code);
      fill(button, 'Selected: copy it');
    }
    setTimeout(() => fill(button, icon('copy'), label), COPIED_NOTICE_MS);
  }

  return html('div', { class: 'command' }, code, button);
}

/**
 * The contents of a `dl` of figures.
 * @param {Record<string, string>} figures by their labels
 */
export function figureList(figures) {
  return Object.entries(figures).map(([label, value]) =>
    html('div', {}, html('dt', {}, label), html('dd', {}, value)),
  );
}

/**
 * A row of radio buttons or check boxes.
 * @param {string} label
 * @param {'radio' | 'checkbox'} type
 * @param {{value: string, title: string, picture?: Node}[]} options
 * @param {(value: string, isChecked: boolean) => void} pick
 */
export function chips(label, type, options, pick) {
  const inputs = options.map(({ value }) => html('input', { type, name: label, value }));
  for (const input of inputs) input.addEventListener('change', () => pick(input.value, input.checked));
  const labels = options.map(({ title, picture }, i) => html('label', {}, inputs[i], picture, title));
  const look = options.some(({ picture }) => picture) ? 'tiles' : type === 'radio' ? 'segments' : 'chips';
  return {
    element: html(
      'fieldset',
      { class: 'field wide' },
      html('legend', {}, label),
      html('div', { class: look }, ...labels),
    ),
    inputs,
    /** @param {string[]} values */
    check(values) {
      for (const input of inputs) input.checked = values.includes(input.value);
    },
  };
}

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function saveFile(blob, name) {
  const href = URL.createObjectURL(blob);
  html('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
