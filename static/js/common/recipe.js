// A recipe is the query of a request: parameter names and their values as typed.

/** @typedef {Readonly<Record<string, string>>} Recipe */
/** @typedef {Record<string, string | number | undefined>} Changes an absent or empty value removes the name */

/**
 * @param {Recipe} recipe
 * @param {Changes} changes
 * @returns {Recipe}
 */
export function amend(recipe, changes) {
  const entries = Object.entries({ ...recipe, ...changes });
  return Object.fromEntries(
    entries.map(([name, value]) => [name, `${value ?? ''}`]).filter(([, value]) => value),
  );
}

/**
 * The changes that remove some parameters.
 * @param {string[]} names
 */
export function without(names) {
  return Object.fromEntries(names.map((name) => [name, '']));
}

/**
 * Commas, colons and slashes stay as they are, so that positions and masks can be read in a link.
 * @param {string} path
 * @param {Recipe} recipe
 * @param {Changes} [changes]
 */
export function urlOf(path, recipe, changes = {}) {
  const query = `${new URLSearchParams(amend(recipe, changes))}`.replace(/%2C|%2F|%3A/g, decodeURIComponent);
  return query ? `${path}?${query}` : path;
}

/**
 * @param {string} query
 * @returns {Recipe}
 */
export function recipeOf(query) {
  return Object.fromEntries(new URLSearchParams(query));
}

export function freshSeed() {
  return `${Math.floor(Math.random() * 900_000) + 100_000}`;
}

/**
 * The members of a list such as `show`.
 * @param {string | undefined} value
 */
export function listOf(value) {
  return value ? value.split(',').map((member) => member.trim()) : [];
}

/** @param {string | undefined} value */
export function isOn(value) {
  return /^(true|1|yes|on)$/i.test(value ?? '');
}

/**
 * The shell command that makes a request.
 * @param {string} url
 * @param {{method?: string, data?: string, upload?: string, output?: string}} [options] the last two name files
 */
export function curlOf(url, { method, data, upload, output } = {}) {
  /** @param {string} word */
  const quote = (word) => (/^[\w@./:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
  const body = upload ? `@${upload}` : data;
  // curl refuses a space, and takes brackets and braces for a pattern.
  const escaped = url.trim().replace(/[^\w!#$%&'()*+,./:;=?@~-]/gu, encodeURIComponent);
  const words = ['curl', (location.protocol === 'http:' ? location.host : location.origin) + escaped];
  if (method && method !== (body ? 'POST' : 'GET')) words.push('-X', method);
  if (body) words.push(data?.startsWith('@') ? '--data-raw' : '--data-binary', body);
  if (output) words.push('-o', output);
  return words.map(quote).join(' ');
}
