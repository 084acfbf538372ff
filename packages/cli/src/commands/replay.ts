import { readLogLines } from '../log-file.js';
import type { ReplayingOptions } from '../replaying.js';
import { printResults, runJob } from '../results.js';
import { wantsColour } from '../terminal.js';

interface Options extends Omit<ReplayingOptions, 'file'> {
  readonly until?: number;
  readonly workers?: number;
}

/** Folds a log, and prints its turns as `resolve` did. */
export async function run(file: string, given: Options): Promise<void> {
  const options = { ...given, file, colour: wantsColour() };
  await printResults(
    runJob({ name: 'replay', options }, readLogLines(file), options.workers ?? 1, (line) => line.conversation),
    options,
  );
}
