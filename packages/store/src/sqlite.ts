import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { type Client, createClient, type Transaction } from '@libsql/client/sqlite3';
import { type Database, type Query, unavailable } from './database.js';

const PATIENCE_MS = 30_000;
/** The driver blocks the thread while it waits for a lock, so it waits briefly and we try again. */
const BLOCKING_MS = 20;

const SETTINGS = 'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON';

function isBusy(error: unknown): boolean {
  return /SQLITE_BUSY|database is locked/.test(String(error));
}

/** Opens an SQLite file. Several processes on one machine may share it. */
export async function openSqlite(path: string, create: boolean): Promise<Database> {
  const name = `the SQLite database ${path}`;
  if (!existsSync(create ? dirname(path) : path))
    throw unavailable(name, `there is no such ${create ? 'folder' : 'file'}`);
  let client: Client | undefined;
  let closed = false;
  let queue: Promise<unknown> = Promise.resolve();

  function disconnect(): void {
    client?.close();
    client = undefined;
  }

  function queryOn(connection: Client | Transaction): Query {
    return async <Row>(sql: string, values: Parameters<Query>[1] = []) => {
      try {
        return (await connection.execute({ sql: sql.replaceAll('$', '?'), args: [...values] })).rows as Row[];
      } catch (error) {
        // The driver never resets a failed statement, and one that is left open could hold up later commits.
        disconnect();
        throw error;
      }
    };
  }

  async function connect(): Promise<Client> {
    if (closed) throw new Error('it is closed');
    if (client) return client;
    client = createClient({ url: pathToFileURL(resolve(path)).href, concurrency: 1, timeout: BLOCKING_MS });
    await client.executeMultiple(SETTINGS).catch((error) => {
      disconnect();
      throw error;
    });
    return client;
  }

  async function patiently<Result>(work: (client: Client) => Promise<Result>): Promise<Result> {
    for (const deadline = Date.now() + PATIENCE_MS; ; await setTimeout(Math.random() * 4)) {
      try {
        return await work(await connect());
      } catch (error) {
        if (!isBusy(error) || Date.now() > deadline) throw unavailable(name, (error as Error).message);
      }
    }
  }

  /** There is one connection, so work takes turns. */
  function inTurn<Result>(work: (client: Client) => Promise<Result>): Promise<Result> {
    const result = queue.then(() => patiently(work));
    queue = result.catch(() => {});
    return result;
  }

  function transaction<Result>(work: (query: Query) => Promise<Result>): Promise<Result> {
    return inTurn(async (connection) => {
      const open = await connection.transaction('deferred');
      try {
        // Asked for in this way, a lock that is refused leaves no statement open, so waiting needs no new connection.
        await open.executeMultiple('COMMIT; BEGIN IMMEDIATE');
        const result = await work(queryOn(open));
        await open.commit();
        return result;
      } finally {
        open.close();
      }
    });
  }

  return {
    query: (sql, values) => inTurn((connection) => queryOn(connection)(sql, values)),
    transaction,
    exclusively: transaction,
    async scrub(): Promise<void> {
      // secure_delete misses the copies that moving rows between pages leaves behind. Only a rebuild is sure.
      await inTurn((connection) => connection.executeMultiple('VACUUM'));
      await inTurn(async (connection) => {
        const { rows } = await connection.execute('PRAGMA wal_checkpoint(TRUNCATE)');
        if (rows[0]?.busy) throw new Error('SQLITE_BUSY: a reader keeps deleted text in the write-ahead log');
      });
    },
    async close(): Promise<void> {
      await queue;
      closed = true;
      disconnect();
    },
  };
}
