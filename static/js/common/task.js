// Slow work whose result is shown: it has a progress bar, and an older result never replaces a newer one.
import { Problem } from './api.js';

export class Task {
  #current = new AbortController();
  #host;
  #report;

  /**
   * @param {HTMLElement} host is marked busy while the work lasts
   * @param {(problem: Problem | null) => void} report is told how the latest run ended
   */
  constructor(host, report) {
    this.#host = host;
    this.#report = report;
  }

  cancel() {
    this.#current.abort();
    this.#host.removeAttribute('aria-busy');
  }

  /**
   * @template T
   * @param {(signal: AbortSignal) => Promise<T>} load must leave the page alone
   * @param {(result: T) => void} show is called unless a later run has begun
   * @param {() => void} [fail] is called instead if the work fails
   */
  async run(load, show, fail) {
    this.cancel();
    const { signal } = (this.#current = new AbortController());
    this.#host.setAttribute('aria-busy', 'true');
    try {
      const result = await load(signal);
      if (signal.aborted) return;
      this.#report(null);
      show(result);
    } catch (error) {
      if (signal.aborted) return;
      this.#report(error instanceof Problem ? error : new Problem(`Something went wrong: ${error}`));
      fail?.();
    } finally {
      if (!signal.aborted) this.#host.removeAttribute('aria-busy');
    }
  }
}

/**
 * A reporter that writes the problem, if there is one, in an element.
 * @param {HTMLElement} element
 * @returns {(problem: Problem | null) => void}
 */
export function reportIn(element) {
  return (problem) => (element.textContent = problem?.message ?? '');
}
