import type { EntityId, Field, ResolvedMention, Role } from 'anaphor/core';
import { factorsOf, LAPPIN_LEASS, type SalienceParameters, weigh } from './factors.js';

/** An entity is forgotten after this many sentences without a mention, when 1/4096 of its salience is left. */
export const SALIENCE_HORIZON = 12;

/** The most entities that the field holds. Those mentioned longest ago go first. */
export const SALIENCE_CAPACITY = 64;

/** An entity's equivalence class of mentions, as it stood after the last sentence that mentioned it. */
export interface SalienceEntry {
  readonly id: EntityId;
  readonly value: number;
  /** That sentence's number, from 1. */
  readonly sentence: number;
  /** The role of its latest mention. */
  readonly role: Role;
}

/** The value of the {@link salience} field. Entries decay as they are read, so that states share them. */
export interface Salience {
  /** How many sentences it has taken in. */
  readonly sentence: number;
  /** The parameters that reading it needs, as they were at the latest sentence. */
  readonly decay: number;
  readonly window: number;
  /** The latest mentioned first. */
  readonly entries: readonly SalienceEntry[];
}

/** An entry's value after the latest sentence. */
export function currentValue(entry: SalienceEntry, { sentence, decay }: Salience): number {
  let { value } = entry;
  for (let at = entry.sentence; at < sentence; at++) value *= decay;
  return value;
}

export function entryOf({ entries }: Salience, id: EntityId): SalienceEntry | undefined {
  for (let i = 0; i < entries.length; i++) if (entries[i]!.id === id) return entries[i];
  return undefined;
}

/** An entity's salience after the latest sentence and before the next halving, or 0 if it has none. */
export function salienceOf(value: Salience, id: EntityId): number {
  const entry = entryOf(value, id);
  return entry ? currentValue(entry, value) : 0;
}

/** The salience of every entity last mentioned at most `window` sentences before the latest, the nearest first. */
export function salienceTable(
  value: Salience,
  window: number = SALIENCE_HORIZON,
): { ids: EntityId[]; weights: number[] } {
  const { entries, sentence } = value;
  const ids: EntityId[] = [];
  const weights: number[] = [];
  for (let i = 0; i < entries.length && sentence - entries[i]!.sentence <= window; i++) {
    ids.push(entries[i]!.id);
    weights.push(currentValue(entries[i]!, value));
  }
  return { ids, weights };
}

function frozen(
  sentence: number,
  { decay, window }: Pick<Salience, 'decay' | 'window'>,
  entries: SalienceEntry[],
): Salience {
  return Object.freeze({ sentence, decay, window, entries: Object.freeze(entries) });
}

function takeSentence(before: Salience, mentions: readonly ResolvedMention[], weights: SalienceParameters): Salience {
  const { decay } = weights;
  const sentence = before.sentence + 1;
  const ids: EntityId[] = [];
  const factors: number[] = [];
  const roles: Role[] = [];
  for (let i = mentions.length - 1; i >= 0; i--) {
    const mention = mentions[i]!;
    if (mention.entity === null) continue;
    const at = ids.indexOf(mention.entity);
    if (at >= 0) factors[at]! |= factorsOf(mention);
    else if (ids.length < SALIENCE_CAPACITY) {
      ids.push(mention.entity);
      factors.push(factorsOf(mention));
      roles.push(mention.role);
    }
  }
  const entries: SalienceEntry[] = ids.map((id, at) => {
    const value = salienceOf(before, id) * decay + weigh(factors[at]!, weights);
    return Object.freeze({ id, value, sentence, role: roles[at]! });
  });
  for (let i = 0; i < before.entries.length && entries.length < SALIENCE_CAPACITY; i++) {
    const entry = before.entries[i]!;
    if (sentence - entry.sentence > SALIENCE_HORIZON) break;
    if (!ids.includes(entry.id)) entries.push(entry);
  }
  return frozen(sentence, weights, entries);
}

/** Two classes become one, in the place of the later, and their values add. */
function merge(before: Salience, from: EntityId, into: EntityId): Salience {
  const [later, earlier] = before.entries.filter(({ id }) => id === from || id === into);
  if (!later) return before;
  const value = later.value + (earlier ? currentValue(earlier, { ...before, sentence: later.sentence }) : 0);
  const joined = Object.freeze({ ...later, id: into, value });
  const entries = before.entries
    .filter((entry) => entry !== earlier)
    .map((entry) => (entry === later ? joined : entry));
  return frozen(before.sentence, before, entries);
}

/** Lappin and Leass's salience: each sentence halves every entity's value, then adds its mentions' factors. */
export const salience: Field<Salience, SalienceParameters> = {
  name: 'salience',
  parameters: LAPPIN_LEASS,
  check({ decay, window }) {
    if (!(decay >= 0 && decay <= 1)) return 'decay must be from 0 to 1.';
    const fits = Number.isInteger(window) && window >= 0 && window <= SALIENCE_HORIZON;
    return fits ? undefined : `window must be a whole number from 0 to ${SALIENCE_HORIZON}.`;
  },
  init: (parameters) => frozen(0, parameters, []),
  apply(value, step, { parameters }) {
    if (step.type === 'sentence') return takeSentence(value, step.sentence.mentions, parameters);
    return step.type === 'merge' ? merge(value, step.from, step.into) : value;
  },
};
