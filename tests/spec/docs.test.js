// Follows the manual's links, and runs every ```sh block that calls curl, down each page, in a folder that starts empty.
//
// A reply of 400 or more fails, unless a comment in the block names that status. If the next block is marked
// ```text output or ```json output, it must be what was printed.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { binary, startServer } from './server.js';

const root = new URL('../../', import.meta.url);
const pages = [...readdirSync(root), ...readdirSync(new URL('docs', root)).map((name) => `docs/${name}`)];
const address = await startServer();

// Whatever an example names, curl reaches the test's server alone. It exits with 23 when `head` has had enough.
const prelude = `set -e
curl() {
  command curl -q --silent --noproxy '*' --connect-to ::${address} --write-out '%{stderr}status %{http_code}\\n' "$@" ||
    { code=$?; [ $code = 23 ] || [ $code = 141 ] || echo "curl failed with $code" >&2; }
}
`;

function blocksOf(page) {
  const text = readFileSync(new URL(page, root), 'utf8');
  return [...text.matchAll(/^( *)```(.*)\n([^]*?)^ *```$/gm)].map(({ 1: indent, 2: kind, 3: body, index }) => ({
    kind,
    body: body.replace(new RegExp(`^${indent}`, 'gm'), ''),
    place: `${page}:${text.slice(0, index).split('\n').length}`,
  }));
}

const callsCurl = ({ body }) => /(^|[|(;&]|\bdo)\s*(\$ )?curl /m.test(body);
const trimmed = (text) => text.replace(/[ \r]+$/gm, '').trimEnd();

async function runExample({ kind, body, place }, next, cwd) {
  assert.equal(kind, 'sh', `${place}: an example must be in a block marked sh`);
  assert.match(body, /localhost:8080/, `${place}: an example must ask localhost:8080`);
  const script = prelude + body.replaceAll('localhost:8080', address);
  const env = { ...process.env, PATH: `${dirname(binary)}:${process.env.PATH}` };
  const { stdout, stderr } = await promisify(execFile)('bash', ['-c', script], { cwd, env, timeout: 120e3, maxBuffer: 1 << 26 });
  assert.doesNotMatch(stderr, /^curl failed/m, `${place}: ${stderr}`);
  for (const [, status] of stderr.matchAll(/^status (\d+)$/gm))
    assert.ok(status < 400 || new RegExp(`# .*\\b${status}\\b`).test(body), `${place}: ${status} ${stdout.slice(-400)}`);
  if (next?.kind === 'json output') assert.deepEqual(JSON.parse(stdout), JSON.parse(next.body), next.place);
  if (next?.kind === 'text output') assert.equal(trimmed(stdout), trimmed(next.body), next.place);
}

const manual = pages.filter((page) => page.endsWith('.md')).map((page) => [page, blocksOf(page)]);

test('the manual has examples', () => assert.ok(manual.some(([, blocks]) => blocks.some(callsCurl))));

for (const [page, blocks] of manual.filter(([, all]) => all.some(callsCurl))) {
  test(`the examples in ${page} work`, async (t) => {
    const folder = mkdtempSync(join(tmpdir(), 'mazed-docs-'));
    t.after(() => rmSync(folder, { recursive: true }));
    for (const [i, block] of blocks.entries()) if (callsCurl(block)) await runExample(block, blocks[i + 1], folder);
  });
}

const proseOf = (page) => readFileSync(new URL(page, root), 'utf8').replace(/^ *```[^]*?^ *```$/gm, '');
const linksOf = (page) => [...proseOf(page).matchAll(/\]\((.+?)\)/g)].map(([, to]) => new URL(to, new URL(page, root)));
const anchorOf = (heading) => `#${heading.toLowerCase().replace(/[^\w -]/g, '').replaceAll(' ', '-')}`;
const anchorsOf = (page) => [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) => anchorOf(heading));

test('every link leads to a file, and to a heading if it names one', () => {
  const isBroken = (link) => !existsSync(link) || (link.hash && !anchorsOf(link).includes(link.hash));
  for (const [page] of manual)
    assert.deepEqual(linksOf(page).filter((link) => link.protocol === 'file:' && isBroken(link)).map(String), [], page);
});

test('the README links to every page', () => {
  const linked = linksOf('README.md').map(String);
  for (const [page] of manual)
    if (page.startsWith('docs/')) assert.ok(linked.includes(new URL(page, root).href), page);
});
