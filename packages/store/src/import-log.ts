import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { AnaphorError, type LogEvent } from 'anaphor/core';
import type { EventStore } from './event-store.js';

/**
 * Stores a stretch of a log that begins at the index `from`, and says how many of its events were new.
 * Events that the store has already must be the same, so an import can be run again, but never mixes two logs.
 */
export async function importEvents(
  store: EventStore,
  conversation: string,
  from: number,
  events: readonly LogEvent[],
): Promise<number> {
  const held = (await store.read(conversation, from, events.length)) ?? {
    origin: randomUUID(),
    version: 0,
    events: [],
  };
  if (held.version < from || !isDeepStrictEqual(held.events, events.slice(0, held.events.length))) {
    const message = `The store has another conversation "${conversation}". Delete it first, or use another store.`;
    throw new AnaphorError('version-conflict', message);
  }
  const added = events.slice(held.events.length);
  const expected = { origin: held.origin, version: from + held.events.length };
  if (added.length > 0) await store.append(conversation, expected, [{ events: added }]);
  return added.length;
}
