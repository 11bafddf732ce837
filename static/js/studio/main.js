// The Studio page.
import { parameter, valueOf } from '../common/catalog.js';
import { byId, fill, html, isTyping } from '../common/dom.js';
import { listOf, without } from '../common/recipe.js';
import { Task } from '../common/task.js';
import { chips } from '../common/widgets.js';
import { titleOf } from '../common/words.js';
import { Book } from './book.js';
import { Desk } from './desk.js';
import { Exporter } from './export.js';
import { listenForFiles } from './intake.js';
import { maskOfName, maskOfPicture, maskOfRecipe, maskText } from './mask.js';
import { Painter } from './painter.js';
import { Panel } from './panel.js';
import { Photo } from './photo.js';
import { loadPreview, showPreview } from './preview.js';
import { startingPoints } from './starts.js';
import { Subject } from './subject.js';

/** @typedef {import('../common/api.js').Problem} Problem */

const desk = new Desk(show, { w: '28', h: '20' });
const panel = new Panel(change, { mask: byId('mask-tools') });
const exporter = new Exporter(() => desk.subject, change);
const painter = new Painter();
const book = new Book(() => desk.subject);
const photo = new Photo();
const drawing = new Task(byId('stage'), complain);
const reading = new Task(byId('table'), refuse);
const overlays = chips(
  'Show',
  'checkbox',
  // A search's order is for the Watch page: no picture shows it.
  (parameter('show').choices ?? [])
    .filter((value) => value !== 'searched')
    .map((value) => ({ value, title: titleOf(value) })),
  (name, isChecked) => change({ show: withOverlay(name, isChecked) }),
);

/** @param {Subject} shown */
function show(shown) {
  const { recipe } = shown;
  reading.cancel();
  refuse(null);
  panel.show(shown);
  exporter.show(shown);
  overlays.check(listOf(recipe.show));
  const needs = {
    items: recipe.keys ?? recipe.treasures ?? recipe.spawns,
    root: recipe.directed,
    route: recipe.route,
  };
  for (const [name, need] of Object.entries(needs)) {
    const input = overlays.inputs.find(({ value }) => value === name);
    input?.parentElement?.toggleAttribute('hidden', !need && !shown.file && !input.checked);
  }
  byId('file-name').textContent = shown.file?.name ?? '';
  byId('file-bar').hidden = !shown.file;
  for (const id of ['recipe-bar', 'name-form']) byId(id).hidden = Boolean(shown.file);
  drawing.run(
    (signal) => loadPreview(shown, signal),
    (preview) => {
      showPreview(recipe, preview);
      exporter.sample(shown, preview.analysis?.cells ?? Infinity);
    },
  );
}

/**
 * @param {string} name
 * @param {boolean} isShown
 */
function withOverlay(name, isShown) {
  const others = listOf(desk.subject.recipe.show).filter((other) => other !== name);
  return (isShown ? [...others, name] : others).join();
}

/** @param {import('../common/recipe.js').Changes} changes */
function change(changes) {
  const next = desk.after(changes);
  // Asking for keys is asking to see them, and a format that cannot hold the new maze gives way.
  const placesItems = changes.keys || changes.treasures || changes.spawns;
  desk.change({
    ...changes,
    ...(placesItems && { show: withOverlay('items', true) }),
    ...(!next.fits(next.format) && { fmt: '' }),
  });
}

/** @param {Problem | null} problem */
function complain(problem) {
  const param = problem?.param;
  const isBesideControl = panel.complain(problem);
  const canRemove = param && !isBesideControl && Object.hasOwn(desk.subject.recipe, param);
  const remedy = canRemove && html('button', { onclick: () => change({ [param]: '' }) }, `Remove ${param}`);
  fill(byId('problem'), problem?.message, remedy);
  byId('stage').classList.toggle('stale', Boolean(problem));
  if (problem && !isBesideControl && !isTyping()) byId('problem').scrollIntoView({ block: 'nearest' });
}

/**
 * Says why a file was not taken. What was on the desk is still there.
 * @param {Problem | null} problem
 */
function refuse(problem) {
  fill(byId('refusal'), problem?.message);
  if (problem) scrollTo(0, 0);
}

/**
 * @param {import('./mask.js').Mask} mask
 * @param {import('../common/recipe.js').Changes} [changes] to make with it, such as a size to stretch it to
 */
function useMask(mask, changes) {
  desk.close();
  const outdated = without(['w', 'h', 'text', 'invert', 'route', 'start', 'finish', 'root']);
  change({ mask: maskText(mask), ...outdated, ...changes });
}

/** @param {SubmitEvent} event */
function spellName(event) {
  event.preventDefault();
  const { recipe } = desk.address;
  reading.run(
    async () => maskOfName(byId('name', HTMLInputElement).value.trim()),
    (mask) => {
      // Other grids take their size from the mask.
      const size = recipe.shape === 'polar' && {
        rings: Math.ceil(Math.hypot(mask.length, mask[0].length) / 2),
      };
      useMask(mask, { ...size, connect: 'true', aspect: 'true', hole_color: valueOf(recipe, 'bg') });
    },
  );
}

/** @param {import('./starts.js').Start} start */
function startFrom({ recipe, sections }) {
  desk.close();
  desk.address.reset(recipe);
  if (sections) book.open(sections);
}

function paint() {
  reading.run(
    (signal) => maskOfRecipe(desk.address.recipe, signal),
    ({ mask, size }) => painter.open(mask, (painted) => useMask(painted, size)),
  );
}

/** @param {File} file is opened only if it can be read, or the visitor insists */
function solve(file) {
  const subject = Subject.solving(file);
  const open = () => {
    desk.open(subject);
    scrollTo(0, 0);
  };
  reading.run(
    (signal) => subject.fetch('/analyze', { fmt: 'json', show: '' }, signal),
    open,
    () => {
      // A picture with no square cells has no figures, but it may still have a way through.
      if (file.type.startsWith('image/')) {
        refuse(null);
        photo.open(file);
        return;
      }
      byId('refusal').prepend(html('b', {}, html('bdi', {}, file.name), ' could not be read as a maze.'));
      byId('refusal').append(html('button', { onclick: open }, 'Choose how to read it'));
    },
  );
}

byId('overlays').append(overlays.element);
fill(byId('starts'), ...startingPoints(startFrom));
byId('name-form').addEventListener('submit', spellName);
byId('open-book').addEventListener('click', () => book.open());
byId('open-photo').addEventListener('click', () => photo.open());
byId('shuffle').addEventListener('click', () => desk.address.reseed());
byId('reset').addEventListener('click', () => desk.reset());
byId('paint').addEventListener('click', paint);
byId('close-file').addEventListener('click', () => desk.close());
listenForFiles(solve, (file) => reading.run(() => maskOfPicture(file), useMask));
desk.start();
if (location.hash === '#solve-a-photo') photo.open();
