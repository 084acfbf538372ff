import { conversationsWith, type LogLine, readLogLines } from '../log-file.js';
import type { ReplayingOptions } from '../replaying.js';
import { printResults, runJob } from '../results.js';
import { wantsColour } from '../terminal.js';

const OPENING = /^\{"conversation":("[^"\\]*"),/;

interface Options extends Omit<ReplayingOptions, 'file' | 'rewinding'> {
  readonly until?: number;
  readonly workers?: number;
}

/** A line's conversation as JSON. Our own lines open with it, which saves parsing them twice. */
function conversationOf({ text }: LogLine): string {
  try {
    return OPENING.exec(text)?.[1] ?? JSON.stringify(JSON.parse(text).conversation ?? '');
  } catch {
    return '';
  }
}

/** Folds a log, and prints its turns as `resolve` did. */
export async function run(file: string, given: Options): Promise<void> {
  const options = { ...given, file, colour: wantsColour(), rewinding: await conversationsWith(file, ['rewind']) };
  const job = { module: new URL('../replaying.js', import.meta.url).href, options };
  await printResults(runJob(job, readLogLines(file), options.workers ?? 1, conversationOf), options);
}
