import { randomUUID } from 'node:crypto';
import { AnaphorError, type LogEvent, reportTurn, type State, type TurnEvent, type TurnReport } from 'anaphor/core';
import { LRUCache } from 'lru-cache';
import { Batcher } from './batcher.js';
import { checkName, type EventStore } from './event-store.js';
import { Head } from './head.js';
import { openStore } from './open-store.js';
import { unknownConversation } from './read-log.js';
import { applyUpdates, type Resumed, type ResumingEngine, type Update, type Updated } from './updates.js';

/** What `say` and `edit` need of a conversation object. */
interface Speaking<Turn> {
  say(turn: Turn): unknown;
  edit(turn: number, replacement: Turn): unknown;
}

type Said = string | { readonly text: string };

/** How much stays in memory. Whatever leaves comes back from the store on demand. */
export interface MemoryOptions {
  /** Roughly the most bytes that conversations may hold. The least recently used leave first. The default is 64 MB. */
  readonly maxBytes?: number | undefined;
  /** How long an unused conversation stays. The default is ten minutes. */
  readonly idleMilliseconds?: number | undefined;
}

/** Options for one request. */
export interface RequestOptions {
  /** An idempotency key, such as the message's id. A request that comes again is stored once, and answered alike. */
  readonly key?: string | undefined;
}

/** The turn that a request stored. It refuses one that another request stored under the same key. */
export function storedTurn(events: readonly LogEvent[], turn: Said): TurnEvent {
  const event = events.at(-1);
  if (event?.type === 'turn' && event.text === (typeof turn === 'string' ? turn : turn.text)) return event;
  throw new AnaphorError('invalid-input', 'This idempotency key was used for another request. Give each its own.');
}

type TurnOf<Conversation> = Conversation extends Speaking<infer Turn> ? Turn & Said : never;

/** Conversations that live in a store. Any number of processes may serve the same ones. */
export class Conversations<Conversation extends Resumed> {
  readonly store: EventStore;
  readonly engine: ResumingEngine<Conversation>;
  readonly #heads: LRUCache<string, Head>;
  readonly #queues = new Map<string, Batcher<Update<Conversation>, Updated<unknown>>>();

  constructor(store: EventStore, engine: ResumingEngine<Conversation>, options: MemoryOptions = {}) {
    const { maxBytes = 64e6, idleMilliseconds = 600_000 } = options;
    this.store = store;
    this.engine = engine;
    this.#heads = new LRUCache({
      maxSize: maxBytes,
      // One that is over the budget by itself must still stay, or each of its turns would load it again.
      sizeCalculation: (head) => Math.min(head.bytes, Math.ceil(maxBytes / 2)),
      ttl: idleMilliseconds,
      ttlAutopurge: true,
    });
  }

  /** How many conversations are in memory. */
  get resident(): number {
    return this.#heads.size;
  }

  /** Takes a turn, and says what its mentions mean once it is stored. A new id starts a conversation. */
  async say(id: string, turn: TurnOf<Conversation>, options?: RequestOptions): Promise<TurnReport> {
    const { events } = await this.update(id, (chat) => (chat as Conversation & Speaking<Said>).say(turn), options);
    return reportTurn(storedTurn(events, turn));
  }

  /** Puts a new message in a turn's place. That turn and those after it leave the state, and stay in the log. */
  async edit(
    id: string,
    turn: number,
    replacement: TurnOf<Conversation>,
    options?: RequestOptions,
  ): Promise<TurnReport> {
    const { events } = await this.update(
      id,
      (chat) => (chat as Conversation & Speaking<Said>).edit(turn, replacement),
      options,
    );
    return reportTurn(storedTurn(events, replacement));
  }

  /**
   * Runs any operation on a conversation and stores its events, all or none. Calls for one id run in order.
   * The operation runs again if another writer got in first, so it must do nothing but use the conversation.
   */
  async update<Result>(
    id: string,
    operation: (conversation: Conversation) => Result,
    { key }: RequestOptions = {},
  ): Promise<Updated<Result>> {
    checkName(id, 'id');
    if (key !== undefined) checkName(key, 'key');
    return this.#queueOf(id).add({ operation, key }) as Promise<Updated<Result>>;
  }

  /** The state as it stands, or as it was after a number of turns. */
  async state(id: string, turns?: number): Promise<State> {
    const { result } = await this.update(
      id,
      ({ timeline }) => timeline.before(turns ?? timeline.state.turnCount).state,
    );
    return result!;
  }

  /** Starts a new conversation with a copy of another's live branch: all of it, or the given number of turns. */
  async fork(id: string, newId: string, turns?: number): Promise<void> {
    await this.#queues.get(id)?.running;
    const head = new Head(this.store, id, this.engine.fields);
    await head.loadHistory();
    const first = await this.store.read(id, 0, 1);
    if (!head.timeline || !first) throw unknownConversation(id);
    const past = head.timeline.before(turns ?? head.timeline.state.turnCount).events();
    await this.store.append(newId, { origin: randomUUID(), version: 0 }, [{ events: [...first.events, ...past] }]);
  }

  /** Deletes a conversation for good, and says whether there was one. */
  async delete(id: string): Promise<boolean> {
    await this.#queues.get(id)?.running;
    this.#heads.delete(id);
    return (await this.store.delete([id])).length > 0;
  }

  /** Waits for requests under way, and closes the store. */
  async close(): Promise<void> {
    await Promise.all([...this.#queues.values()].map(({ running }) => running));
    this.#heads.clear();
    await this.store.close();
  }

  #queueOf(id: string): Batcher<Update<Conversation>, Updated<unknown>> {
    const known = this.#queues.get(id);
    if (known) return known;
    const queue = new Batcher<Update<Conversation>, Updated<unknown>>(
      async (updates) => {
        const head = this.#heads.get(id) ?? new Head(this.store, id, this.engine.fields);
        this.#heads.delete(id);
        await applyUpdates(this, id, head, updates);
        await head.rest();
        if (head.version > 0) this.#heads.set(id, head);
      },
      ({ key }) => key,
      () => this.#queues.delete(id),
    );
    this.#queues.set(id, queue);
    return queue;
  }
}

/** Opens a store by its URL, as `openStore` does, and serves its conversations with an engine. */
export async function openConversations<Conversation extends Resumed>(
  url: string,
  engine: ResumingEngine<Conversation>,
  options?: MemoryOptions,
): Promise<Conversations<Conversation>> {
  return new Conversations(await openStore(url), engine, options);
}
