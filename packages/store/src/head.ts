import { randomUUID } from 'node:crypto';
import { type Field, type LogEvent, replay, Timeline } from 'anaphor/core';
import { type EventStore, hasCode, type Position } from './event-store.js';
import { PAGE_LENGTH } from './read-log.js';
import { seal, unseal } from './sealed-snapshot.js';

/** A snapshot is this many turns old, so that editing one of the latest messages needs nothing older. */
const SNAPSHOT_LAG = 16;
const LEAST_EVENTS_BETWEEN_SNAPSHOTS = 128;
/** Larger snapshots are rarer, which keeps their cost for each event constant. */
const SNAPSHOT_BYTES_PER_EVENT = 4000;
/** About how many events a timeline holds after `recent`. */
const EVENTS_HELD = 128;

/** One stored conversation in memory: a timeline, and the position in the log that it has reached. */
export class Head implements Position {
  origin: string = randomUUID();
  version = 0;
  /** Undefined until the conversation has started. */
  timeline: Timeline | undefined;
  readonly #store: EventStore;
  readonly #id: string;
  readonly #fields: readonly Field[];
  /** Where the latest turns of the live branch stand in the log. */
  #turns: { readonly turn: number; readonly version: number }[] = [];
  #snapshot = { version: 0, bytes: 0 };
  #eventBytes = 0;

  constructor(store: EventStore, id: string, fields: readonly Field[]) {
    this.#store = store;
    this.#id = id;
    this.#fields = fields;
  }

  /** A rough measure of the memory that it holds. */
  get bytes(): number {
    return Math.ceil(4000 + this.#snapshot.bytes + this.#eventBytes);
  }

  /** Reads what the store has and this does not, beginning at the snapshot if that is of use. */
  async catchUp(): Promise<void> {
    if (this.version === 0) await this.#restore();
    try {
      await this.#follow(false);
    } catch (error) {
      if (!hasCode(error, 'history-unavailable')) throw error;
      await this.loadHistory();
    }
  }

  /** Replays the whole log, for going back further than the timeline reaches. */
  async loadHistory(): Promise<void> {
    this.#reset();
    await this.#follow(true);
  }

  /** Notes events that are in the store, and the timeline after them. */
  advance(events: readonly LogEvent[], timeline: Timeline): void {
    this.timeline = timeline;
    for (const event of events) {
      if (event.type === 'rewind') this.#turns = this.#turns.filter(({ turn }) => turn < event.turn);
      if (event.type === 'turn') this.#turns.push({ turn: event.turn, version: this.version });
      if (this.#turns.length > SNAPSHOT_LAG) this.#turns.shift();
      const size =
        event.type === 'turn' ? 50 * event.text.length : event.type === 'introduce' ? 400 * event.entities.length : 0;
      this.#eventBytes += 500 + size - this.#eventBytes / EVENTS_HELD;
      this.version++;
    }
  }

  /** Saves a snapshot if one is due, and lets go of old history. */
  async rest(): Promise<void> {
    const { timeline, origin } = this;
    if (!timeline) return;
    this.timeline = timeline.recent();
    const { turn, version } = this.#turns[0] ?? { turn: timeline.state.turnCount, version: this.version };
    const spacing = Math.max(LEAST_EVENTS_BETWEEN_SNAPSHOTS, this.#snapshot.bytes / SNAPSHOT_BYTES_PER_EVENT);
    if (version - this.#snapshot.version < spacing) return;
    try {
      const sealed = seal({ origin, version, state: timeline.before(turn).state });
      this.#snapshot = { version, bytes: sealed.length };
      await this.#store.saveSnapshot(this.#id, origin, sealed);
    } catch {
      // A snapshot is only a cache, and the events are safe. A later one will do.
    }
  }

  #reset(): void {
    this.origin = randomUUID();
    this.version = 0;
    this.timeline = undefined;
    this.#turns = [];
    this.#snapshot = { version: 0, bytes: 0 };
  }

  async #restore(): Promise<void> {
    const sealed = (await this.#store.loadSnapshot(this.#id)) ?? '';
    const checkpoint = sealed && unseal(sealed, this.#fields);
    if (!checkpoint) return;
    this.origin = checkpoint.origin;
    this.version = checkpoint.version;
    this.timeline = Timeline.from(checkpoint.state);
    this.#snapshot = { version: checkpoint.version, bytes: sealed.length };
  }

  async #follow(keepHistory: boolean): Promise<void> {
    for (;;) {
      const page = await this.#store.read(this.#id, this.version, PAGE_LENGTH);
      if (this.version > 0 && (page?.origin !== this.origin || page.version < this.version)) {
        // It was deleted, or the database was restored from a backup.
        this.#reset();
        continue;
      }
      if (!page) return;
      this.origin = page.origin;
      const known = keepHistory ? this.timeline : this.timeline?.recent();
      const { events } = page;
      this.advance(
        events,
        known ? events.reduce((past, event) => past.append(event), known) : replay(events, this.#fields),
      );
      if (this.version >= page.version) return;
    }
  }
}

/** Brings a conversation's snapshot up to date, as after an import, so that it opens quickly. */
export async function refreshSnapshot(
  store: EventStore,
  conversation: string,
  fields: readonly Field[],
): Promise<void> {
  const head = new Head(store, conversation, fields);
  await head.catchUp();
  await head.rest();
}
