import { AnaphorError, adoptEvent, type LogEvent } from 'anaphor/core';
import { Batcher } from './batcher.js';
import { type Database, forRows, fromColumn, toColumn } from './database.js';
import {
  type Commit,
  conflict,
  type EventStore,
  hasCode,
  type Listing,
  type Page,
  type Position,
} from './event-store.js';
import { type Append, findKeyed, lock, prepareAppend, writeAppends } from './sql-append.js';

const LISTED_AT_ONCE = 1000;

const SCHEMA = [
  `CREATE TABLE IF NOT EXISTS anaphor_conversations (
    id TEXT PRIMARY KEY, origin TEXT NOT NULL, version INTEGER NOT NULL)`,
  `CREATE TABLE IF NOT EXISTS anaphor_events (
    conversation TEXT NOT NULL, position INTEGER NOT NULL, request_key TEXT, event TEXT NOT NULL,
    PRIMARY KEY (conversation, position))`,
  `CREATE INDEX IF NOT EXISTS anaphor_events_by_key ON anaphor_events (conversation, request_key, position)
    WHERE request_key IS NOT NULL`,
  'CREATE TABLE IF NOT EXISTS anaphor_snapshots (conversation TEXT PRIMARY KEY, snapshot TEXT NOT NULL)',
];

interface EventRow {
  readonly position: number;
  readonly event: string;
}

function damage(conversation: string, position: number, reason: string): AnaphorError {
  return new AnaphorError('damaged-log', `Event ${position} of the conversation "${conversation}" ${reason}`);
}

function eventOf(conversation: string, { position, event }: EventRow): LogEvent {
  try {
    return adoptEvent(JSON.parse(event));
  } catch (error) {
    throw hasCode(error, 'newer-format')
      ? error
      : damage(conversation, position, `is damaged: ${(error as Error).message}`);
  }
}

/** The store on SQLite and on PostgreSQL. Appends that are under way at once share one commit. */
export class SqlStore implements EventStore {
  readonly #database: Database;
  readonly #appends: Batcher<Append, boolean>;

  private constructor(database: Database) {
    this.#database = database;
    this.#appends = new Batcher(
      async (batch) => {
        const appends = batch.map(({ request }) => request);
        const accepted = await database.transaction((query) => writeAppends(query, appends));
        for (const { request, resolve } of batch) resolve(accepted.has(request));
      },
      ({ id }) => id,
    );
  }

  /** Makes the tables if they are missing. Once they exist, it needs no right to create anything. */
  static async open(database: Database): Promise<SqlStore> {
    try {
      await database.query('SELECT 1 FROM anaphor_snapshots LIMIT 1').catch(() =>
        database.exclusively(async (query) => {
          for (const statement of SCHEMA) await query(statement);
        }),
      );
      return new SqlStore(database);
    } catch (error) {
      await database.close();
      throw error;
    }
  }

  async append(conversation: string, expected: Position, commits: readonly Commit[]): Promise<void> {
    if (!(await this.#appends.add(prepareAppend(conversation, expected, commits)))) throw conflict(conversation);
  }

  async read(conversation: string, from: number, limit: number): Promise<Page | undefined> {
    // One statement, so that the events and the version belong together.
    const rows = await this.#database.query<Position & EventRow>(
      `SELECT origin, version, position, event FROM anaphor_conversations
        LEFT JOIN anaphor_events ON conversation = id AND position >= $2 AND position < $3
        WHERE id = $1 ORDER BY position`,
      [toColumn(conversation), from, Math.min(from + limit, 2 ** 31 - 1)],
    );
    if (!rows[0]) return undefined;
    const { origin, version } = rows[0];
    const events: LogEvent[] = [];
    for (let position = from; position < Math.min(version, from + limit); position++) {
      const row = rows[position - from];
      if (row?.position !== position) throw damage(conversation, position, 'is missing.');
      events.push(eventOf(conversation, row));
    }
    return { origin, version, events };
  }

  async find(conversation: string, keys: readonly string[]): Promise<Map<string, LogEvent[]>> {
    const pairs = [...new Set(keys)].map((key) => [toColumn(conversation), toColumn(key)]);
    const rows = await findKeyed<EventRow & { name: string }>(this.#database.query, pairs, 'name, position, event');
    const found = new Map<string, LogEvent[]>(rows.map(({ name }) => [fromColumn(name), []]));
    for (const row of rows) found.get(fromColumn(row.name))!.push(eventOf(conversation, row));
    return found;
  }

  async *list(): AsyncGenerator<Listing> {
    for (let last: string | undefined, more = true; more; ) {
      const rows: { id: string; version: number }[] = await this.#database.query(
        `SELECT id, version FROM anaphor_conversations WHERE id ${last === undefined ? '>=' : '>'} $1
          ORDER BY id LIMIT ${LISTED_AT_ONCE}`,
        [last ?? ''],
      );
      for (const { id, version } of rows) yield { conversation: fromColumn(id), version };
      last = rows.at(-1)?.id;
      more = rows.length === LISTED_AT_ONCE;
    }
  }

  async delete(conversations: readonly string[]): Promise<string[]> {
    const ends = await this.#database.transaction(async (query) => {
      const locked = await lock(query, conversations.map(toColumn));
      const ids = [...locked.keys()].map((id) => [id]);
      await forRows(query, ids, (values) => `DELETE FROM anaphor_events WHERE conversation IN (${values})`);
      await forRows(query, ids, (values) => `DELETE FROM anaphor_snapshots WHERE conversation IN (${values})`);
      await forRows(query, ids, (values) => `DELETE FROM anaphor_conversations WHERE id IN (${values})`);
      return locked;
    });
    await this.#database.scrub();
    return [...new Set(conversations)].filter((conversation) => ends.get(toColumn(conversation))!.version > 0);
  }

  async saveSnapshot(conversation: string, origin: string, snapshot: string): Promise<void> {
    const id = toColumn(conversation);
    await this.#database.transaction(async (query) => {
      // The update locks the row, so no snapshot can slip in behind a deletion.
      const held = await query(
        'UPDATE anaphor_conversations SET version = version WHERE id = $1 AND origin = $2 RETURNING id',
        [id, origin],
      );
      if (held.length === 0) return;
      await query(
        `INSERT INTO anaphor_snapshots (conversation, snapshot) VALUES ($1, $2)
          ON CONFLICT (conversation) DO UPDATE SET snapshot = excluded.snapshot`,
        [id, snapshot],
      );
    });
  }

  async loadSnapshot(conversation: string): Promise<string | undefined> {
    const sql = 'SELECT snapshot FROM anaphor_snapshots WHERE conversation = $1';
    return (await this.#database.query<{ snapshot: string }>(sql, [toColumn(conversation)]))[0]?.snapshot;
  }

  async close(): Promise<void> {
    await this.#appends.running;
    await this.#database.close();
  }
}
