import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { afterAll, describe, expect, it } from 'vitest';

const root = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'anaphor-install-'));
const run = (cwd, command, ...parameters) =>
  execFileSync(command, parameters, { cwd, encoding: 'utf8', stdio: 'pipe' });
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const PROGRAM = `
import { createConversation } from 'anaphor';
const chat = createConversation();
chat.say('Is the canoe still in stock?');
console.log(chat.say('Could you tell me its weight?').rewrite);
`;
const NEED_A_PEER = ['./testing', './ai-sdk', './langchain', './package.json'];

function installAndUse(name, source) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), JSON.stringify({ type: 'module', private: true }));
  writeFileSync(join(project, 'main.ts'), PROGRAM);
  run(project, 'npm', 'install', '--no-audit', '--no-fund', source);

  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  run(project, 'node', tsc, '--strict', '--module', 'nodenext', '--target', 'es2023', 'main.ts');
  expect(run(project, 'node', 'main.js')).toBe("Could you tell me the canoe's weight?\n");

  const { exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const entries = Object.keys(exports).filter((entry) => !NEED_A_PEER.includes(entry));
  run(
    project,
    'node',
    '--input-type=module',
    '-e',
    entries.map((entry) => `import 'anaphor${entry.slice(1)}';`).join(''),
  );

  const sample = join(root, 'examples/canoe.txt');
  const lines = run(project, 'npx', '--no', 'anaphor', 'resolve', '--json', '--store', 'file:chat.db', sample).split(
    '\n',
  );
  expect(JSON.parse(lines[2]).rewrite).toBe("Could you tell me the canoe's weight?");
  run(project, 'npx', '--no', 'anaphor', 'inspect', sample, '-o', 'page.html');
  expect(readFileSync(join(project, 'page.html'), 'utf8')).toContain('Kestrel Carbon');
}

describe('the package', { timeout: 600_000 }, () => {
  it('packs into 10 MB, and works when installed from the tarball', () => {
    const [{ filename, size }] = JSON.parse(
      run(root, 'npm', 'pack', '--json', '--foreground-scripts=false', '--pack-destination', scratch),
    );
    expect(size).toBeLessThan(10e6);
    installAndUse('from-tarball', join(scratch, filename));
  });

  it('works when installed from a git URL', () => {
    installAndUse(
      'from-git',
      `git+${pathToFileURL(root).href.replace(/\/$/, '')}#${run(root, 'git', 'rev-parse', 'HEAD').trim()}`,
    );
  });
});
