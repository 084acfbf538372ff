import { spawnSync } from 'node:child_process';
import { createConversation } from 'anaphor';
import { applyEdits, replay } from 'anaphor/core';
import { standardFields } from 'anaphor/fields';
import { parseLogLine } from 'anaphor/formats';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { logLines } from '../src/log-writer.js';
import { bin, jsonLines, parseLines } from './command-line.js';

const filled = (unit: string) => unit.repeat(1_000_000 / unit.length + 1).slice(0, 1_000_000);

// Anything quadratic would take hours at these sizes, so the test's own time limit is check enough.
test.each([
  ['no punctuation', filled('the lighthouse keeper painted another boat while we were waiting ')],
  ['one endless word', filled('a')],
  ['unclosed Markdown', filled('**unfinished [reference](`somewhere ')],
  ['ten thousand pronouns', `Mira and Tomas ${'she gave it to him '.repeat(3400)}`],
  ['ten thousand list items', Array.from({ length: 10_000 }, (_, item) => `${item + 1}. Hotel ${item}\n`).join('')],
])('%s fits a 2 GB heap, and the conversation goes on', (_, text) => {
  const { status, stdout } = spawnSync(process.execPath, ['--max-old-space-size=2048', bin, 'resolve', '--json'], {
    input: jsonLines([{ text }, { text: 'Is it the second one?' }]),
    encoding: 'utf8',
    maxBuffer: 1e9,
  });
  expect(status).toBe(0);
  expect(parseLines(stdout).map((line) => line.text.length)).toEqual([text.length, 21]);
});

const word = fc.constantFrom(
  ' she ',
  ' it',
  'Mira',
  "'s ",
  ' the kite',
  '. ',
  '?',
  '\n',
  '\n1. ',
  '**',
  '`',
  '"',
  '__proto__',
  'İ',
  'ß',
);
const unit = fc.oneof(
  word,
  fc.string({ unit: 'binary', maxLength: 3 }),
  fc.nat(0xffff).map((code) => String.fromCharCode(code)),
);
const anyText = fc.array(unit, { maxLength: 30, size: 'max' }).map((units) => units.join(''));

test('on any Unicode, offsets hold and the log replays from its bytes', () => {
  fc.assert(
    fc.property(anyText, fc.array(fc.record({ speaker: anyText, text: anyText }), { maxLength: 4 }), (id, turns) => {
      const chat = createConversation();
      for (const turn of turns) {
        const { mentions, edits, rewrite } = chat.say(turn);
        for (const { start, end, text } of mentions)
          expect([start < end, turn.text.slice(start, end)]).toEqual([true, text]);
        expect(applyEdits(turn.text, edits)).toBe(rewrite);
      }
      const entries = Buffer.from(logLines(id, chat.events)).toString().trimEnd().split('\n').map(parseLogLine);
      expect(entries).toEqual(chat.events.map((event) => ({ conversation: id, event })));
      expect(
        replay(
          entries.map(({ event }) => event),
          standardFields,
        ).state,
      ).toEqual(chat.state);
    }),
    { numRuns: 300 },
  );
});

test('a refused turn leaves the state and the log as they were', () => {
  const tooLong = filled('a');
  fc.assert(
    fc.property(anyText, anyText, (text, more) => {
      const chat = createConversation();
      const { state } = chat.say(text);
      expect(() => chat.say(`${tooLong}.${more}`)).toThrow('1,000,000');
      expect(() => chat.edit(0, `${tooLong}.${more}`)).toThrow('1,000,000');
      expect(chat.state).toBe(state);
      expect(chat.events).toHaveLength(2);
    }),
  );
});
