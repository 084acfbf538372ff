import { AnaphorError, type LogEvent } from 'anaphor/core';
import type { EventStore } from './event-store.js';

/** How many events one read asks for. */
export const PAGE_LENGTH = 256;

export function unknownConversation(conversation: string): AnaphorError {
  return new AnaphorError('unknown-conversation', `The store has no conversation "${conversation}".`);
}

/** A conversation's whole log as it stands now, a page at a time, dropped branches included. */
export async function* readLog(store: EventStore, conversation: string): AsyncGenerator<readonly LogEvent[]> {
  const first = await store.read(conversation, 0, PAGE_LENGTH);
  if (!first) throw unknownConversation(conversation);
  yield first.events;
  for (let from = PAGE_LENGTH; from < first.version; from += PAGE_LENGTH) {
    const page = await store.read(conversation, from, Math.min(PAGE_LENGTH, first.version - from));
    if (page?.origin !== first.origin) throw unknownConversation(conversation);
    yield page.events;
  }
}
