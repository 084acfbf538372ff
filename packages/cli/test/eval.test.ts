import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, it } from 'vitest';
import { CORPUS } from '../../evaluation/test/corpus.js';

const cwd = mkdtempSync(join(tmpdir(), 'anaphor-eval-'));
afterAll(() => rmSync(cwd, { recursive: true }));
writeFileSync(join(cwd, 'good.conllu.gz'), gzipSync(CORPUS));
writeFileSync(join(cwd, 'plain.gz'), CORPUS);
writeFileSync(join(cwd, 'bad.conllu'), CORPUS.replace('Entity=e2)', 'Entity=e9)'));

const evaluate = (command, input = '') =>
  spawnSync(process.execPath, [resolve('dist/cli/src/bin.js'), 'eval', ...command.split(' ')], {
    cwd,
    input,
    encoding: 'utf8',
  });

it('compares every resolver in both modes', () => {
  const { status, stdout } = evaluate('good.conllu.gz');
  expect(status).toBe(0);
  for (const mode of ['gold', 'raw'])
    for (const resolver of ['auto', 'salience', 'centering', 'lrc', 'hobbs', 'rsa'])
      expect(stdout).toMatch(new RegExp(`^${mode} +${resolver} .*\\d\\.\\d$`, 'm'));
});

it('adds up several inputs, as JSON', () => {
  const { stdout } = evaluate('good.conllu.gz - --json --mode gold --resolver salience', CORPUS);
  expect(JSON.parse(stdout).tallies.all).toEqual({ pronouns: 6, right: 4, linked: 4 });
});

it.each([
  ['bad.conllu', /^anaphor: bad.conllu: CoNLL-U line 6: entity e9 is closed/],
  ['missing.conllu', /^anaphor: missing.conllu: Cannot read it: no such file/],
  ['plain.gz', /^anaphor: plain.gz: Cannot read it: incorrect header check/],
  ['good.conllu.gz --resolver best', /no resolver "best"/],
])('says what is wrong with %s', (command, message) => {
  expect(evaluate(command)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
});
