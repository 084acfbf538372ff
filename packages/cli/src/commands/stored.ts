import type { LogEvent } from 'anaphor/core';
import { standardFields } from 'anaphor/fields';
import { parseLogLine } from 'anaphor/formats';
import { type EventStore, importEvents, openStore, readLog, refreshSnapshot, unknownConversation } from 'anaphor/store';
import { readLogLines } from '../log-file.js';
import { LogWriter, logLines } from '../log-writer.js';
import { located } from '../source.js';
import { jsonLine, print, safeLine, warn } from '../terminal.js';
import { Timelines } from '../timelines.js';

/** Lines wait until there are this many, so that an import commits seldom. */
const IMPORTED_AT_ONCE = 1000;
/** A shorter log opens quickly without a snapshot. */
const WORTH_A_SNAPSHOT = 200;

interface Options {
  readonly store: string;
  readonly json?: boolean;
  readonly log?: string;
}

async function using(url: string, create: boolean, work: (store: EventStore) => Promise<void>): Promise<void> {
  const store = await openStore(url, { create });
  await work(store).finally(() => store.close());
}

function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** Lists a store's conversations. */
export function list({ store: url, json }: Options): Promise<void> {
  return using(url, false, async (store) => {
    for await (const { conversation, version } of store.list()) {
      await print(
        json
          ? jsonLine({ conversation, events: version })
          : `${safeLine(conversation)}\t${counted(version, 'event')}\n`,
      );
    }
  });
}

/** Writes some or all of a store's conversations as a log. */
export function exportLog(ids: string[], options: Options): Promise<void> {
  const copy = (write: (lines: string) => unknown): Promise<void> =>
    using(options.store, false, async (store) => {
      const chosen = ids.length > 0 ? [...new Set(ids)].map((conversation) => ({ conversation })) : store.list();
      for await (const { conversation } of chosen) {
        for await (const events of readLog(store, conversation)) await write(logLines(conversation, events));
      }
    });
  if (options.log === undefined) return copy(print);
  const log = new LogWriter(options.log);
  return log.during(() => copy((lines) => log.write(lines)));
}

/** Checks a log by folding it, and gives its events by conversation, many at a time. Those before a fault come first. */
async function* checkedEvents(file: string): AsyncGenerator<Map<string, LogEvent[]>> {
  const timelines = new Timelines(standardFields);
  let gathered = new Map<string, LogEvent[]>();
  let count = 0;
  let place: number | undefined;
  try {
    for await (const lines of readLogLines(file)) {
      for (const { text, line, keep } of lines) {
        place = line;
        const { conversation, event } = parseLogLine(text);
        timelines.fold(conversation, event, keep);
        if (!gathered.get(conversation)?.push(event)) gathered.set(conversation, [event]);
      }
      place = undefined;
      count += lines.length;
      if (count < IMPORTED_AT_ONCE) continue;
      yield gathered;
      [gathered, count] = [new Map(), 0];
    }
  } catch (error) {
    yield gathered;
    throw place === undefined ? error : located(error, file, place);
  }
  yield gathered;
}

/** Copies a log into a store. */
export function importLog(file: string, options: Options): Promise<void> {
  return using(options.store, true, async (store) => {
    const lengths = new Map<string, number>();
    let added = 0;
    for await (const gathered of checkedEvents(file)) {
      const imports = [...gathered].map(([id, events]) => {
        const from = lengths.get(id) ?? 0;
        lengths.set(id, from + events.length);
        return importEvents(store, id, from, events);
      });
      for (const answer of await Promise.allSettled(imports)) {
        if (answer.status === 'rejected') throw answer.reason;
        added += answer.value;
      }
    }
    for (const [id, length] of lengths) if (length > WORTH_A_SNAPSHOT) await refreshSnapshot(store, id, standardFields);
    warn(`Imported ${counted(added, 'new event')} of ${counted(lengths.size, 'conversation')}.`);
  });
}

/** Deletes conversations for good. */
export function remove(ids: string[], options: Options): Promise<void> {
  return using(options.store, false, async (store) => {
    const deleted = new Set(await store.delete(ids));
    if (deleted.size > 0) warn(`Deleted ${counted(deleted.size, 'conversation')}.`);
    const missing = ids.find((id) => !deleted.has(id));
    if (missing !== undefined) throw unknownConversation(missing);
  });
}
