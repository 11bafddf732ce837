import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import openapiTS, { astToString } from 'openapi-typescript';
import ts from 'typescript';
import { binary } from './server.js';

test('a TypeScript client generated from the document type-checks', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'mazed-client-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const generated = join(folder, 'mazed.ts');
  writeFileSync(generated, astToString(await openapiTS(JSON.parse(execFileSync(binary, ['get', '/openapi.json'])))));
  const program = ts.createProgram([fileURLToPath(new URL('client.ts', import.meta.url))], {
    strict: true,
    skipLibCheck: true,
    target: ts.ScriptTarget.ES2020,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    paths: { mazed: [generated] },
    types: [],
  });
  const faults = ts.getPreEmitDiagnostics(program);
  assert.deepEqual(faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n')), []);
});
