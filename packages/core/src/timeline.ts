import { AnaphorError } from './errors.js';
import type { DiscourseEvent, LogEvent, TurnEvent } from './events.js';
import { evolve, type SentenceObserver } from './evolve.js';
import type { Field } from './field.js';
import { initialState, type State } from './state.js';

/** States are kept this many events apart, and those between are folded again on demand. */
const STRETCH_LENGTH = 64;

interface Link {
  readonly event: DiscourseEvent;
  readonly previous: Link | undefined;
}

/** A kept state and the events that follow it, the latest first. */
interface Stretch {
  readonly base: State;
  readonly last: Link | undefined;
  readonly length: number;
  readonly previous: Stretch | undefined;
}

function eventsOf({ last }: Stretch): DiscourseEvent[] {
  const events: DiscourseEvent[] = [];
  for (let link = last; link; link = link.previous) events.push(link.event);
  return events.reverse();
}

/** A state with the live branch of events that led to it. It is immutable, so holding on to one is a fork. */
export class Timeline {
  readonly state: State;
  readonly #stretch: Stretch;

  private constructor(state: State, stretch: Stretch) {
    this.state = state;
    this.#stretch = stretch;
  }

  /** A timeline that begins at a state, be it the first or a snapshot. It cannot rewind past that. */
  static from(state: State): Timeline {
    return new Timeline(state, { base: state, last: undefined, length: 0, previous: undefined });
  }

  /** The timeline after any event of a log but its first. */
  append(event: LogEvent, observe?: SentenceObserver): Timeline {
    if (event.type === 'start') throw new AnaphorError('invalid-event', 'This conversation has started already.');
    return event.type === 'rewind' ? this.before(event.turn) : this.extend(event, evolve(this.state, event, observe));
  }

  /** Like `append`, for a caller that has already evolved the state by the event. */
  extend(event: DiscourseEvent, state: State): Timeline {
    const stretch = this.#stretch;
    const { base, last, length, previous } = stretch;
    return new Timeline(
      state,
      length < STRETCH_LENGTH
        ? { base, last: { event, previous: last }, length: length + 1, previous }
        : { base: this.state, last: { event, previous: undefined }, length: 1, previous: stretch },
    );
  }

  /** The timeline just before a turn was taken, that is, with that many turns. */
  before(turn: number): Timeline {
    const { turnCount } = this.state;
    if (turn === turnCount) return this;
    if (!Number.isInteger(turn) || turn < 0 || turn > turnCount) {
      throw new AnaphorError(
        'unknown-turn',
        `There is no turn ${turn}: the conversation has ${turnCount}, counted from 0.`,
      );
    }
    const stretch = this.#stretchWith(turn);
    let timeline = new Timeline(stretch.base, { ...stretch, last: undefined, length: 0 });
    for (const event of eventsOf(stretch)) {
      if (event.type === 'turn' && event.turn === turn) break;
      timeline = timeline.append(event);
    }
    return timeline;
  }

  /** The event of a turn on the live branch, as it was decided. */
  turn(turn: number): TurnEvent {
    const found =
      turn >= 0 && eventsOf(this.#stretchWith(turn)).find((event) => event.type === 'turn' && event.turn === turn);
    if (found) return found as TurnEvent;
    throw new AnaphorError(
      'unknown-turn',
      `There is no turn ${turn}: the conversation has ${this.state.turnCount}, counted from 0.`,
    );
  }

  /** The events of the live branch since the timeline began, without rewinds or what they dropped. */
  events(): DiscourseEvent[] {
    const stretches: Stretch[] = [];
    for (let stretch: Stretch | undefined = this.#stretch; stretch; stretch = stretch.previous) stretches.push(stretch);
    return stretches.reverse().flatMap(eventsOf);
  }

  /** The same state with bounded history: it can still go back 64 events, and may go further. */
  recent(): Timeline {
    const { previous } = this.#stretch;
    if (!previous?.previous) return this;
    return new Timeline(this.state, { ...this.#stretch, previous: { ...previous, previous: undefined } });
  }

  #stretchWith(turn: number): Stretch {
    let stretch: Stretch | undefined = this.#stretch;
    while (stretch && stretch.base.turnCount > turn) stretch = stretch.previous;
    if (stretch) return stretch;
    throw new AnaphorError('history-unavailable', `Turn ${turn} is older than this timeline. Replay the whole log.`);
  }
}

/** Folds one conversation's whole log. */
export function replay(events: Iterable<LogEvent>, fields: readonly Field[]): Timeline {
  let timeline: Timeline | undefined;
  for (const event of events) {
    if (timeline) timeline = timeline.append(event);
    else if (event.type === 'start') timeline = Timeline.from(initialState(event, fields));
    else break;
  }
  if (timeline) return timeline;
  throw new AnaphorError('invalid-event', 'A log must begin with a "start" event.');
}
