import { AnaphorError } from 'anaphor/core';

/** Well below the number of parameters that either database allows in a statement. */
const MOST_ROWS = 500;

export type Value = string | number | null;

/** Runs one statement, whose parameters are written `$1`, `$2` and so on. */
export type Query = <Row>(sql: string, values?: readonly Value[]) => Promise<Row[]>;

/** All that the SQL store needs of a driver. Its failures are `store-unavailable` errors. */
export interface Database {
  readonly query: Query;
  /** Runs work that writes, and commits it durably or not at all. */
  transaction<Result>(work: (query: Query) => Promise<Result>): Promise<Result>;
  /** Like `transaction`, but other processes that call it wait their turn, even before any table exists. */
  exclusively(work: (query: Query) => Promise<void>): Promise<void>;
  /** Wipes what deleted rows have left behind, where that is ours to do. */
  scrub(): Promise<void>;
  close(): Promise<void>;
}

export function unavailable(database: string, reason: string): AnaphorError {
  return new AnaphorError('store-unavailable', `Cannot use ${database}: ${reason.replace(/\.$/, '')}.`);
}

/** Runs a statement for any number of rows. It is given them as `($1, $2), ($3, $4)`. */
export async function forRows<Row>(
  query: Query,
  rows: readonly (readonly Value[])[],
  statement: (rows: string) => string,
): Promise<Row[]> {
  const results: Row[] = [];
  for (let start = 0; start < rows.length; start += MOST_ROWS) {
    const some = rows.slice(start, start + MOST_ROWS);
    let count = 0;
    const places = some.map((row) => `(${row.map(() => `$${++count}`).join(', ')})`).join(', ');
    for (const row of await query<Row>(statement(places), some.flat())) results.push(row);
  }
  return results;
}

/** An id or key as a column holds it. Escaping keeps NUL and lone surrogates, which SQL text cannot. */
export function toColumn(name: string): string {
  return JSON.stringify(name).slice(1, -1);
}

export function fromColumn(column: string): string {
  return JSON.parse(`"${column}"`);
}
