// The few controls that pick a maze to play, watch or race in. The studio has the rest.
import { applies, parameter, valueOf } from '../common/catalog.js';
import { fill } from '../common/dom.js';
import { fieldFor } from '../common/field.js';
import { amend, without } from '../common/recipe.js';
import { chips } from '../common/widgets.js';
import { titleOf } from '../common/words.js';
import { TWISTED_WRAPS } from './layout.js';

/** @typedef {import('../common/recipe.js').Recipe} Recipe */

/** Cells along the shorter side. */
const SIZES = { small: 7, medium: 12, large: 20 };

/** @type {Record<string, {title: string, on: Recipe}>} by the parameter that tells whether it is on */
const TWISTS = {
  rooms: { title: 'Dungeon', on: { rooms: '3', room_size: '2..4' } },
  keys: { title: 'Keys and doors', on: { keys: '2' } },
  treasures: { title: 'Treasure', on: { treasures: '3' } },
  braid: { title: 'Loops', on: { braid: '0.5' } },
  weave: { title: 'Bridges', on: { weave: '0.7' } },
  levels: { title: 'Two floors', on: { levels: '2' } },
  wrap: { title: 'Wrap round', on: { wrap: 'both' } },
};

/**
 * Measures that fill the screen with cells of a shape. They are even, so that any shape can wrap.
 * @param {string} shape
 * @param {number} [size]
 */
export function measures(shape, size = SIZES.medium) {
  if (shape === 'cube') return amend({}, { w: Math.round(size * 0.4) });
  /** @param {number} count */
  const even = (count) => `${2 * Math.round(count / 2)}`;
  const stretch = (matchMedia('(max-width: 600px)').matches ? 1 : 1.4) * (shape === 'triangle' ? 1.6 : 1);
  return amend(
    {},
    shape === 'polar' ? { rings: Math.round(size * 0.65) } : { w: even(size * stretch), h: even(size) },
  );
}

/**
 * @param {Recipe} recipe
 * @returns {[string, number] | undefined}
 */
function sizeOf(recipe) {
  const fits = (/** @type {Recipe} */ wanted) =>
    Object.keys(wanted).every((name) => wanted[name] === recipe[name]);
  return Object.entries(SIZES).find(([, size]) => fits(measures(valueOf(recipe, 'shape'), size)));
}

/**
 * Across a seam the corners are neighbours, which makes a maze trivial and leaves no room for doors.
 * @param {Recipe} after
 * @param {Recipe} [before]
 */
export function endsFor(after, before = after) {
  const wraps = (/** @type {Recipe} */ recipe) => valueOf(recipe, 'wrap') !== 'none';
  if (wraps(after)) return after.ends || after.start || after.finish ? {} : { ends: 'longest' };
  return wraps(before) && after.ends === 'longest' ? { ends: '' } : {};
}

/**
 * @param {HTMLElement} host
 * @param {import('../common/address.js').Address} address
 * @param {string[]} twistNames
 * @returns {(recipe: Recipe) => void} shows a recipe in the controls
 */
export function mountChooser(host, address, twistNames) {
  /** @param {import('../common/recipe.js').Changes} changes */
  const change = (changes) =>
    address.change({ ...changes, ...endsFor(address.after(changes), address.recipe) });
  /** @type {(shape: string, size?: number) => void} without a size, the measures that a link gave stay */
  const resize = (shape, size) =>
    change({
      shape,
      ...(size && measures(shape, size)),
      ...(shape !== 'square' && TWISTED_WRAPS.includes(address.recipe.wrap) && { wrap: 'both' }),
      ...without(['start', 'finish', 'root', 'crossings']),
    });
  const shape = fieldFor(parameter('shape'), (picked) =>
    resize(`${picked.shape}`, sizeOf(address.recipe)?.[1]),
  );
  const algorithm = fieldFor(parameter('algo'), change);
  const sizes = chips(
    'Size',
    'radio',
    Object.entries(SIZES).map(([name, size]) => ({ value: `${size}`, title: titleOf(name) })),
    (size) => resize(valueOf(address.recipe, 'shape'), Number(size)),
  );
  const twists = chips(
    'Twists',
    'checkbox',
    twistNames.map((value) => ({ value, title: TWISTS[value].title })),
    (name, isChecked) => change(isChecked ? TWISTS[name].on : without(Object.keys(TWISTS[name].on))),
  );
  const wrap = fieldFor(parameter('wrap'), change);
  fill(host, algorithm.element, shape.element, sizes.element, twists.element, wrap.element);

  return (recipe) => {
    shape.show(recipe);
    algorithm.show(recipe);
    wrap.show(recipe);
    wrap.element.hidden = !recipe.wrap;
    sizes.check([`${sizeOf(recipe)?.[1]}`]);
    twists.check(twistNames.filter((name) => valueOf(recipe, name) !== valueOf({}, name)));
    for (const input of twists.inputs) input.disabled = !applies(parameter(input.value), recipe);
  };
}
