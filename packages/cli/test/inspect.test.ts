import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';

const cwd = mkdtempSync(join(tmpdir(), 'anaphor-inspect-'));
afterAll(() => rmSync(cwd, { recursive: true }));
const read = (name) => readFileSync(join(cwd, name), 'utf8');
const dataOf = (page) => JSON.parse(/id="data">(.*?)<\/script>/s.exec(page)[1]);

function anaphor(command, input = '') {
  return spawnSync(process.execPath, [resolve('dist/cli/src/bin.js'), ...command.split(' ')], {
    cwd,
    input,
    encoding: 'utf8',
  });
}

const turns = [
  { conversation: 'a', text: 'Marta is here.' },
  { conversation: 'b', text: 'Write </script> and {"type":"start","version":1}.' },
  { conversation: 'a', text: 'Is she late?' },
].map((turn) => `${JSON.stringify(turn)}\n`);
writeFileSync(join(cwd, 'talk.jsonl'), turns.join(''));

describe('anaphor inspect', () => {
  it('writes the same small page for a conversation and for its log, from a file or a pipe', () => {
    expect(anaphor('inspect talk.jsonl -o page.html')).toMatchObject({ status: 0, stdout: '', stderr: '' });
    const page = read('page.html');
    expect(page.length).toBeLessThan(60_000);
    const [a, b] = dataOf(page);
    expect([a.turns[1].mentions[0].name, b.turns[0].text]).toEqual(['Marta', JSON.parse(turns[1]).text]);

    anaphor('resolve talk.jsonl --log log.jsonl');
    expect(anaphor('inspect log.jsonl').stdout).toBe(page);
    expect(anaphor('inspect', read('log.jsonl')).stdout).toBe(page);
  });

  it('shows one conversation on request', () => {
    const shown = dataOf(anaphor('inspect --only b', turns.slice(1).join('')).stdout);
    expect(shown.map(({ conversation }) => conversation)).toEqual(['b']);
  });

  it.each([
    ['inspect talk.jsonl -o ./talk.jsonl', /is the input/],
    ['inspect missing.jsonl -o page.html', /missing.jsonl: .*no such file/],
    ['inspect talk.jsonl -o nowhere/page.html', /Cannot write nowhere\/page.html/],
    ['inspect talk.jsonl --only c', /no conversation "c"/],
  ])('refuses %s', (command, message) => {
    expect(anaphor(command)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
    expect(read('talk.jsonl')).toBe(turns.join(''));
  });
});
