import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const root = fileURLToPath(new URL('..', import.meta.url));
const read = (path) => readFileSync(join(root, path), 'utf8');
const filesIn = (folder, ending) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));

const blocks = [...filesIn('.', 'README.md'), ...filesIn('docs', '.md')].flatMap((page) =>
  [...read(page).matchAll(/^```(?:ts|typescript)( no-run)?\r?\n([\s\S]*?)^```/gm)].map((match) => ({
    place: `${page}:${match.input.slice(0, match.index).split('\n').length}`,
    code: match[2],
    runs: !match[1],
  })),
);
const examples = filesIn('examples', '.ts').map((place) => ({ place, code: read(place), runs: true }));
const moduleName = (place) => place.replace(/\W/g, '-');

// A project of a user's, with the built package among its dependencies.
let project: string;
let compiled: ReturnType<typeof spawnSync>;
const node = (parameters, cwd) => spawnSync(process.execPath, parameters, { cwd, encoding: 'utf8', timeout: 90_000 });

beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), 'anaphor-docs-'));
  mkdirSync(join(project, 'node_modules'));
  symlinkSync(root, join(project, 'node_modules/anaphor'), 'junction');
  for (const name of ['@langchain', '@types', 'ai', 'fast-check', 'rxjs', 'vitest']) {
    symlinkSync(join(root, 'node_modules', name), join(project, 'node_modules', name), 'junction');
  }
  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2023', types: ['node'], skipLibCheck: true };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  writeFileSync(join(project, 'package.json'), JSON.stringify({ type: 'module' }));
  for (const { place, code } of [...blocks, ...examples]) writeFileSync(join(project, `${moduleName(place)}.ts`), code);
  compiled = node([join(root, 'node_modules/typescript/bin/tsc')], project);
});

afterAll(() => rmSync(project, { recursive: true, force: true }));

describe('the code in the README, the docs and the examples', () => {
  it('type-checks', () => {
    expect(blocks.length).toBeGreaterThan(0);
    expect(`${compiled.stdout}${compiled.stderr}`).toBe('');
    expect(compiled.status).toBe(0);
  });

  it.each([...blocks, ...examples].filter(({ runs }) => runs))('runs: $place', ({ place, code }) => {
    const { status, stdout, stderr } = node([join(project, `${moduleName(place)}.js`)], mkdtempSync(`${project}/run-`));
    expect(status, stderr).toBe(0);
    // A comment of the form "// => text" promises that the text is printed.
    for (const [, promised] of code.matchAll(/\/\/ => (.*)/g)) expect(stdout).toContain(promised.trim());
  });
});
