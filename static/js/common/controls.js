// An input for each type of parameter in the catalog.
import { entriesOf } from './catalog.js';
import { html } from './dom.js';
import { channelsOf, hexOf } from './pictures.js';
import { isOn } from './recipe.js';
import { titleOf } from './words.js';

/**
 * @typedef {import('./catalog.js').Parameter} Parameter
 * @typedef {object} Control
 * @property {HTMLInputElement | HTMLSelectElement} input takes the label
 * @property {Node[]} [extras] stand beside it
 * @property {(value: string | undefined, usual?: Parameter['default']) => void} show `usual` is the default now
 * @typedef {(parameter: Parameter, set: (value: string) => void) => Control} Maker
 */

const PAUSE_IN_TYPING_MS = 200;
const OWN_SIZE = '6x9in';

/** Numbers the lists of suggestions, since a parameter may have several fields. */
let lists = 0;

/** @type {Record<string, string>} */
const PLACEHOLDERS = {
  position: 'x,y',
  positions: 'x,y;x,y',
  numbers: '0.6,0.6',
  integer: 'auto',
  range: 'auto',
  integers: '0,1',
  color: 'auto',
};

/**
 * Reports an input's value once it has rested, or at once when it is committed.
 * @param {HTMLInputElement} input
 * @param {(value: string) => void} set
 * @returns {(value: string) => void} shows a value, unless that would undo an edit that is not yet reported
 */
function follow(input, set) {
  let timer = 0;
  const report = () => {
    if (!timer) return;
    clearTimeout(timer);
    timer = 0;
    set(input.value);
  };
  input.addEventListener('input', () => {
    clearTimeout(timer);
    timer = window.setTimeout(report, PAUSE_IN_TYPING_MS);
  });
  input.addEventListener('change', report);
  return (value) => {
    if (!timer && input.value !== value) input.value = value;
  };
}

/** @type {Maker} */
function textControl({ name, type, choices, units, minimum, default: first }, set) {
  const list =
    choices &&
    html('datalist', { id: `choices-${++lists}` }, ...choices.map((value) => html('option', { value })));
  const input = html('input', {
    ...(type === 'integer' && !units ? { type: 'number', min: minimum } : { type: 'text', list: list?.id }),
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: 'false',
  });
  const show = follow(input, set);
  return {
    input,
    extras: list ? [list] : [],
    show(value, usual = first) {
      input.placeholder = `${usual ?? PLACEHOLDERS[type] ?? ''}`;
      // An emptied seed is replaced at once, which must not get in the way of typing the next.
      if (name !== 'seed' || input.value || !input.matches(':focus')) show(value ?? '');
    },
  };
}

/** @type {Maker} */
function colorControl(parameter, set) {
  const text = textControl(parameter, set);
  const swatch = html('input', { type: 'color', 'aria-label': `Pick a colour: ${titleOf(parameter.name)}` });
  const showSwatch = follow(swatch, (value) => set(value.slice(1)));
  return {
    input: text.input,
    extras: [swatch],
    show(value) {
      const [red, green, blue, alpha] = channelsOf(value ?? `${parameter.default ?? ''}`);
      showSwatch(alpha ? `#${hexOf([red, green, blue])}` : '#ffffff');
      text.show(value);
    },
  };
}

/** @type {Maker} */
function sliderControl({ minimum, maximum, default: usual }, set) {
  const input = html('input', { type: 'range', min: minimum, max: maximum, step: 0.01 });
  const readout = html('span', { class: 'readout', 'aria-hidden': 'true' });
  const show = follow(input, (value) => set(Number(value) === usual ? '' : value));
  input.addEventListener('input', () => (readout.textContent = input.value));
  return {
    input,
    extras: [readout],
    show: (value) => show((readout.textContent = `${value ?? usual ?? 0}`)),
  };
}

/** @type {Maker} */
function selectControl({ name, choices = [], default: usual }, set) {
  const isFormat = name === 'fmt' || name === 'in';
  const options = choices.map((value) => {
    const title = entriesOf(name).find((entry) => entry.name === value)?.summary;
    return html('option', { value, title }, isFormat ? value : titleOf(value));
  });
  const input = html('select', {}, usual === undefined && html('option', { value: '' }, '—'), ...options);
  input.addEventListener('change', () => set(input.value === usual ? '' : input.value));
  return {
    input,
    show(value, now = usual) {
      usual = now;
      input.value = `${value ?? usual ?? ''}`;
    },
  };
}

/**
 * A choice of named sizes, and a field for any other.
 * @type {Maker}
 */
function sizeControl(parameter, set) {
  const { name, choices = [] } = parameter;
  const select = selectControl(parameter, set);
  const own = textControl({ ...parameter, choices: undefined }, set);
  select.input.append(html('option', { value: OWN_SIZE }, 'Other'));
  own.input.ariaLabel = `${titleOf(name)} size`;
  return {
    input: select.input,
    extras: [own.input],
    show(value) {
      const isNamed = choices.includes(`${value ?? parameter.default}`);
      select.show(isNamed ? value : OWN_SIZE);
      own.input.hidden = isNamed && !own.input.matches(':focus');
      own.show(value);
    },
  };
}

/** @type {Maker} */
function switchControl({ default: usual = true }, set) {
  const input = html('input', { type: 'checkbox', role: 'switch' });
  input.addEventListener('change', () => set(input.checked === usual ? '' : `${input.checked}`));
  return { input, show: (value) => (input.checked = isOn(value ?? `${usual}`)) };
}

/** @type {Record<string, Maker>} */
const MAKERS = { boolean: switchControl, choice: selectControl, color: colorControl, number: sliderControl };

/** @type {Maker} */
export function controlFor(parameter, set) {
  if (parameter.type === 'choice' && parameter.units) return sizeControl(parameter, set);
  return (MAKERS[parameter.type] ?? textControl)(parameter, set);
}
