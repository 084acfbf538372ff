import type { EntityId, Field, SpokenSentence } from 'anaphor/core';
import { Centers, forwardCenters } from './centers.js';
import { TRANSITIONS, type Transition, transitionOf } from './transition.js';

const LONGEST_HISTORY = 32;

/** The constants of the centering resolvers. */
export type CenteringParameters = {
  /** How many Cf lists before the latest are kept, for pronouns that reach further back. */
  readonly history: number;
  /** The most joint assignments that BFP compares for one pronoun. */
  readonly assignments: number;
};

/** The value of the {@link centering} field: the centers of the latest sentence, and a tally of all so far. */
export interface Centering {
  /** The forward-looking centers, the highest ranked first. */
  readonly cf: readonly EntityId[];
  /** The backward-looking center. */
  readonly cb: EntityId | null;
  /** The preferred center. */
  readonly cp: EntityId | null;
  readonly transition: Transition;
  /** Whether the sentence used a pronoun for a member of the previous Cf, but not for its Cb. */
  readonly violatesRule1: boolean;
  /** The Cf lists before `cf` that were not empty, the latest first. */
  readonly earlier: readonly (readonly EntityId[])[];
  /** How often each transition has occurred, in the order of `TRANSITIONS`. */
  readonly counts: readonly number[];
  /** How many sentences have violated Rule 1. */
  readonly violations: number;
}

/** How a conversation has moved from sentence to sentence. */
export interface Coherence {
  readonly sentences: number;
  readonly transitions: Readonly<Record<Transition, number>>;
  readonly rule1Violations: number;
}

/** A conversation's transition counts. The more that continue or retain, the more coherent it is. */
export function coherence({ counts, violations }: Centering): Coherence {
  const transitions = Object.fromEntries(TRANSITIONS.map((transition, at) => [transition, counts[at]]));
  const sentences = counts.reduce((sum, count) => sum + count, 0);
  return { sentences, transitions: transitions as Coherence['transitions'], rule1Violations: violations };
}

function remember({ cf, earlier }: Centering, history: number): Centering['earlier'] {
  if (cf.length === 0) return earlier;
  const lists = history > 0 ? [cf] : [];
  for (let i = 0; i < earlier.length && lists.length < history; i++) lists.push(earlier[i]!);
  return Object.freeze(lists);
}

function tally(counts: readonly number[], transition: Transition): readonly number[] {
  const next: number[] = [];
  for (let i = 0; i < counts.length; i++) next.push(counts[i]! + Number(TRANSITIONS[i] === transition));
  return Object.freeze(next);
}

function takeSentence(before: Centering, { mentions, speaker }: SpokenSentence, history: number): Centering {
  const centers = new Centers(before.cf);
  for (let i = 0; i < mentions.length; i++) centers.add(mentions[i]!, mentions[i]!.entity);
  const { cb, cp, violatesRule1 } = centers;
  const transition = transitionOf(before.cb, cb, cp);
  // What the application points at moves the centers, but says nothing of how coherent the talk is.
  const spoken = speaker !== null;
  return Object.freeze({
    cf: Object.freeze(forwardCenters(mentions)),
    cb,
    cp,
    transition,
    violatesRule1,
    earlier: remember(before, history),
    counts: spoken ? tally(before.counts, transition) : before.counts,
    violations: before.violations + Number(spoken && violatesRule1),
  });
}

function merge(before: Centering, from: EntityId, into: EntityId): Centering {
  const rename = <Id>(id: Id): Id | EntityId => (id === from ? into : id);
  const renameAll = (ids: readonly EntityId[]): EntityId[] => [...new Set(ids.map(rename))];
  const { cf, cb, cp, earlier } = before;
  return { ...before, cf: renameAll(cf), cb: rename(cb), cp: rename(cp), earlier: earlier.map(renameAll) };
}

/** Centering (Grosz, Joshi and Weinstein 1995), with each sentence as an utterance. */
export const centering: Field<Centering, CenteringParameters> = {
  name: 'centering',
  parameters: { history: 6, assignments: 256 },
  check({ history, assignments }) {
    if (!(Number.isInteger(history) && history >= 0 && history <= LONGEST_HISTORY))
      return `history must be a whole number from 0 to ${LONGEST_HISTORY}.`;
    return assignments >= 1 && assignments <= 1e6 ? undefined : 'assignments must be from 1 to 1,000,000.';
  },
  init: () => ({
    cf: [],
    cb: null,
    cp: null,
    transition: 'no-cb',
    violatesRule1: false,
    earlier: [],
    counts: TRANSITIONS.map(() => 0),
    violations: 0,
  }),
  apply(value, step, { parameters }) {
    if (step.type === 'sentence') return takeSentence(value, step.sentence, parameters.history);
    return step.type === 'merge' ? merge(value, step.from, step.into) : value;
  },
};
