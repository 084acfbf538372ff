import { type LogEvent, parseEvent } from 'anaphor/core';
import {
  type Commit,
  checkAppend,
  conflict,
  type EventStore,
  isExpected,
  type Listing,
  type Page,
  type Position,
} from './event-store.js';

interface Log {
  readonly origin: string;
  readonly events: LogEvent[];
  readonly keyed: Map<string, LogEvent[]>;
  snapshot?: string;
}

/** A store that lasts as long as the process, for tests and trials. */
export class MemoryStore implements EventStore {
  readonly #logs = new Map<string, Log>();

  async append(conversation: string, expected: Position, commits: readonly Commit[]): Promise<void> {
    const keys = checkAppend(conversation, commits);
    const log: Log = this.#logs.get(conversation) ?? { origin: expected.origin, events: [], keyed: new Map() };
    const fits = isExpected({ origin: log.origin, version: log.events.length }, expected);
    if (!fits || keys.some((key) => log.keyed.has(key))) throw conflict(conversation);
    for (const { key, events } of commits.map(({ key, events }) => ({ key, events: events.map(parseEvent) }))) {
      for (const event of events) log.events.push(event);
      if (key !== undefined) log.keyed.set(key, events);
    }
    this.#logs.set(conversation, log);
  }

  async read(conversation: string, from: number, limit: number): Promise<Page | undefined> {
    const log = this.#logs.get(conversation);
    return log && { origin: log.origin, version: log.events.length, events: log.events.slice(from, from + limit) };
  }

  async find(conversation: string, keys: readonly string[]): Promise<Map<string, LogEvent[]>> {
    const keyed = this.#logs.get(conversation)?.keyed;
    return new Map(keys.filter((key) => keyed?.has(key)).map((key) => [key, [...keyed!.get(key)!]]));
  }

  async *list(): AsyncGenerator<Listing> {
    for (const [conversation, { events }] of [...this.#logs]) yield { conversation, version: events.length };
  }

  async delete(conversations: readonly string[]): Promise<string[]> {
    return conversations.filter((conversation) => this.#logs.delete(conversation));
  }

  async saveSnapshot(conversation: string, origin: string, snapshot: string): Promise<void> {
    const log = this.#logs.get(conversation);
    if (log?.origin === origin) log.snapshot = snapshot;
  }

  async loadSnapshot(conversation: string): Promise<string | undefined> {
    return this.#logs.get(conversation)?.snapshot;
  }

  async close(): Promise<void> {}
}
