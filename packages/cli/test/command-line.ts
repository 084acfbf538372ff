import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const bin = fileURLToPath(new URL('../../../dist/cli/src/bin.js', import.meta.url));

export const jsonLines = (values: readonly unknown[]) => values.map((value) => `${JSON.stringify(value)}\n`).join('');

export const parseLines = (text: string) =>
  text
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));

export const TURNS = [
  { conversation: 'shop', speaker: 'user', text: 'My aunt bought a lantern.' },
  { conversation: '__proto__', speaker: 'Ines', text: 'Tomas called. He sounded tired.' },
  { conversation: 'shop', speaker: 'assistant', text: '' },
  { conversation: 'shop', speaker: 'user', text: 'Can she return it?' },
  { conversation: '__proto__', speaker: 'constructor', text: 'Did you see him? 😀' },
];

/** An empty folder in which to run the built command. */
export function workspace() {
  const cwd = mkdtempSync(join(tmpdir(), 'anaphor-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  return {
    path: (name: string) => join(cwd, name),
    read: (name: string) => readFileSync(join(cwd, name), 'utf8'),
    write: (name: string, content: string | Buffer) => writeFileSync(join(cwd, name), content),
    run: (command: string, input: string | Buffer = '') =>
      spawnSync(process.execPath, [bin, ...command.split(' ')], { cwd, input, encoding: 'utf8', maxBuffer: 1e9 }),
    start: (command: string) => spawn(process.execPath, [bin, ...command.split(' ')], { cwd }),
  };
}
