import { candidateFilter, disjoint, type EntityId, isAnaphor, MENTION_REACH, type Scope } from 'anaphor/core';
import { type Centers, forwardCenters, isPronoun } from './centers.js';
import { centering } from './field.js';
import { centersSoFar } from './prospect.js';
import { TRANSITIONS, type Transition, transitionOf } from './transition.js';

const MOST_PRONOUNS = 8;

/** A joint assignment of referents to a pronoun and to those after it in its sentence. */
export interface Reading {
  /** In text order. Null where a pronoun is left without one. */
  readonly referents: readonly (EntityId | null)[];
  readonly cb: EntityId | null;
  readonly cp: EntityId | null;
  readonly transition: Transition;
  readonly violatesRule1: boolean;
  /** Lower is better: first the pronouns left without a referent, then Rule 1, then Rule 2. */
  readonly cost: number;
}

interface Slot {
  readonly index: number;
  readonly options: readonly EntityId[];
  /** The mentions that it cannot share a referent with. */
  readonly contraindexed: readonly number[];
}

/** What a pronoun may mean before any filter, in tie-break order: the previous Cf, then its own sentence's so far. */
export function anchorsOf(scope: Scope, index: number): EntityId[] {
  const soFar = forwardCenters(scope.mentions.slice(Math.max(0, index - MENTION_REACH), index));
  return [...new Set([...scope.state.field(centering).cf, ...soFar])];
}

function optionsOf(scope: Scope, index: number): EntityId[] {
  const exclusion = candidateFilter(scope, index);
  const near = anchorsOf(scope, index).filter((id) => !exclusion(id));
  if (near.length > 0) return near;
  // The paper stops at the previous utterance. Where that offers nothing, the latest Cf that does stands in.
  const older = scope.state.field(centering).earlier.find((cf) => cf.some((id) => !exclusion(id)));
  return older?.filter((id) => !exclusion(id)) ?? [];
}

/** The pronoun at an index, and as many of the undecided ones after it as the bound on assignments allows. */
function slotsFrom(scope: Scope, first: number): Slot[] {
  const { mentions } = scope.sentence;
  const slots: Slot[] = [];
  let room = scope.state.parametersOf(centering).assignments;
  for (let index = first; index < mentions.length && index <= first + MENTION_REACH; index++) {
    const mention = mentions[index]!;
    const open = isAnaphor(mention) && isPronoun(mention) && scope.mentions[index]!.entity === null;
    if (index > first && (!open || mention.expletive)) continue;
    const reflexive = mention.form === 'reflexive';
    // A later reflexive repeats an entity that the sentence has already, so it can change no center.
    if (index > first && reflexive) continue;
    const options = optionsOf(scope, index);
    room /= options.length + 1;
    if (index > first && (room < 1 || slots.length === MOST_PRONOUNS)) break;
    slots.push({ index, options, contraindexed: reflexive ? [] : disjoint(mentions, index) });
  }
  return slots;
}

/**
 * Generates, filters and ranks the joint assignments of Brennan, Friedman and Pollard (1987). It gives the best
 * reading for each referent that the pronoun at an index may have, the best first.
 */
export function readings(scope: Scope, index: number): Reading[] {
  const previousCb = scope.state.field(centering).cb;
  const slots = slotsFrom(scope, index);
  const referents: (EntityId | null)[] = [];
  let best: Reading | undefined;

  const clashes = (slot: Slot, id: EntityId): boolean =>
    referents.some((other, at) => other === id && slot.contraindexed.includes(slots[at]!.index));

  const assign = (centers: Centers, id: EntityId | null, unresolved: number): void => {
    const next = centers.with(scope.mentions[slots[referents.length]!.index]!, id);
    referents.push(id);
    const slot = slots[referents.length];
    if (slot) {
      for (const option of slot.options) if (!clashes(slot, option)) assign(next, option, unresolved);
      assign(next, null, unresolved + 1);
    } else {
      const { cb, cp, violatesRule1 } = next;
      const transition = transitionOf(previousCb, cb, cp);
      const cost = (2 * unresolved + Number(violatesRule1)) * TRANSITIONS.length + TRANSITIONS.indexOf(transition);
      if (!best || cost < best.cost) best = { referents: [...referents], cb, cp, transition, violatesRule1, cost };
    }
    referents.pop();
  };

  const centers = centersSoFar(scope, index);
  const found = slots[0]!.options.map((id) => {
    best = undefined;
    assign(centers, id, 0);
    return best!;
  });
  return found.sort((a: Reading, b: Reading) => a.cost - b.cost);
}
