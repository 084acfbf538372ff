import { Worker } from 'node:worker_threads';
import { type BatchResult, type Job, type Printed, startJob } from './job.js';

/** Batches under way at once. Some slack evens out the threads' unequal shares of each. */
const MOST_IN_FLIGHT = 16;

type Serve<Item> = (items: Item[]) => BatchResult | Promise<BatchResult>;

function startThread<Item>(job: Job): { serve: Serve<Item>; worker: Worker } {
  const worker = new Worker(new URL('./worker.js', import.meta.url), { workerData: job });
  const waiting: ((result: BatchResult) => void)[] = [];
  let crash: BatchResult | undefined;
  worker.on('message', (result: BatchResult) => waiting.shift()!(result));
  worker.on('error', ({ message }: Error) => {
    crash = { printed: [], failure: `A worker stopped: ${message}` };
    for (const answer of waiting.splice(0)) answer(crash);
  });
  const serve: Serve<Item> = (items) =>
    crash ??
    new Promise((resolve) => {
      waiting.push(resolve);
      worker.postMessage(items);
    });
  return { serve, worker };
}

function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 8;
}

/** Splits a batch among the threads, and puts the results back in the input's order. */
async function scatter<Item>(items: Item[], owners: number[], threads: Serve<Item>[]): Promise<BatchResult> {
  const results = await Promise.all(
    threads.map((serve, thread) => serve(items.filter((_, i) => owners[i] === thread))),
  );
  const taken = threads.map(() => 0);
  const printed: Printed[] = [];
  for (const owner of owners) {
    const next = results[owner]!.printed[taken[owner]!++];
    if (!next) return { printed, failure: results[owner]!.failure };
    printed.push(next);
  }
  return { printed };
}

/** Starts work on later batches while earlier ones finish, and gives each result as soon as its turn comes. */
async function* overlapping<Item>(
  batches: AsyncIterator<Item[]>,
  start: (items: Item[]) => Promise<BatchResult>,
): AsyncGenerator<BatchResult> {
  const inFlight: Promise<BatchResult>[] = [];
  const read = (): Promise<IteratorResult<Item[]>> =>
    batches.next().catch(({ message }: Error) => {
      inFlight.push(Promise.resolve({ printed: [], failure: message }));
      return { done: true, value: undefined };
    });
  let reading: Promise<IteratorResult<Item[]>> | undefined = read();
  while (reading || inFlight.length > 0) {
    const more = reading && inFlight.length < MOST_IN_FLIGHT ? [reading] : [];
    const first: BatchResult | IteratorResult<Item[]> = await Promise.race([...inFlight.slice(0, 1), ...more]);
    if ('printed' in first) yield await inFlight.shift()!;
    else if (first.done) reading = undefined;
    else {
      inFlight.push(start(first.value));
      reading = read();
    }
  }
}

/** Runs a job on several threads, this one among them. Each conversation keeps to one. */
export async function* inParallel<Item>(
  job: Job,
  batches: AsyncGenerator<Item[]>,
  count: number,
  conversationOf: (item: Item) => string,
): AsyncGenerator<BatchResult> {
  const others = Array.from({ length: count - 1 }, () => startThread<Item>(job));
  try {
    // This thread comes last, so that the others have their shares before it starts on its own.
    const threads = [...others.map(({ serve }) => serve), await startJob<Item>(job)];
    yield* overlapping(batches, (items) => {
      const owners = items.map((item) => hashOf(conversationOf(item)) % count);
      return scatter(items, owners, threads);
    });
  } finally {
    await Promise.all(others.map(({ worker }) => worker.terminate()));
  }
}
