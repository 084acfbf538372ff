import { type InputOptions, readTurns } from '../input.js';
import { LogWriter } from '../log-writer.js';
import type { ResolvingOptions } from '../resolving.js';
import { printResults, runJob } from '../results.js';
import { wantsColour } from '../terminal.js';

interface Options extends InputOptions, ResolvingOptions {
  readonly store?: string;
  readonly workers?: number;
}

/** Resolves turns as they arrive. */
export async function run(files: string[], given: Options): Promise<void> {
  const options = { ...given, colour: wantsColour() };
  const turns = readTurns(files, options);
  const results =
    options.store === undefined
      ? runJob({ name: 'resolve', options }, turns, options.workers ?? 1, ({ conversation }) => conversation)
      : (await import('../resolving-stored.js')).resolveStored(options.store, turns, options);
  if (options.log === undefined) return printResults(results, options);
  const log = new LogWriter(options.log);
  await log.during(() => printResults(results, options, log));
}
