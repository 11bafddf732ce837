// Who is in the arena, kept up to date, and which of them are to race.
import { requestJson } from '../common/api.js';
import { catalog } from '../common/catalog.js';
import { html } from '../common/dom.js';
import { titleOf } from '../common/words.js';

const REFRESH_MS = 2000;
/** How many --lane-N colours the style sheet has. */
const LANES = 8;

/** @param {string} name */
function isBuiltIn(name) {
  return catalog.solvers.some((solver) => solver.name === name);
}

/** @param {string} name */
export function nameOf(name) {
  return isBuiltIn(name) ? titleOf(name) : name;
}

export class Roster {
  /** @type {Map<string, {row: HTMLElement, box: HTMLInputElement}>} */
  #rows = new Map();
  /** @type {Map<string, number>} kept when a solver leaves, since it may still be in a ranking */
  #lanes = new Map();
  #host;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
  }

  get chosen() {
    return [...this.#rows].filter(([, { box }]) => box.checked).map(([name]) => name);
  }

  /** @param {string} name */
  colorOf(name) {
    const lane = this.#lanes.get(name) ?? this.#lanes.size;
    this.#lanes.set(name, lane);
    // Past the palette, the golden angle keeps each new hue far from the others.
    return lane < LANES ? `var(--lane-${lane})` : `oklch(0.65 0.16 ${(lane * 137.5) % 360})`;
  }

  /** Asks who is there, now and from now on. */
  async watch() {
    try {
      if (!document.hidden || !this.#rows.size) this.#show(await requestJson('/solvers/'));
    } catch {
      // The list stays as it was, and a race will say what is wrong.
    }
    setTimeout(() => this.watch(), REFRESH_MS);
  }

  /** @param {string[]} names */
  #show(names) {
    for (const [name, { row }] of this.#rows) {
      if (names.includes(name)) continue;
      row.remove();
      this.#rows.delete(name);
    }
    for (const name of names.filter((listed) => !this.#rows.has(listed))) {
      const box = html('input', { type: 'checkbox', checked: true });
      const origin = html('small', {}, isBuiltIn(name) ? 'built in' : 'connected');
      const row = html('li', {}, html('label', {}, box, html('bdi', {}, nameOf(name)), origin));
      row.style.setProperty('--lane', this.colorOf(name));
      this.#rows.set(name, { row, box });
      this.#host.append(row);
    }
  }
}
