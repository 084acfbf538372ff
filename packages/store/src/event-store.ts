import { AnaphorError, type LogEvent } from 'anaphor/core';

/** PostgreSQL cannot index much more than an id and a key of this length together. */
const MOST_NAME_BYTES = 1000;

/** Where a conversation's log ends. */
export interface Position {
  /** Chosen by whoever starts the conversation. It tells a deleted conversation from a new one with the same id. */
  readonly origin: string;
  /** How many events the log holds. */
  readonly version: number;
}

/** The events of one request. */
export interface Commit {
  /** An idempotency key. A conversation takes each key once. */
  readonly key?: string | undefined;
  readonly events: readonly LogEvent[];
}

/** A stretch of a log, and where the whole log ends. */
export interface Page extends Position {
  readonly events: readonly LogEvent[];
}

/** A conversation in a listing. */
export interface Listing {
  readonly conversation: string;
  /** How many events its log holds. */
  readonly version: number;
}

/** Keeps logs. It knows nothing of their meaning. A call that cannot reach the data throws `store-unavailable`. */
export interface EventStore {
  /**
   * Adds commits to a log, all or none, and is durable once it returns. Version 0 starts a conversation.
   * It throws `version-conflict` if the log does not end where expected, or has one of the keys already.
   */
  append(conversation: string, expected: Position, commits: readonly Commit[]): Promise<void>;
  /** Up to `limit` events from an index on, or undefined if there is no such conversation. */
  read(conversation: string, from: number, limit: number): Promise<Page | undefined>;
  /** The events that were stored under those of the keys that the conversation has. */
  find(conversation: string, keys: readonly string[]): Promise<Map<string, LogEvent[]>>;
  /** Every conversation. */
  list(): AsyncIterable<Listing>;
  /** Removes conversations with their keys and snapshots, and gives the ids of those that there were. */
  delete(conversations: readonly string[]): Promise<string[]>;
  /** Replaces a conversation's snapshot, unless the conversation of that origin is gone. */
  saveSnapshot(conversation: string, origin: string, snapshot: string): Promise<void>;
  loadSnapshot(conversation: string): Promise<string | undefined>;
  /** Waits for appends under way, and lets go of the database. */
  close(): Promise<void>;
}

/** Refuses a conversation's id or an idempotency key that no store could hold. */
export function checkName(name: string, what: 'id' | 'key'): void {
  if (typeof name === 'string' && Buffer.byteLength(JSON.stringify(name)) - 2 <= MOST_NAME_BYTES) return;
  const subject = what === 'id' ? "A stored conversation's id" : 'An idempotency key';
  throw new AnaphorError('invalid-input', `${subject} must be a string of at most ${MOST_NAME_BYTES} bytes.`);
}

/** Checks the arguments of an append, and gives its keys. */
export function checkAppend(conversation: string, commits: readonly Commit[]): string[] {
  checkName(conversation, 'id');
  const keys = commits.flatMap(({ key }) => key ?? []);
  for (const key of keys) checkName(key, 'key');
  if (commits.length > 0 && commits.every(({ events }) => events.length > 0) && new Set(keys).size === keys.length) {
    return keys;
  }
  throw new AnaphorError('invalid-input', 'An append needs commits, each with some events and no key twice.');
}

/** Whether a log that ends at `actual`, or does not exist, is as a writer expects. */
export function isExpected(actual: Position | undefined, expected: Position): boolean {
  const version = actual?.version ?? 0;
  return version === expected.version && (version === 0 || actual?.origin === expected.origin);
}

export function conflict(conversation: string): AnaphorError {
  const message = `The conversation "${conversation}" has changed since it was read, or has this key already.`;
  return new AnaphorError('version-conflict', message);
}

export function hasCode(error: unknown, code: AnaphorError['code']): boolean {
  return error instanceof AnaphorError && error.code === code;
}
