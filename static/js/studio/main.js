// The Studio page.
import { Address } from '../common/address.js';
import { catalog, parameter, valueOf } from '../common/catalog.js';
import { byId, fill, html } from '../common/dom.js';
import { amend, listOf } from '../common/recipe.js';
import { Task } from '../common/task.js';
import { chips } from '../common/widgets.js';
import { titleOf } from '../common/words.js';
import { Exporter } from './export.js';
import { listenForFiles } from './intake.js';
import { LONGEST_SIDE, makeMask, maskOfPicture, maskText } from './mask.js';
import { Painter } from './painter.js';
import { Panel } from './panel.js';
import { loadPreview, showPreview } from './preview.js';
import { Subject } from './subject.js';

/** @typedef {import('../common/recipe.js').Recipe} Recipe */

const address = new Address(show, { w: '28', h: '20' });
const panel = new Panel(byId('panel'), change, { mask: byId('mask-tools') });
const exporter = new Exporter(() => subject, change);
const painter = new Painter(useMask);
const drawing = new Task(byId('stage'), complain);
const overlays = chips(
  'Show',
  'checkbox',
  (parameter('show').choices ?? []).map((value) => ({ value, title: titleOf(value) })),
  (name, isChecked) => change({ show: withOverlay(name, isChecked) }),
);
let subject = new Subject({});

/** @param {Recipe} recipe */
function show(recipe) {
  const shown = (subject = new Subject(recipe, subject.file));
  panel.show(shown);
  exporter.show(shown);
  overlays.check(listOf(recipe.show));
  const needs = { items: recipe.keys ?? recipe.treasures, root: recipe.directed };
  for (const [name, need] of Object.entries(needs)) {
    const input = overlays.inputs.find(({ value }) => value === name);
    input?.parentElement?.toggleAttribute('hidden', !need && !shown.file && !input.checked);
  }
  byId('file-name').textContent = shown.file?.name ?? '';
  byId('file-bar').hidden = !shown.file;
  byId('recipe-bar').hidden = Boolean(shown.file);
  drawing.run(
    (signal) => loadPreview(shown, signal),
    (preview) => {
      showPreview(preview);
      exporter.sample(shown, preview.analysis.cells);
    },
  );
}

/**
 * @param {string} name
 * @param {boolean} isShown
 */
function withOverlay(name, isShown) {
  const others = listOf(address.recipe.show).filter((other) => other !== name);
  return (isShown ? [...others, name] : others).join();
}

/** @param {import('../common/recipe.js').Changes} changes */
function change(changes) {
  const next = new Subject(amend(address.recipe, changes), subject.file);
  // Asking for keys is asking to see them, and a format that cannot hold the new maze gives way.
  const placesItems = changes.keys || changes.treasures;
  address.change({
    ...changes,
    ...(placesItems && { show: withOverlay('items', true) }),
    ...(!next.fits(next.format) && { fmt: '' }),
  });
}

/** @param {import('../common/api.js').Problem | null} problem */
function complain(problem) {
  const param = problem?.param;
  const isBesideControl = panel.complain(problem);
  const canRemove = param && !isBesideControl && Object.hasOwn(address.recipe, param);
  const remedy = canRemove && html('button', { onclick: () => change({ [param]: '' }) }, `Remove ${param}`);
  fill(byId('problem'), problem?.message, remedy);
  byId('stage').classList.toggle('stale', Boolean(problem));
}

/** @param {import('./mask.js').Mask} mask */
function useMask(mask) {
  subject = new Subject(address.recipe);
  change({ mask: maskText(mask), w: '', h: '', text: '', invert: '', start: '', finish: '', root: '' });
}

/** Starts from the painted mask if there is one, and else from a full grid of the present size. */
function paint() {
  const { recipe } = address;
  const rows = /^[.x/]+$/.test(recipe.mask ?? '') ? recipe.mask.split('/') : undefined;
  const wanted = rows
    ? [rows[0].length, rows.length]
    : [valueOf(recipe, 'w'), recipe.h ?? valueOf(recipe, 'w')];
  const [width, height] = wanted.map((side) => Math.max(1, Math.min(Number(side) || 1, LONGEST_SIDE)));
  painter.open(makeMask(width, height, (x, y) => !rows || rows[y][x] === '.'));
}

/** @param {File} [file] a maze to solve, or nothing to go back to the recipe */
function open(file) {
  subject = new Subject(address.recipe, file);
  // What was done to the last maze must not be done to this one.
  const reshaping = catalog.parameters.filter(({ group }) =>
    ['change', 'ends', 'items', 'input'].includes(group),
  );
  const cleared = Object.fromEntries(reshaping.map(({ name }) => [name, '']));
  address.change(file ? { ...cleared, show: 'solution' } : cleared);
}

byId('overlays').append(overlays.element);
byId('shuffle').addEventListener('click', () => address.reseed());
byId('reset').addEventListener('click', () => address.reset());
byId('paint').addEventListener('click', paint);
byId('close-file').addEventListener('click', () => open());
listenForFiles(open, (file) => drawing.run(() => maskOfPicture(file), useMask));
address.start();
