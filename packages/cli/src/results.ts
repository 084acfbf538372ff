import { type BatchResult, type Job, startJob } from './job.js';
import type { LogWriter } from './log-writer.js';
import { painter, print, safeLine } from './terminal.js';
import type { ViewOptions } from './view.js';

/** Runs a job over batches of input, on as many threads as asked for. */
export async function* runJob<Item>(
  job: Job,
  batches: AsyncGenerator<Item[]>,
  workers: number,
  conversationOf: (item: Item) => string,
): AsyncGenerator<BatchResult> {
  if (workers > 1) return yield* (await import('./workers.js')).inParallel(job, batches, workers, conversationOf);
  const serve = await startJob<Item>(job);
  for await (const items of batches) yield serve(items);
}

/** Logs and prints results in order, until one fails or enough turns have been printed. */
export async function printResults(
  results: AsyncIterable<BatchResult>,
  { json, colour, until = Infinity }: ViewOptions & { readonly until?: number | undefined },
  log?: LogWriter,
): Promise<void> {
  const paint = painter(colour === true);
  let turns = 0;
  let current: string | undefined;
  for await (const { printed, failure } of results) {
    let output = '';
    let lines = '';
    for (const each of printed) {
      if (turns >= until) break;
      if (!json && each.output !== '' && each.conversation !== current) {
        const heading = `${paint('bold', `# ${safeLine(each.conversation)}`)}\n`;
        output += current !== undefined ? `\n${heading}` : each.conversation === 'default' ? '' : heading;
        current = each.conversation;
      }
      output += each.output;
      lines += each.log;
      turns += Number(each.isTurn);
    }
    log?.write(lines);
    await print(output);
    if (turns >= until) return;
    if (failure !== undefined) throw new Error(failure);
  }
}
