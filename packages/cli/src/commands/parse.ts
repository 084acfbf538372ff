import { AnaphorError, MAX_TURN_LENGTH } from 'anaphor/core';
import { parse, toConllu } from 'anaphor/english';
import { type InputOptions, readTurns } from '../input.js';
import { located } from '../source.js';
import { print, safe } from '../terminal.js';

/** Prints the analysis of each turn as CoNLL-U. */
export async function run(files: string[], options: InputOptions): Promise<void> {
  for await (const turns of readTurns(files, options)) {
    const tooLong = turns.find(({ text }) => text.length > MAX_TURN_LENGTH);
    const output = (tooLong ? turns.slice(0, turns.indexOf(tooLong)) : turns)
      .map(({ text }) => toConllu(text, parse(text)))
      .join('');
    // A program gets every character unchanged, and a terminal gets none that could command it.
    await print(process.stdout.isTTY ? safe(output) : output);
    if (!tooLong) continue;
    const [length, limit] = [tooLong.text.length, MAX_TURN_LENGTH].map((count) => count.toLocaleString('en'));
    const message = `The turn has ${length} characters, and the limit is ${limit}. Split it.`;
    throw located(new AnaphorError('turn-too-long', message), tooLong.file, tooLong.line);
  }
}
