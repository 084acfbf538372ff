import { AnaphorError } from 'anaphor/core';
import pg from 'pg';
import { type Database, type Query, unavailable } from './database.js';

const CONNECT_MS = 10_000;
const QUERY_MS = 120_000;
/** An arbitrary number that names our advisory lock: "anap" in ASCII. */
const SCHEMA_LOCK = 0x616e6170;

/** The server and database, and nothing secret. */
function describe(url: string): string {
  try {
    // With a raw "/", "?" or "#" in it, part of a password would be taken for the host, and errors would show it.
    if (!/^[^/]*\/\/[^/?#]*[/?#].*@/s.test(url)) {
      const { host, port, database } = new pg.Client(url);
      return `the PostgreSQL database ${database} at ${host}:${port}`;
    }
  } catch (error) {
    if (!(error instanceof TypeError || error instanceof URIError))
      throw unavailable('PostgreSQL', (error as Error).message);
  }
  const advice =
    'Write it as postgres://user:password@host:port/database, and percent-encode any "@", "/", "?" or "#".';
  throw new AnaphorError('invalid-option', `The store's URL is not valid. ${advice}`);
}

/** Connects to PostgreSQL. A lost connection fails the calls that were using it, and later calls connect anew. */
export function openPostgres(url: string): Database {
  const name = describe(url);
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_MS,
    query_timeout: QUERY_MS,
    keepAlive: true,
    allowExitOnIdle: true,
  });
  // Unheard, these events would end the process. The next query on the connection reports the failure.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));

  function fail(error: NodeJS.ErrnoException): never {
    throw unavailable(name, error.message || (error.code ?? 'the connection failed'));
  }

  function queryOn(connection: pg.Pool | pg.PoolClient): Query {
    return async (sql, values = []) => (await connection.query(sql, [...values]).catch(fail)).rows;
  }

  async function transaction<Result>(work: (query: Query) => Promise<Result>): Promise<Result> {
    const client = await pool.connect().catch(fail);
    const query = queryOn(client);
    let committed = false;
    try {
      await query('BEGIN ISOLATION LEVEL READ COMMITTED');
      const result = await work(query);
      await query('COMMIT');
      committed = true;
      return result;
    } finally {
      // Dropping the connection rolls back, whatever state it is in.
      client.release(!committed);
    }
  }

  return {
    query: queryOn(pool),
    transaction,
    exclusively: (work) =>
      transaction(async (query) => {
        await query(`SELECT pg_advisory_xact_lock(${SCHEMA_LOCK})`);
        await work(query);
      }),
    scrub: async () => {},
    close: async () => (pool.ending ? undefined : pool.end()),
  };
}
