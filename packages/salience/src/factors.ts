import type { Mention } from 'anaphor/core';

/** The constants of Lappin and Leass (1994). */
export type SalienceParameters = {
  /** For being mentioned in a sentence at all. */
  readonly recency: number;
  readonly subject: number;
  /** For the noun of "there is". */
  readonly existential: number;
  readonly object: number;
  /** For an indirect object or an oblique. */
  readonly oblique: number;
  /** For not being inside a set-off adverbial phrase. */
  readonly nonAdverbial: number;
  /** For not being inside another noun phrase. */
  readonly headNoun: number;
  /** For having the pronoun's role. It counts only while resolving. */
  readonly parallelism: number;
  /** For following the pronoun. It counts only while resolving. */
  readonly cataphora: number;
  /** What is left of a value after each sentence. */
  readonly decay: number;
  /** How many sentences before the current one supply candidates. */
  readonly window: number;
};

/** The published weights. */
export const LAPPIN_LEASS: SalienceParameters = Object.freeze({
  recency: 100,
  subject: 80,
  existential: 70,
  object: 50,
  oblique: 40,
  nonAdverbial: 50,
  headNoun: 80,
  parallelism: 35,
  cataphora: -175,
  decay: 0.5,
  window: 4,
});

/** The seven factors, in the order of their bits in a factor set. */
const FACTORS = ['recency', 'subject', 'existential', 'object', 'oblique', 'nonAdverbial', 'headNoun'] as const;

function roleFactor({ role }: Mention): number {
  if (role === 'subject') return 2;
  if (role === 'existential') return 4;
  if (role === 'object') return 8;
  return role === 'indirect' || role === 'oblique' ? 16 : 0;
}

/** The factors that a mention earns, as bits. Their union over a sentence counts each factor once. */
export function factorsOf(mention: Mention): number {
  return 1 | roleFactor(mention) | (mention.adverbial ? 0 : 32) | (mention.parent === null ? 64 : 0);
}

/** The sum of a factor set's weights. It is spelt out because keyed reads cost ten times as much. */
export function weigh(factors: number, weights: SalienceParameters): number {
  return (
    (factors & 1 ? weights.recency : 0) +
    (factors & 2 ? weights.subject : 0) +
    (factors & 4 ? weights.existential : 0) +
    (factors & 8 ? weights.object : 0) +
    (factors & 16 ? weights.oblique : 0) +
    (factors & 32 ? weights.nonAdverbial : 0) +
    (factors & 64 ? weights.headNoun : 0)
  );
}

/** A factor set as a row of the factor table. */
export function tabulate(factors: number, weights: SalienceParameters): Record<string, number> {
  return Object.fromEntries(FACTORS.filter((_, bit) => factors & (1 << bit)).map((name) => [name, weights[name]]));
}
