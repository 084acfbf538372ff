import { once } from 'node:events';
import { text as readAll } from 'node:stream/consumers';
import { createConversation } from 'anaphor';
import { expect, test } from 'vitest';
import { jsonLines, parseLines, TURNS, workspace } from './command-line.js';

const many = Array.from({ length: 1500 }, (_, i) => ({ ...TURNS[i % 5]!, conversation: `c${(i * 7) % 23}` }));

test('prints for each turn what the library gives', () => {
  const chats = new Map(TURNS.map(({ conversation }) => [conversation, createConversation()]));
  const expected = TURNS.map(({ conversation, ...turn }) => ({ conversation, ...chats.get(conversation)!.say(turn) }));
  expect(parseLines(workspace().run('resolve --json', jsonLines(TURNS)).stdout)).toEqual(expected);
});

test('--state and --explain add the models and the reasons', () => {
  const [, line] = parseLines(
    workspace().run('resolve --json --state --explain --resolver salience', jsonLines(TURNS)).stdout,
  );
  expect(line.sentences).toMatchObject([
    { start: 0, cb: null, transition: 'no-cb' },
    { cb: 'e1', cf: ['e1'] },
  ]);
  expect(line.explanations).toMatchObject([{ text: 'He', entity: 'e1', resolver: 'salience' }]);
});

test('shows people the rewrite and the referents', () => {
  const { stdout } = workspace().run('resolve --threshold 0', jsonLines(TURNS));
  expect(stdout).toMatch(/^# shop\nuser {7}My aunt bought a lantern\.\n/);
  expect(stdout).toMatch(/ -> {2}Can my aunt return the lantern\?\n +she = my aunt \(\d\.\d\d\)\n/);
});

test.each(['', ' --workers 2', ' --store file:chat.db'])(
  'resolve%s answers a turn before the next comes',
  async (more) => {
    const child = workspace().start(`resolve --json${more}`);
    for (const turn of TURNS) {
      child.stdin.write(jsonLines([turn]));
      expect(JSON.parse((await once(child.stdout, 'data'))[0]).text).toBe(turn.text);
    }
    child.stdin.write('{"text": "Hi", "sentences": 7}\n');
    expect(await once(child, 'exit')).toEqual([1, null]);
  },
);

test.each([
  ['{"text": "unclosed', 'This is not JSON'],
  ['{"txt": "hello"}', 'A turn needs a "text"'],
  ['{"text": 7}', '"text" must be a string'],
  ['null', 'A turn must be an object'],
  ['{"text": "caf\xe9"}', 'This is not UTF-8'],
  [JSON.stringify({ text: 'x'.repeat(1_000_001) }), 'the limit is 1,000,000'],
])('bad line %# is named, and the turns before it are kept', (line, cause) => {
  const { run } = workspace();
  const input = Buffer.from(`{"text": "Hello."}\n\n${line}\n{"text": "Later."}\n`, 'latin1');
  const { status, stdout, stderr } = run('resolve --json --log chat.log', input);
  expect([status, parseLines(stdout).length]).toEqual([1, 1]);
  expect(stderr).toMatch(/^anaphor: standard input, line 3: [^\n]*\n$/);
  expect(stderr).toContain(cause);
  expect(run('replay --json chat.log').stdout).toBe(stdout);
});

test('--workers gives the same output and log in the same order, up to the same fault', () => {
  const { run, read, write } = workspace();
  write('in.jsonl', jsonLines([...many, { text: 'Hi', sentences: 7 }, ...TURNS]));
  const one = run('resolve in.jsonl --state --log one.log');
  const three = run('resolve in.jsonl --state --log three.log --workers 3');
  expect(one.stderr).toContain('line 1501');
  expect([three.stdout, three.stderr, read('three.log')]).toEqual([one.stdout, one.stderr, read('one.log')]);
  expect(run('replay one.log --state --workers 2').stdout).toBe(one.stdout);
});

test('a closed pipe ends it quietly', async () => {
  const { start, write } = workspace();
  write('in.jsonl', jsonLines(many));
  const child = start('resolve --json --state in.jsonl');
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await Promise.all([readAll(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});

test('control characters reach no output raw, and survive in JSON', () => {
  const nasty = '\u001b]0;title\u0007\u009b2J\r\u202e';
  const turn = { conversation: nasty, speaker: nasty, text: `Ana${nasty} left. She${nasty} ran.` };
  const { run } = workspace();
  const [plain, json] = ['--state --explain', '--json'].map((more) =>
    run(`resolve ${more}`, jsonLines([turn]) + nasty),
  );
  expect(plain!.stdout + plain!.stderr + json!.stdout).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  expect(JSON.parse(json!.stdout)).toMatchObject(turn);
});

test('parse keeps every character but white space', () => {
  const text = '**Two** `a b` items:\n- 😀 one\u0007\n```\nx = 1\n```';
  const rows = workspace()
    .run('parse', jsonLines([{ text }]))
    .stdout.match(/^\d+\t[^\t]*/gm)!;
  expect(rows.map((row) => row.replace(/^\d+|\s/g, '')).join('')).toBe(text.replace(/\s/g, ''));
});
