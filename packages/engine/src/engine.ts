import {
  type Field,
  initialState,
  type LogEvent,
  parseEvent,
  replay,
  type StartEvent,
  type State,
  startEvent,
  Timeline,
} from 'anaphor/core';
import { Conversation } from './conversation.js';
import { type DecideOptions, decide, type Outcome } from './decide.js';
import { type EngineOptions, type Settings, settle } from './settings.js';
import { readTurn, type TurnInput } from './turn-input.js';
import { TurnResult } from './turn-result.js';

/** Settings and pure functions. It holds no conversation, so one engine serves any number of them. */
export class Engine {
  /** The first event of each conversation that this engine starts. */
  readonly start: StartEvent;
  /** The state before anything is said. */
  readonly initial: State;
  readonly #settings: Settings;

  constructor(options: EngineOptions = {}) {
    this.#settings = settle(options);
    this.start = startEvent(this.fields, options.parameters);
    this.initial = initialState(this.start, this.fields);
  }

  /** The discourse models that its states keep. */
  get fields(): readonly Field[] {
    return this.#settings.fields;
  }

  /** Judges a turn, and gives its event and the next state. */
  decide(state: State, turn: TurnInput, options?: DecideOptions): Outcome {
    return decide(this.#settings, state, readTurn(turn, state), options);
  }

  /** Like `decide`, with the result ready to read. Keeping only `result.state` keeps memory bounded. */
  resolve(state: State, turn: TurnInput): TurnResult {
    const outcome = this.decide(state, turn);
    const { speaker, text } = outcome.event;
    const sentences = typeof turn === 'string' ? undefined : turn.sentences;
    return new TurnResult(
      outcome,
      () => this.decide(state, { speaker, text, sentences }, { explain: true }).explanations,
    );
  }

  /** A new conversation, or one that goes on from the events of an earlier one, which are checked. */
  open(log: Iterable<LogEvent> = []): Conversation {
    const events = Array.from(log, parseEvent);
    if (events.length === 0) return new Conversation(this, Timeline.from(this.initial), [this.start]);
    return new Conversation(this, replay(events, this.fields), events);
  }

  /** A conversation that goes on from a timeline. Its `events` are only the new ones, for a store to append. */
  resume(timeline: Timeline): Conversation {
    return new Conversation(this, timeline, []);
  }
}

/** Makes an engine, for serving many conversations or for holding their states yourself. */
export function createEngine(options?: EngineOptions): Engine {
  return new Engine(options);
}

/** Starts a conversation, or goes on from the `events` of an earlier one. */
export function createConversation(
  options: EngineOptions & { readonly events?: Iterable<LogEvent> | undefined } = {},
): Conversation {
  return createEngine(options).open(options.events);
}
