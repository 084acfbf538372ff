import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { parseLines, workspace } from './command-line.js';
import { viewOfLog } from './golden-view.js';

// These two files stand for the logs that users have. Never regenerate them: if this fails, old logs have broken.
const path = (name: string) => fileURLToPath(new URL(name, import.meta.url));
const log = readFileSync(path('golden/version-1.jsonl'), 'utf8');
const expected = parseLines(readFileSync(path('golden/version-1.view.jsonl'), 'utf8'));

test('the golden log replays to the state that it always has', () => {
  expect(viewOfLog(log)).toEqual(expected);
});

test('it replays and imports in an install that has no weights', () => {
  const space = workspace();
  for (const name of ['dist', 'package.json']) cpSync(path(`../../../${name}`), space.path(name), { recursive: true });
  symlinkSync(path('../../../node_modules'), space.path('node_modules'));
  const run = (command: string) =>
    spawnSync(process.execPath, ['dist/cli/src/bin.js', ...command.split(' ')], {
      cwd: space.path(''),
      input: log,
      encoding: 'utf8',
    });

  expect(run('resolve').stderr).toContain('models');
  const turns = parseLines(log).filter(({ type }) => type === 'turn');
  expect(parseLines(run('replay - --json --state').stdout).map(({ text }) => text)).toEqual(
    turns.map(({ text }) => text),
  );
  expect(run('import - --store file:chat.db').status).toBe(0);
  expect(viewOfLog(run('export --store file:chat.db').stdout)).toEqual(expect.arrayContaining(expected));
});
