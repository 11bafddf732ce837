// Requests to the public API, which is where every maze comes from.

/** An analysis lists every dead end. Beyond this, parsing it would freeze the page. */
const MOST_ANALYSIS_BYTES = 8_000_000;

/** A request that failed, in words fit to show. */
export class Problem extends Error {
  /**
   * @param {string} detail
   * @param {string} [param] the parameter at fault
   */
  constructor(detail, param) {
    super(detail);
    this.param = param;
  }
}

/**
 * @param {string} url
 * @param {{signal?: AbortSignal, body?: BodyInit}} [options] a body makes it a POST
 */
export async function request(url, { signal, body } = {}) {
  const response = await fetch(url, { method: body === undefined ? 'GET' : 'POST', body, signal }).catch(
    () => {
      throw new Problem('The server did not answer. Is mazed still running?');
    },
  );
  if (response.ok) return response;
  const { detail, param, line } = await response.json().catch(() => ({}));
  const place = line && !/\bline \d/i.test(detail) ? ` (line ${line})` : '';
  throw new Problem(detail ? detail + place : `The server answered with status ${response.status}.`, param);
}

/**
 * @param {Parameters<typeof request>} what
 * @returns {Promise<any>}
 */
export async function requestJson(...what) {
  return (await request(...what)).json();
}

/**
 * @param {Response} response from `/analyze`
 * @returns {Promise<Analysis | undefined>} nothing for a maze of millions of cells
 */
export async function readAnalysis(response) {
  const body = await response.blob();
  return body.size > MOST_ANALYSIS_BYTES ? undefined : JSON.parse(await body.text());
}

/**
 * @typedef {number[]} Position
 * @typedef {object} Analysis
 * @property {number} cells
 * @property {number} loops
 * @property {number} junctions
 * @property {number} difficulty
 * @property {Position[]} dead_ends
 * @property {number | null} solution_length
 * @property {{length: number, exact: boolean}} longest_path
 * @property {string[]} [warnings]
 * @typedef {object} Solution
 * @property {boolean} solved
 * @property {number | null} length
 * @property {Position[]} path
 * @property {Position[]} [walk]
 * @property {Position[]} [searched] with `show=searched`
 * @property {Position[]} [pixels] the way through a posted picture
 * @property {string[]} [warnings]
 * @property {string} [stopped] why a walker gave up
 */
