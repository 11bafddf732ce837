// Taking the maze away: as a file in any format that can hold it, or as a curl command.
import { catalog, parameter } from '../common/catalog.js';
import { byId, fill, html } from '../common/dom.js';
import { fieldFor } from '../common/field.js';
import { urlOf } from '../common/recipe.js';
import { Task, reportIn } from '../common/task.js';
import { command, saveFile } from '../common/widgets.js';

/** @typedef {import('./subject.js').Subject} Subject */

const MOST_SAMPLED_CELLS = 2500;
const LONGEST_SAMPLE = 20_000;
/** These maps name a tileset, which must lie beside them. */
const TILED_FORMATS = ['tmj', 'tmx'];

export class Exporter {
  #format = byId('format', HTMLSelectElement);
  #sample = byId('sample');
  #sampling = new Task(byId('export'), reportIn(byId('export-problem')));
  #paper;

  /**
   * @param {() => Subject} current
   * @param {import('../common/field.js').Change} change
   */
  constructor(current, change) {
    this.#format.addEventListener('change', () => change({ fmt: this.#format.value }));
    const saving = new Task(byId('export'), reportIn(byId('export-problem')));
    byId('download').addEventListener('click', () => {
      const subject = current();
      // Fetching before saving lets a refusal be shown and not saved.
      saving.run(
        async (signal) => (await subject.fetch(subject.route, { fmt: subject.format.name }, signal)).blob(),
        (blob) => saveFile(blob, subject.filename),
      );
    });
    this.#paper = fieldFor(parameter('page'), change);
    this.#format.after(this.#paper.element);
  }

  /** @param {Subject} subject */
  show(subject) {
    const { format: chosen } = subject;
    const offered = catalog.formats.filter((format) => subject.fits(format) || format === chosen);
    offered.sort((a, b) => Number(b.picture) - Number(a.picture));
    fill(
      this.#format,
      ...offered.map(({ name }) => html('option', { selected: name === chosen.name }, name)),
    );
    byId('format-hint').textContent = chosen.summary;
    this.#paper.show(subject.recipe);
    this.#paper.element.hidden = !parameter('page').when.fmt.includes(chosen.name);
    byId('tileset').hidden = !TILED_FORMATS.includes(chosen.name);
    const { autotile, tile_size } = subject.recipe;
    byId('tileset', HTMLAnchorElement).href = urlOf('/tiles.png', {}, { autotile, tile_size });
    byId('book-box').hidden = Boolean(subject.file);
    fill(byId('curl'), command(subject.curl, 'Copy as curl'));
    this.#sampling.cancel();
  }

  /**
   * Shows what a text format looks like, if the maze is small enough to read.
   * @param {Subject} subject
   * @param {number} cells
   */
  sample(subject, cells) {
    const { name } = subject.format;
    this.#sample.hidden = true;
    byId('export-problem').textContent = '';
    if (!subject.isText || cells > MOST_SAMPLED_CELLS) return;
    this.#sampling.run(
      async (signal) => (await subject.fetch(subject.route, { fmt: name }, signal)).text(),
      (text) => {
        this.#sample.textContent = text.length > LONGEST_SAMPLE ? `${text.slice(0, LONGEST_SAMPLE)}…` : text;
        this.#sample.classList.toggle('wraps', /^[{<]/.test(text));
        this.#sample.hidden = false;
      },
    );
  }
}
