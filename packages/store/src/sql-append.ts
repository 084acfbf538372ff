import { forRows, type Query, toColumn, type Value } from './database.js';
import { type Commit, checkAppend, isExpected, type Position } from './event-store.js';

/** An append, ready to be written. */
export interface Append {
  readonly id: string;
  readonly expected: Position;
  readonly keys: readonly string[];
  readonly rows: readonly Value[][];
}

export function prepareAppend(conversation: string, expected: Position, commits: readonly Commit[]): Append {
  const keys = checkAppend(conversation, commits).map(toColumn);
  const id = toColumn(conversation);
  let position = expected.version;
  const rows = commits.flatMap(({ key, events }) =>
    events.map((event) => [id, position++, key === undefined ? null : toColumn(key), JSON.stringify(event)]),
  );
  return { id, expected: { origin: expected.origin, version: expected.version }, keys, rows };
}

/** Locks the conversations' rows, and makes empty ones for those that have none. One order rules out deadlock. */
export async function lock(query: Query, ids: Iterable<string>): Promise<Map<string, Position>> {
  const rows = await forRows<Position & { id: string }>(
    query,
    [...new Set(ids)].sort().map((id) => [id, '', 0]),
    (values) => `INSERT INTO anaphor_conversations (id, origin, version) VALUES ${values}
      ON CONFLICT (id) DO UPDATE SET version = anaphor_conversations.version RETURNING id, origin, version`,
  );
  return new Map(rows.map((row) => [row.id, row]));
}

/** The rows that have any of the pairs of conversation and key, in the log's order. */
export function findKeyed<Row>(query: Query, pairs: readonly string[][], columns: string): Promise<Row[]> {
  return forRows<Row>(
    query,
    pairs,
    (values) => `WITH wanted (id, name) AS (VALUES ${values})
      SELECT ${columns} FROM wanted CROSS JOIN anaphor_events
      WHERE conversation = wanted.id AND request_key = wanted.name ORDER BY position`,
  );
}

/** Writes appends to different conversations in one transaction, and gives those that met no conflict. */
export async function writeAppends(query: Query, appends: readonly Append[]): Promise<Set<Append>> {
  const ends = await lock(
    query,
    appends.map(({ id }) => id),
  );
  const pairs = appends.flatMap(({ id, keys }) => keys.map((key) => [id, key]));
  const repeats = await findKeyed<{ conversation: string }>(query, pairs, 'conversation');
  const repeating = new Set(repeats.map(({ conversation }) => conversation));
  const accepted = new Set(
    appends.filter(({ id, expected }) => isExpected(ends.get(id), expected) && !repeating.has(id)),
  );

  await forRows(
    query,
    [...accepted].flatMap(({ rows }) => rows),
    (values) => `INSERT INTO anaphor_events (conversation, position, request_key, event) VALUES ${values}`,
  );
  await forRows(
    query,
    [...accepted].map(({ id, expected, rows }) => [id, expected.origin, expected.version + rows.length]),
    (values) => `INSERT INTO anaphor_conversations (id, origin, version) VALUES ${values}
      ON CONFLICT (id) DO UPDATE SET origin = excluded.origin, version = excluded.version`,
  );
  await forRows(
    query,
    appends.filter((append) => !accepted.has(append) && ends.get(append.id)!.version === 0).map(({ id }) => [id]),
    (values) => `DELETE FROM anaphor_conversations WHERE id IN (${values})`,
  );
  return accepted;
}
