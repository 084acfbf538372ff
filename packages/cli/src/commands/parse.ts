import { parse, toConllu } from 'anaphor/english';
import { type InputOptions, readTurns } from '../input.js';
import { print, safe } from '../terminal.js';

/** Prints the analysis of each turn as CoNLL-U. */
export async function run(files: string[], options: InputOptions): Promise<void> {
  for await (const turns of readTurns(files, options)) {
    const output = turns.map(({ text }) => toConllu(text, parse(text))).join('');
    // A program gets every character unchanged, and a terminal gets none that could command it.
    await print(process.stdout.isTTY ? safe(output) : output);
  }
}
