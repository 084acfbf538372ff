import {
  checkParameters,
  type EntityId,
  type FieldParameters,
  type LogEvent,
  type State,
  type Timeline,
} from 'anaphor/core';
import { correction, merger, type Place } from './corrections.js';
import type { Engine } from './engine.js';
import { type EntityInput, introduction } from './introductions.js';
import type { TurnInput } from './turn-input.js';
import type { TurnResult } from './turn-result.js';

/** One conversation: the thin, stateful shell around an engine. A call that throws changes nothing. */
export class Conversation {
  readonly #engine: Engine;
  readonly #events: LogEvent[];
  #timeline: Timeline;

  /** Programs get one from `createConversation` or `engine.open`. */
  constructor(engine: Engine, timeline: Timeline, events: LogEvent[]) {
    this.#engine = engine;
    this.#timeline = timeline;
    this.#events = events;
  }

  /** The discourse as it stands. */
  get state(): State {
    return this.#timeline.state;
  }

  /** The state with the branch that led to it. */
  get timeline(): Timeline {
    return this.#timeline;
  }

  /** The log so far, dropped branches included. It is plain JSON, and grows in place. */
  get events(): readonly LogEvent[] {
    return this.#events;
  }

  /** Takes a turn, and says what its mentions mean. */
  say(turn: TurnInput): TurnResult {
    return this.#take(this.#engine.resolve(this.state, turn));
  }

  /**
   * Makes the application's own entities known, and gives their ids. One entity comes into focus, as on a product
   * page. An array is a catalogue, whose entries wait to be named. `focus` overrides either.
   */
  introduce(entities: EntityInput | readonly EntityInput[], options: { readonly focus?: boolean } = {}): EntityId[] {
    const many = Array.isArray(entities);
    return this.#introduce(many ? entities : [entities], options.focus ?? !many, false);
  }

  /** Says that a list is on show, for "the second one" to pick from. An item is an entity, or a name or id. */
  showList(items: readonly (EntityInput | string)[]): EntityId[] {
    return this.#introduce(items, true, true);
  }

  /**
   * Says what a mention or an ambiguity really meant: an entity's id or name, or null for nothing. Later turns
   * follow. `turn` defaults to the latest. It gives that turn's rewrite as it should have been.
   */
  correct(place: Place, entity: string | null): string {
    const { event, rewrite } = correction(this.#engine, this.#timeline, place, entity);
    this.#append(event);
    return rewrite;
  }

  /** Says that two entities, given by id or name, are one. The second keeps its id and name. */
  merge(from: string, into: string): void {
    this.#append(merger(this.state, from, into));
  }

  /** Changes some of the fields' constants from here on. */
  configure(parameters: FieldParameters): void {
    this.#append({ type: 'configure', parameters: checkParameters(this.state.fields, parameters) });
  }

  /** The state as it was after a number of turns, just before the next. */
  stateAt(turns: number): State {
    return this.#timeline.before(turns).state;
  }

  /** Drops a turn and all after it from the state, and keeps them in the log. The default is the latest turn. */
  rewind(turn: number = Math.max(0, this.state.turnCount - 1)): void {
    this.#append(Object.freeze({ type: 'rewind', turn }));
  }

  /** Puts a new message in a turn's place, as when one is edited or regenerated. A bare string keeps the speaker. */
  edit(turn: number, replacement: TurnInput): TurnResult {
    const { speaker } = this.#timeline.turn(turn);
    const input = typeof replacement === 'string' ? { speaker, text: replacement } : { speaker, ...replacement };
    const result = this.#engine.resolve(this.stateAt(turn), input);
    this.rewind(turn);
    return this.#take(result);
  }

  /** An independent conversation that shares this one's past: all of it, or the given number of turns. */
  fork(turns: number = this.state.turnCount): Conversation {
    const fork = new Conversation(this.#engine, this.#timeline, [...this.#events]);
    if (turns !== this.state.turnCount) fork.rewind(turns);
    return fork;
  }

  #introduce(entities: readonly (EntityInput | string)[], focus: boolean, listed: boolean): EntityId[] {
    const event = introduction(this.state, entities, focus, listed);
    this.#append(event);
    return event.entities.map(({ id }) => id);
  }

  #take(result: TurnResult): TurnResult {
    this.#timeline = this.#timeline.extend(result.event, result.state);
    this.#events.push(result.event);
    return result;
  }

  #append(event: LogEvent): void {
    this.#timeline = this.#timeline.append(event);
    this.#events.push(event);
  }
}
