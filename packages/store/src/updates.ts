import { setTimeout } from 'node:timers/promises';
import { AnaphorError, type Field, type LogEvent, type StartEvent, type State, Timeline } from 'anaphor/core';
import type { Pending } from './batcher.js';
import { type Commit, conflict, type EventStore, hasCode } from './event-store.js';
import type { Head } from './head.js';

/** Each lost race means that another writer got on, so this many in a row is beyond any real contention. */
const MOST_ATTEMPTS = 200;
const LONGEST_PAUSE_MS = 50;

/** What a store needs of a conversation object. */
export interface Resumed {
  readonly timeline: Timeline;
  /** Only the events since it was resumed. */
  readonly events: readonly LogEvent[];
}

/** What a store needs of an engine. `createEngine()` gives one. */
export interface ResumingEngine<Conversation extends Resumed> {
  readonly fields: readonly Field[];
  readonly start: StartEvent;
  readonly initial: State;
  resume(timeline: Timeline): Conversation;
}

/** What an update did. If its key was known it did not run: it has no result, and the events are the first run's. */
export type Updated<Result> = { readonly events: readonly LogEvent[] } & (
  | { readonly repeated: false; readonly result: Result }
  | { readonly repeated: true; readonly result?: undefined }
);

export interface Update<Conversation> {
  readonly operation: (conversation: Conversation) => unknown;
  readonly key: string | undefined;
}

type Waiting<Conversation> = Pending<Update<Conversation>, Updated<unknown>>;

/** Updates that have run but are not yet stored. */
interface Trial {
  readonly timeline: Timeline;
  readonly commits: Commit[];
  readonly errors: unknown[];
  /** Answers every caller. */
  settle(): void;
}

function runAll<Conversation extends Resumed>(
  engine: ResumingEngine<Conversation>,
  from: Timeline,
  updates: readonly Waiting<Conversation>[],
): Trial {
  let timeline = from;
  const commits: Commit[] = [];
  const errors: unknown[] = [];
  const answers = updates.map(({ request: { operation, key }, resolve, reject }) => {
    try {
      const conversation = engine.resume(timeline);
      const result = operation(conversation);
      if (result instanceof Promise) {
        throw new AnaphorError('invalid-input', 'An update may run again after a conflict, so it cannot be async.');
      }
      const events = [...conversation.events];
      timeline = conversation.timeline;
      if (events.length > 0) commits.push({ key, events });
      return () => resolve({ repeated: false, result, events });
    } catch (error) {
      errors.push(error);
      return () => reject(error);
    }
  });
  const settle = (): void => {
    for (const answer of answers) answer();
  };
  return { timeline, commits, errors, settle };
}

/** Answers the updates whose keys are in the store, and gives the others. */
async function withoutRepeats<Conversation>(
  store: EventStore,
  id: string,
  updates: readonly Waiting<Conversation>[],
): Promise<Waiting<Conversation>[]> {
  const found = await store.find(
    id,
    updates.flatMap(({ request }) => request.key ?? []),
  );
  return updates.filter(({ request: { key }, resolve }) => {
    const events = key === undefined ? undefined : found.get(key);
    if (events) resolve({ repeated: true, events });
    return !events;
  });
}

/** Runs updates on a conversation and stores their events at once. After a conflict it runs them on the newer state. */
export async function applyUpdates<Conversation extends Resumed>(
  { store, engine }: { readonly store: EventStore; readonly engine: ResumingEngine<Conversation> },
  id: string,
  head: Head,
  given: readonly Waiting<Conversation>[],
): Promise<void> {
  let updates = given;
  // The first attempt trusts what is in memory, and takes an unknown conversation for new: the append will tell.
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    if (attempt > 1) await setTimeout(Math.random() * Math.min(2 ** attempt, LONGEST_PAUSE_MS));
    if (attempt > 0) {
      await head.catchUp();
      updates = await withoutRepeats(store, id, updates);
    }
    const run = (): Trial => runAll(engine, head.timeline ?? Timeline.from(engine.initial), updates);
    let trial = run();
    if (attempt === 0 && (trial.errors.length > 0 || trial.commits.length < updates.length)) continue;
    if (trial.errors.some((error) => hasCode(error, 'history-unavailable'))) {
      await head.loadHistory();
      updates = await withoutRepeats(store, id, updates);
      trial = run();
    }

    const { commits, timeline } = trial;
    if (commits.length > 0) {
      if (head.version === 0) commits.unshift({ events: [engine.start] });
      try {
        await store.append(id, head, commits);
      } catch (error) {
        if (hasCode(error, 'version-conflict')) continue;
        throw error;
      }
      head.advance(
        commits.flatMap(({ events }) => events),
        timeline,
      );
    }
    return trial.settle();
  }
  throw conflict(id);
}
