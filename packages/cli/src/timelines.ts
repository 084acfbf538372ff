import { AnaphorError, type Field, type LogEvent, replay, type SentenceObserver, Timeline } from 'anaphor/core';
import type { Keep } from './log-file.js';
import { States } from './states.js';

/** The conversations of a log as it is read. Only those that will look back keep their history. */
export class Timelines {
  readonly #fields: readonly Field[];
  readonly #histories = new Map<string, Timeline>();
  readonly #states: States;

  constructor(fields: readonly Field[]) {
    this.#fields = fields;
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

  set(conversation: string, timeline: Timeline, keep: Keep): void {
    if (keep === 'state') this.#states.set(conversation, timeline.state);
    else if (keep === 'history') this.#histories.set(conversation, timeline);
    else if (!this.#histories.delete(conversation)) this.#states.delete(conversation);
  }

  /** Takes in an event. */
  fold(conversation: string, event: LogEvent, keep: Keep, observe?: SentenceObserver): void {
    const starts = event.type === 'start' && !this.#find(conversation);
    this.set(conversation, starts ? replay([event], this.#fields) : this.of(conversation).append(event, observe), keep);
  }

  #find(conversation: string): Timeline | undefined {
    const state = this.#states.get(conversation);
    return state ? Timeline.from(state) : this.#histories.get(conversation);
  }
}
