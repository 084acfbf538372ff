import { existsSync } from 'node:fs';
import { createConversation } from 'anaphor';
import { toLogLine } from 'anaphor/formats';
import { expect, test } from 'vitest';
import { jsonLines, parseLines, TURNS, workspace } from './command-line.js';

function withLog() {
  const space = workspace();
  const printed = space.run('resolve --json --state --log chat.log', jsonLines(TURNS)).stdout;
  const first = (count: number) => jsonLines(parseLines(printed).slice(0, count));
  return { ...space, printed, first, log: space.read('chat.log') };
}

/** A conversation in which the application does all that it can. */
function steeredLog() {
  const chat = createConversation({ resolver: 'hobbs' });
  chat.introduce([{ id: 'sku-7', names: ['Arc lamp'] }]);
  chat.say('Mira showed Ines the piano.');
  chat.say('Never mind.');
  chat.correct(chat.edit(1, 'Is it heavy?').mentions[0]!, 'sku-7');
  chat.showList(['Lyon', 'Porto']);
  chat.merge('Ines', 'Mira');
  chat.configure({ salience: { subject: 90 } });
  chat.say('She wants the second one.');
  return jsonLines(chat.events.map((event) => toLogLine('c', event)));
}

test('replay prints exactly what resolve did, from a file or a pipe, whole or in part', () => {
  const { run, printed, first, log } = withLog();
  expect(run('replay chat.log --json --state').stdout).toBe(printed);
  expect(run('replay - --json --state', `\ufeff${log.replaceAll('\n', '\r\n\r\n')}`).stdout).toBe(printed);
  expect(run('replay chat.log --json --state --until 2').stdout).toBe(first(2));
  expect(parseLines(run('replay chat.log --json --conversation shop').stdout).map(({ turn }) => turn)).toEqual([
    0, 1, 2,
  ]);
});

test('a torn last line is reported, even within a character, and all before it replays', () => {
  const { run, write, first, log } = withLog();
  const bytes = Buffer.from(log);
  for (const length of [bytes.length - 9, bytes.indexOf('😀') + 2]) {
    write('torn.log', bytes.subarray(0, length));
    const { status, stdout, stderr } = run('replay torn.log --json --state');
    expect([status, stdout]).toEqual([0, first(4)]);
    expect(stderr).toContain('torn.log, line 7: The last line is torn');
  }
});

test.each([
  ['cut short', (line: string) => line.slice(0, 90), 'line 4: The log is damaged: this is not JSON', 1],
  [
    'altered',
    (line: string) => line.replace('"role":"subject"', '"role":"x"'),
    'line 4: "sentences.0.mentions.0.role"',
    1,
  ],
  ['lost', () => '', 'line 7: Turn 1 stands where turn 0 should', 3],
])('a line that is %s is named', (_, damage, message, kept) => {
  const { run, write, log } = withLog();
  write(
    'bad.log',
    log
      .split('\n')
      .map((line, index) => (index === 3 ? damage(line) : line))
      .join('\n'),
  );
  const { status, stdout, stderr } = run('replay bad.log --json');
  expect([status, parseLines(stdout).length]).toEqual([1, kept]);
  expect(stderr).toContain(message);
});

test('a log of a newer format is refused with the reason', () => {
  const { status, stderr } = workspace().run('replay -', '{"type":"begin","version":2}\n');
  expect(status).toBe(1);
  expect(stderr).toContain('format version 2');
});

test('--log leaves an existing file alone, and leaves none behind if nothing was resolved', () => {
  const { run, read, path, log } = withLog();
  for (const command of ['resolve', 'reanalyse chat.log']) {
    expect(run(`${command} --log chat.log`, jsonLines(TURNS))).toMatchObject({ status: 1, stdout: '' });
  }
  expect(read('chat.log')).toBe(log);
  expect(run('resolve missing.jsonl --log new.log').stderr).toContain('missing.jsonl: Cannot read it: no such file');
  expect(existsSync(path('new.log'))).toBe(false);
});

test('reanalysing with the same model changes nothing, whatever the application did', () => {
  const { run, read, write } = workspace();
  write('old.log', steeredLog());
  expect(run('reanalyse old.log --resolver hobbs --log new.log')).toMatchObject({
    stdout: '',
    stderr: 'anaphor: 0 of 4 turns changed.\n',
  });
  expect(parseLines(read('new.log'))).toEqual(parseLines(read('old.log')));
});

test('reanalysing follows entities whose ids have shifted', () => {
  const { run, read, write } = workspace();
  write(
    'old.log',
    steeredLog().replace(/"e(\d+)"/g, (_, serial) => `"e${Number(serial) + 40}"`),
  );
  run('reanalyse old.log --resolver hobbs --log new.log');
  expect(parseLines(read('new.log'))).toEqual(parseLines(steeredLog()));
});

test('reanalysing with another resolver writes the log that it would have, and shows what changed', () => {
  const { run, read } = workspace();
  const input = jsonLines([
    { text: 'Mira called. She waited. Ines thanked Mira. She left.' },
    { text: 'The lid of the pan broke. It fell.' },
  ]);
  const [before, after] = ['hobbs', 'salience'].map((name) =>
    parseLines(run(`resolve --json --resolver ${name} --log ${name}.log`, input).stdout),
  );
  const { stdout } = run('reanalyse hobbs.log --json --resolver salience --log new.log');
  expect(read('new.log')).toBe(read('salience.log'));
  const pronoun = (line: (typeof before)[0]) => line.mentions.at(-1).name;
  const changed = after!.filter((line, turn) => pronoun(line) !== pronoun(before![turn]));
  expect(changed).not.toEqual([]);
  expect(parseLines(stdout).filter(({ changes }) => changes.length > 0)).toMatchObject(
    changed.map((line) => ({
      turn: line.turn,
      changes: [{ before: { name: pronoun(before![line.turn]) }, after: { name: pronoun(line) } }],
    })),
  );
});

test('resolve --store goes on from earlier runs, and its log is whole', () => {
  const { run, printed } = withLog();
  const command = 'resolve --json --state --store file:chat.db';
  const first = run(command, jsonLines(TURNS.slice(0, 3))).stdout;
  expect(first + run(`${command} --log all.log`, jsonLines(TURNS.slice(3))).stdout).toBe(printed);
  expect(run('replay all.log --json --state').stdout.split('\n').sort()).toEqual(printed.split('\n').sort());
});

test('a bad turn keeps those after it out of the store', () => {
  const { run } = workspace();
  const { status, stdout } = run(
    'resolve --json --store file:chat.db',
    jsonLines([TURNS[0], { text: '', sentences: 7 }, ...TURNS]),
  );
  expect([status, parseLines(stdout).length]).toEqual([1, 1]);
  expect(run('list --store file:chat.db').stdout).toBe('shop\t2 events\n');
});

test('conversations are imported, listed, exported and deleted', () => {
  const { run, write, log } = withLog();
  const store = (command: string) => run(`${command} --store file:chat.db`);
  expect(store('list').stderr).toContain('no such file');
  write('both.log', log + steeredLog());
  expect(store('import both.log').stderr).toContain('Imported 18 new events of 3 conversations');
  expect(store('import chat.log').stderr).toContain('Imported 0 new events');
  expect(parseLines(store('export c').stdout)).toEqual(parseLines(steeredLog()));
  expect(store('delete c __proto__').status).toBe(0);
  expect(parseLines(store('list --json').stdout)).toEqual([{ conversation: 'shop', events: 4 }]);
  expect(store('delete c')).toMatchObject({ status: 1, stderr: 'anaphor: The store has no conversation "c".\n' });
});

test.each(['resolve --stor=', 'resolve ', 'list --store=my'])(
  '"%s" with a URL does not print its password',
  (start) => {
    const { status, stderr } = workspace().run(`${start}postgres://me:hunter2@db/chat?password=hunter2`);
    expect(status).toBe(1);
    expect(stderr).not.toContain('hunter2');
  },
);
