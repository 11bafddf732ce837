// Taking the maze away: as a file in any format that can hold it, as a book, or as a curl command.
import { catalog, parameter } from '../common/catalog.js';
import { byId, fill, html } from '../common/dom.js';
import { fieldFor } from '../common/field.js';
import { amend } from '../common/recipe.js';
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
  /** @type {import('../common/recipe.js').Recipe} */
  #book = {};
  /** The paper is in the recipe, since a book and a single page share it. Each has a field for it. */
  #papers;

  /**
   * @param {() => Subject} current
   * @param {import('../common/field.js').Change} change
   */
  constructor(current, change) {
    this.#format.addEventListener('change', () => change({ fmt: this.#format.value }));
    const saving = new Task(byId('export'), reportIn(byId('export-problem')));
    byId('download').addEventListener('click', () => {
      const subject = current();
      download(saving, subject, subject.route, { fmt: subject.format.name }, subject.filename);
    });

    const binding = new Task(byId('book'), reportIn(byId('book-problem')));
    this.#papers = ['page', 'book-page'].map((id) => fieldFor(parameter('page'), change, id));
    this.#format.after(this.#papers[0].element);
    byId('book-fields').append(this.#papers[1].element);
    for (const name of ['count', 'answers']) {
      const field = fieldFor(parameter(name), (changes) => (this.#book = amend(this.#book, changes)));
      field.show(this.#book);
      byId('book-fields').append(field.element);
    }
    byId('download-book').addEventListener('click', () => {
      // The answers have pages of their own.
      const show = current()
        .recipe.show?.replace(/solution,?/, '')
        .replace(/,$/, '');
      download(binding, current(), '/book', { ...this.#book, fmt: '', show }, 'mazes.pdf');
    });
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
    for (const paper of this.#papers) paper.show(subject.recipe);
    this.#papers[0].element.hidden = !parameter('page').when.fmt.includes(chosen.name);
    byId('tileset').hidden = !TILED_FORMATS.includes(chosen.name);
    byId('book').hidden = Boolean(subject.file);
    fill(byId('curl'), command(subject.curl, 'Copy as curl'));
    this.#sampling.cancel();
  }

  /**
   * Shows what a text format looks like, if the maze is small enough to read.
   * @param {Subject} subject
   * @param {number} cells
   */
  sample(subject, cells) {
    const { name, picture } = subject.format;
    this.#sample.hidden = true;
    byId('export-problem').textContent = '';
    if (picture || cells > MOST_SAMPLED_CELLS) return;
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

/**
 * Fetches before saving, so that a refusal is shown and not saved.
 * @param {Task} task
 * @param {Subject} subject
 * @param {string} route
 * @param {import('../common/recipe.js').Changes} changes
 * @param {string} name
 */
function download(task, subject, route, changes, name) {
  task.run(
    async (signal) => (await subject.fetch(route, changes, signal)).blob(),
    (blob) => saveFile(blob, name),
  );
}
