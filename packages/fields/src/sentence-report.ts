import { centering, type Transition } from 'anaphor/centering';
import { AnaphorError, type EntityId, type Span, type State } from 'anaphor/core';
import { salience, salienceTable } from 'anaphor/salience';
import { liveRsa } from './standard-fields.js';

/** The discourse models after a sentence and before the next halving. It is plain JSON. */
export interface SentenceReport extends Span {
  readonly cf: readonly EntityId[];
  readonly cb: EntityId | null;
  readonly cp: EntityId | null;
  readonly transition: Transition;
  readonly violatesRule1: boolean;
  readonly salience: Readonly<Record<EntityId, number>>;
  /** The prior over referents. What it lacks of 1 is kept for "nobody mentioned so far". */
  readonly prior: Readonly<Record<EntityId, number>>;
  /** The probability of the Subject strategy, against Parallel. */
  readonly subjectBias: number;
}

function byId(ids: readonly EntityId[], values: readonly number[]): Record<EntityId, number> {
  return Object.fromEntries(ids.map((id, at) => [id, values[at]!]));
}

/** Reads the models as they stand after the sentence that a state has just taken in. */
export function reportSentence(state: State): SentenceReport {
  const sentence = state.recentSentences[0];
  if (!sentence) throw new AnaphorError('invalid-input', 'This state has taken in no sentence to report on.');
  const { cf, cb, cp, transition, violatesRule1 } = state.field(centering);
  const { ids, weights } = salienceTable(state.field(salience));
  const { referents, probabilities, subject } = state.field(liveRsa.field);
  return {
    start: sentence.start,
    end: sentence.end,
    cf,
    cb,
    cp,
    transition,
    violatesRule1,
    salience: byId(ids, weights),
    prior: byId(referents, probabilities),
    subjectBias: subject,
  };
}
