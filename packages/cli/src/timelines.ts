import { AnaphorError, type Field, type LogEvent, replay, type SentenceObserver, Timeline } from 'anaphor/core';
import { States } from './states.js';

/** The conversations of a log as it is read. Only those that will look back keep their history. */
export class Timelines {
  readonly #fields: readonly Field[];
  readonly #lookingBack: ReadonlySet<string> | undefined;
  readonly #histories = new Map<string, Timeline>();
  readonly #states: States;

  /** Without `lookingBack`, all keep their history. */
  constructor(fields: readonly Field[], lookingBack: ReadonlySet<string> | undefined) {
    this.#fields = fields;
    this.#lookingBack = lookingBack;
    this.#states = new States(fields);
  }

  /** The timeline of a conversation that has started. */
  of(conversation: string): Timeline {
    const timeline = this.#find(conversation);
    if (timeline) return timeline;
    throw new AnaphorError(
      'damaged-log',
      `The log is damaged: the conversation "${conversation}" has no "start" event.`,
    );
  }

  set(conversation: string, timeline: Timeline): void {
    if (this.#lookingBack?.has(conversation) === false) this.#states.set(conversation, timeline.state);
    else this.#histories.set(conversation, timeline);
  }

  /** Takes in an event. */
  fold(conversation: string, event: LogEvent, observe?: SentenceObserver): void {
    const starts = event.type === 'start' && !this.#find(conversation);
    this.set(conversation, starts ? replay([event], this.#fields) : this.of(conversation).append(event, observe));
  }

  #find(conversation: string): Timeline | undefined {
    const state = this.#states.get(conversation);
    return state ? Timeline.from(state) : this.#histories.get(conversation);
  }
}
