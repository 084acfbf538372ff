import { fileURLToPath } from 'node:url';
import { AnaphorError } from 'anaphor/core';
import type { EventStore } from './event-store.js';
import { MemoryStore } from './memory-store.js';
import { SqlStore } from './sql-store.js';

/** How to open a store. */
export interface StoreOptions {
  /** Whether to make an SQLite file that is missing. The default is true. */
  readonly create?: boolean | undefined;
}

/** Opens `memory:`, `file:chat.db` (SQLite) or `postgres://…`. Only the driver that it needs is loaded. */
export async function openStore(url: string, { create = true }: StoreOptions = {}): Promise<EventStore> {
  if (url === 'memory:') return new MemoryStore();
  if (/^postgres(?:ql)?:\/\//.test(url)) return SqlStore.open((await import('./postgres.js')).openPostgres(url));
  if (/^file:./.test(url)) {
    const path = url.startsWith('file:///') ? fileURLToPath(url) : url.replace(/^file:(?:\/\/)?/, '');
    return SqlStore.open(await (await import('./sqlite.js')).openSqlite(path, create));
  }
  // The URL is not repeated, as it may hold a password.
  const choices = 'file:chat.db for SQLite, postgres://user@host/database for PostgreSQL, or memory:';
  throw new AnaphorError('invalid-option', `That is not a store's URL. Write ${choices}.`);
}
