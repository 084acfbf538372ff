import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type EventStore, openStore, readLog } from 'anaphor/store';
import { onTestFinished } from 'vitest';

/** Gives the URL of a store that is empty, and that is removed after the test. */
export type Place = () => string | Promise<string>;

export function sqlitePlace() {
  const folder = mkdtempSync(join(tmpdir(), 'anaphor-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return `file:${join(folder, 'chat.db')}`;
}

export async function opened(url: string) {
  const store = await openStore(url);
  onTestFinished(() => store.close());
  return store;
}

export async function all<Item>(items: AsyncIterable<Item>) {
  const found: Item[] = [];
  for await (const item of items) found.push(item);
  return found;
}

export async function eventsIn(store: EventStore, id: string) {
  return (await all(readLog(store, id))).flat();
}

export async function textsIn(store: EventStore, id: string) {
  return (await eventsIn(store, id)).flatMap((event) => (event.type === 'turn' ? [event.text] : []));
}
