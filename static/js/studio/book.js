// Composes a book for `POST /book`, and shows its pages. The design on the desk is every section's default.
import { request } from '../common/api.js';
import { applies, only, parameter } from '../common/catalog.js';
import { byId, fill, html } from '../common/dom.js';
import { fieldFor } from '../common/field.js';
import { amend, listOf, urlOf } from '../common/recipe.js';
import { Task, reportIn } from '../common/task.js';
import { saveFile } from '../common/widgets.js';

/**
 * @typedef {import('../common/recipe.js').Recipe} Recipe
 * @typedef {{pages: Recipe, sections: Recipe[]}} Draft
 */

const PAGE_FIELDS = ['title', 'page', 'gutter', 'footer', 'answers', 'answers_per_page'];
const SECTION_FIELDS = ['title', 'count', 'per_page', 'shape', 'w', 'h', 'rings', 'difficulty', 'keys'];
/** These give the answer away, and the answers have pages of their own. */
const SPOILERS = ['solution', 'route'];
const PREVIEW_DPI = 96;
/** A draft is too long for the address, so the tab keeps it through a reload. */
const STORAGE_KEY = 'book';
/** @type {Draft} */
const BLANK = { pages: { title: 'A book of mazes' }, sections: [{}] };

/**
 * A parameter as a book takes it: a size may be a range such as 8..20, and a page holds only some counts.
 * @param {string} name
 * @returns {import('../common/catalog.js').Parameter}
 */
function bookParameter(name) {
  const known = parameter(name);
  if (name.endsWith('per_page'))
    return {
      ...known,
      type: 'choice',
      choices: ['1', '2', '4', '6', '9'],
      default: known.default?.toString(),
    };
  return known.in_series === 'range' ? { ...known, type: 'text' } : known;
}

/** @type {(known: import('../common/catalog.js').Parameter, design: Recipe, section: Recipe) => boolean} */
const suits = (known, design, section) => applies(known, { ...design, ...section, fmt: 'pdf' });

export class Book {
  /** @type {Draft} */
  #draft = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? JSON.stringify(BLANK));
  #page = 1;
  #pageCount = 1;
  #previewing = new Task(byId('book-preview'), reportIn(byId('book-problem')));
  #current;

  /** @param {() => import('./subject.js').Subject} current */
  constructor(current) {
    this.#current = current;
    byId('add-section').addEventListener('click', () => {
      this.#arrange([...this.#draft.sections, {}]);
      byId('sections').lastElementChild?.querySelector('input')?.focus();
    });
    byId('page-before').addEventListener('click', () => this.#preview(this.#page - 1));
    byId('page-after').addEventListener('click', () => this.#preview(this.#page + 1));
    const binding = new Task(byId('book'), reportIn(byId('book-problem')));
    byId('download-book').addEventListener('click', () =>
      binding.run(
        async (signal) => (await this.#fetch({}, signal)).blob(),
        (blob) => saveFile(blob, 'mazes.pdf'),
      ),
    );
  }

  /** @param {Recipe[]} [sections] to begin with, unless the visitor has composed some */
  open(sections) {
    const isBlank = JSON.stringify(this.#draft.sections) === JSON.stringify(BLANK.sections);
    const fields = this.#fields(
      PAGE_FIELDS,
      'book',
      this.#draft.pages,
      (pages) => (this.#draft.pages = pages),
    );
    fill(byId('book-fields'), ...fields);
    this.#page = 1;
    this.#arrange(sections && isBlank ? [...sections] : this.#draft.sections);
    byId('book', HTMLDialogElement).showModal();
  }

  /** The design, as a book can take it. */
  get #design() {
    const subject = this.#current();
    const show = listOf(subject.recipe.show).filter((overlay) => !SPOILERS.includes(overlay));
    return amend(subject.recipeFor('/book', { fmt: 'pdf', show: show.join() }), {
      fmt: '',
      title: '',
      dpi: '',
    });
  }

  /**
   * Fields that edit one part of the draft. One that is left alone follows the design.
   * @param {string[]} names
   * @param {string} id
   * @param {Recipe} values
   * @param {(values: Recipe) => void} store
   */
  #fields(names, id, values, store) {
    const design = this.#design;
    /** @type {import('../common/field.js').Change} */
    const change = (changes) => {
      values = amend(values, changes);
      store(
        Object.fromEntries(Object.entries(values).filter(([name]) => suits(parameter(name), design, values))),
      );
      show();
      this.#revise();
    };
    const fields = names.map((name) => {
      const known = bookParameter(name);
      return fieldFor({ ...known, default: design[name] ?? known.default }, change, `${id}-${name}`);
    });
    const show = () => {
      for (const field of fields) {
        field.element.hidden = !suits(field.parameter, design, values);
        field.show(values);
      }
    };
    show();
    return fields.map(({ element }) => element);
  }

  /** @param {Recipe[]} sections */
  #arrange(sections) {
    this.#draft.sections = sections;
    const editors = sections.map((section, i) => {
      const remove = () => this.#arrange(sections.filter((_, other) => other !== i));
      const fields = this.#fields(
        SECTION_FIELDS,
        `section-${i + 1}`,
        section,
        (next) => (sections[i] = next),
      );
      return html(
        'section',
        { 'aria-label': `Section ${i + 1}` },
        html(
          'div',
          { class: 'bar' },
          html('h3', {}, `Section ${i + 1}`),
          html('button', { class: 'quiet', onclick: remove }, 'Remove'),
        ),
        html('div', { class: 'fields' }, ...fields),
      );
    });
    fill(byId('sections'), ...editors);
    this.#revise();
  }

  #revise() {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(this.#draft));
    this.#preview(this.#page);
  }

  /**
   * @param {import('../common/recipe.js').Changes} query
   * @param {AbortSignal} signal
   */
  #fetch(query, signal) {
    const { pages, sections } = this.#draft;
    const design = this.#design;
    // The server refuses a default that no section can use.
    const defaults = only(design, (known) => sections.some((section) => suits(known, design, section)));
    const body = JSON.stringify({ ...defaults, ...pages, sections });
    return request(urlOf('/book', {}, query), { signal, body });
  }

  /** @param {number} page */
  #preview(page) {
    this.#page = Math.max(1, Math.min(page, this.#pageCount));
    /** @type {(preview: number, signal: AbortSignal) => Promise<{picture: Blob, shown: number, count: number}>} */
    const load = async (preview, signal) => {
      const reply = await this.#fetch({ preview, dpi: PREVIEW_DPI }, signal);
      return { picture: await reply.blob(), shown: preview, count: Number(reply.headers.get('Maze-Pages')) };
    };
    this.#previewing.run(
      // An edit may have left the book shorter than the page in view.
      (signal) =>
        load(this.#page, signal).catch((problem) =>
          problem.param === 'preview' ? load(1, signal) : Promise.reject(problem),
        ),
      ({ picture, shown, count }) => {
        [this.#page, this.#pageCount] = [shown, count];
        const image = byId('book-page', HTMLImageElement);
        URL.revokeObjectURL(image.src);
        Object.assign(image, { src: URL.createObjectURL(picture), alt: `Page ${shown}`, hidden: false });
        byId('page-number').textContent = `${shown} of ${count}`;
      },
    );
  }
}
