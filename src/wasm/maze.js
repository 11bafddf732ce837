// The server's levels, offline. Each method gives what the route of its name gives as JSON.
//
//   const mazes = await load();
//   const level = mazes.make({ w: 20, keys: 2, seed: 'today' });
//   const { finished, steps, par } = mazes.verify(level, 'EESS');

/**
 * @typedef {[x: number, y: number, z?: number]} Position
 * @typedef {Record<string, string | number | boolean | (string | number | undefined)[] | undefined>} Options
 *   The server's parameters. An array is joined with commas.
 * @typedef {Options | string | {url: string}} Recipe
 *   Parameters, a query, a level's `url`, or a level that has one.
 *
 * @typedef {object} Level
 * @property {string} shape
 * @property {number} width
 * @property {number} height
 * @property {number} levels
 * @property {string} seed
 * @property {string} url repeats it, here or on the server
 * @property {Position} start
 * @property {Position} finish
 * @property {any[][]} [grid] rows of cells, each with its open directions; one more array deep with levels
 * @property {any[][]} [tiles] in place of `grid`, with fmt=tiles
 * @property {{type: string, id: number, at: Position}[]} [items]
 * @property {{id: number, role: string, box: number[], doorways: [Position, Position][]}[]} [areas]
 * @property {string[]} [warnings]
 *
 * @typedef {object} Player where they stand and what they hold, if not at the start with nothing
 * @property {Position} [from]
 * @property {number[]} [held]
 *
 * @typedef {object} Solution
 * @property {boolean} solved
 * @property {number | null} length
 * @property {Position[]} path
 * @property {string[]} moves
 *
 * @typedef {object} Verdict
 * @property {boolean} valid
 * @property {boolean} finished
 * @property {number} steps
 * @property {Position} at
 * @property {number[]} held
 * @property {number} treasures
 * @property {number | null} par
 * @property {{index: number, reason: string}} [illegal]
 *
 * @typedef {object} Core the exports of maze.wasm, which request.h describes
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} request_begin
 * @property {() => number} request_answer
 * @property {() => number} request_error_detail
 * @property {() => number} request_error_param
 */

/** What the server would refuse. */
export class MazeError extends Error {
  name = 'MazeError';

  /**
   * @param {string} message
   * @param {string} [param] the parameter at fault
   */
  constructor(message, param) {
    super(message);
    this.param = param;
  }
}

/**
 * @param {Recipe} recipe
 * @returns {string}
 */
function queryOf(recipe) {
  if (typeof recipe === 'string') return recipe.replace(/^[^=]*\?/, '');
  if (typeof recipe.url === 'string') return queryOf(recipe.url);
  const given = Object.entries(recipe).filter(([, value]) => value !== undefined);
  return String(new URLSearchParams(given.map(([name, value]) => [name, String(value)])));
}

export class Mazes {
  #core;

  /** @param {Core} core */
  constructor(core) {
    this.#core = core;
  }

  /**
   * @param {Recipe} [recipe]
   * @param {Options} [options] more parameters, such as `{fmt: 'tiles'}`
   * @returns {Level}
   */
  make(recipe = {}, options = {}) {
    return this.#ask('/maze', recipe, options);
  }

  /**
   * @param {Recipe} recipe with `seed`, `cx` and `cy`
   * @returns {Level}
   */
  chunk(recipe) {
    return this.#ask('/chunk', recipe, {});
  }

  /**
   * @param {Recipe} recipe with `count`, and any ranges and lists
   * @returns {Level[]}
   */
  batch(recipe) {
    return this.#ask('/batch', recipe, {}).mazes;
  }

  /**
   * @param {Recipe} recipe
   * @param {Player & Options} [player]
   * @returns {Solution}
   */
  solve(recipe, player = {}) {
    return this.#ask('/solve', recipe, player);
  }

  /**
   * @param {Recipe} recipe
   * @param {string | string[]} moves directions, or the letters NESW
   * @param {Player & Options} [player]
   * @returns {Verdict}
   */
  verify(recipe, moves, player = {}) {
    return this.#ask('/verify', recipe, { ...player, moves });
  }

  /**
   * @param {string} path
   * @param {Recipe} recipe
   * @param {Options} options
   * @returns {any}
   */
  #ask(path, recipe, options) {
    const core = this.#core;
    const query = `${queryOf(recipe)}&${queryOf(options)}`.replaceAll('\0', '%00');
    const target = new TextEncoder().encode(`${path}?${query}`);
    const room = core.request_begin(target.length) >>> 0;
    if (!room) throw new MazeError('The module is out of memory.');
    new Uint8Array(core.memory.buffer).set(target, room);
    const reply = core.request_answer();
    if (reply) return JSON.parse(this.#text(reply));
    const param = this.#text(core.request_error_param());
    throw new MazeError(this.#text(core.request_error_detail()), param || undefined);
  }

  /** @param {number} address of a text that ends with a NUL */
  #text(address) {
    const bytes = new Uint8Array(this.#core.memory.buffer, address >>> 0);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }
}

/**
 * All that the core asks of a system: entropy for a seed that is not given, and the time.
 * @param {() => ArrayBuffer} memory
 */
function systemCalls(memory) {
  return {
    /** @type {(address: number, size: number) => number} */
    random_get(address, size) {
      crypto.getRandomValues(new Uint8Array(memory(), address, size));
      return 0;
    },
    /** @type {(clock: number, precision: bigint, address: number) => number} */
    clock_time_get(_clock, _precision, address) {
      new DataView(memory()).setBigUint64(address, BigInt(Math.round(performance.now() * 1e6)), true);
      return 0;
    },
  };
}

/**
 * printf's %g, as it spells a chance or a length.
 * @param {number} number
 * @param {number} digits
 */
function general(number, digits) {
  const rounded = Number(number.toPrecision(digits));
  const isTiny = rounded !== 0 && Math.abs(rounded) < 1e-4;
  return isTiny ? rounded.toExponential().replace(/e-(\d)$/, 'e-0$1') : String(rounded);
}

/**
 * Reading and spelling numbers, which JavaScript can do already and would be much of the download in C.
 * @param {() => ArrayBuffer} memory
 */
function libraryCalls(memory) {
  /** @type {(address: number, most?: number) => string} a character for each byte */
  const textAt = (address, most = Infinity) => {
    const bytes = new Uint8Array(memory(), address >>> 0);
    let text = '';
    while (text.length < most && bytes[text.length]) text += String.fromCharCode(bytes[text.length]);
    return text;
  };

  /** @type {(format: string, list: number) => string} `list` is the address of C's arguments */
  const printed = (format, list) => {
    const view = new DataView(memory());
    /** @param {number} size of the next argument, which is aligned to that */
    const next = (size) => (list = Math.ceil(list / size) * size + size) - size;
    const conversion = /%(0?)(\d*)(?:\.(\d+|\*))?(ll|l|z)?(.)/g;
    return format.replace(conversion, (_, zero, width, precision, length, kind) => {
      const most = precision === '*' ? view.getInt32(next(4), true) : precision && Number(precision);
      /** @param {number} bits */
      const whole = (bits) =>
        bits === 64 ? view.getBigUint64(next(8), true) : BigInt(view.getUint32(next(4), true));
      const bits = length === 'll' ? 64 : 32;
      /** @type {Record<string, () => string>} */
      const spell = {
        '%': () => '%',
        c: () => String.fromCharCode(Number(whole(32)) & 0xff),
        s: () => textAt(Number(whole(32)), most),
        d: () => String(BigInt.asIntN(bits, whole(bits))),
        u: () => String(whole(bits)),
        x: () => whole(bits).toString(16),
        X: () => whole(bits).toString(16).toUpperCase(),
        f: () => view.getFloat64(next(8), true).toFixed(most ?? 6),
        g: () => general(view.getFloat64(next(8), true), most ?? 6),
      };
      return spell[kind]().padStart(Number(width), zero || ' ');
    });
  };

  return {
    /** @type {(address: number, size: number) => number} */
    read_number: (address, size) => Number(textAt(address, size)),
    /** @type {(address: number, size: number, format: number, list: number) => number} vsnprintf */
    format_text(address, size, format, list) {
      const text = printed(textAt(format), list);
      const kept = size ? `${text.slice(0, size - 1)}\0` : '';
      new Uint8Array(memory()).set(
        Array.from(kept, (byte) => byte.charCodeAt(0)),
        address >>> 0,
      );
      return text.length;
    },
  };
}

/**
 * @param {BufferSource} [bytes] of maze.wasm. A browser fetches it from beside this file; Node must read it.
 * @returns {Promise<Mazes>}
 */
export async function load(bytes) {
  if (!bytes) {
    const reply = await fetch(new URL('maze.wasm', import.meta.url));
    if (!reply.ok) throw new Error(`${reply.url} gave ${reply.status}.`);
    bytes = await reply.arrayBuffer();
  }
  const memory = () => core.memory.buffer;
  const imports = { wasi_snapshot_preview1: systemCalls(memory), host: libraryCalls(memory) };
  const { instance } = await WebAssembly.instantiate(bytes, imports);
  const core = /** @type {Core} */ (/** @type {unknown} */ (instance.exports));
  core._initialize();
  return new Mazes(core);
}
