import { AnaphorError, type LogEvent } from 'anaphor/core';
import type { EventStore } from './event-store.js';

/** How many events one read asks for. */
export const PAGE_LENGTH = 256;

/** The error for an id that a store does not have. */
export function unknownConversation(conversation: string): AnaphorError {
  return new AnaphorError('unknown-conversation', `The store has no conversation "${conversation}".`);
}

/** A conversation's log as it stands now, from an index on, a page at a time, dropped branches included. */
export async function* readLog(
  store: EventStore,
  conversation: string,
  start = 0,
): AsyncGenerator<readonly LogEvent[]> {
  const first = await store.read(conversation, start, PAGE_LENGTH);
  if (!first) throw unknownConversation(conversation);
  yield first.events;
  for (let from = start + PAGE_LENGTH; from < first.version; from += PAGE_LENGTH) {
    const page = await store.read(conversation, from, Math.min(PAGE_LENGTH, first.version - from));
    if (page?.origin !== first.origin) throw unknownConversation(conversation);
    yield page.events;
  }
}
