import fc from 'fast-check';
import type { Character } from './cast.js';

/** A place in a clause. Its pronoun is only a wish: a character that is not fresh in mind gets its name. */
export interface Slot {
  readonly who: Character;
  readonly pronoun: boolean;
}

/** A clause before it has words. Plans are what shrinks, so every shrunk text is still well formed. */
export interface ClausePlan {
  readonly subject: Slot;
  readonly verb: number;
  /** Where it is `owning`, the object is something of the character's: "her letter". */
  readonly object: (Slot & { readonly owning: boolean }) | null;
  readonly oblique: Slot | null;
}

/** A sentence before it has words. */
export interface SentencePlan {
  /** Who stands in a set-off phrase at the start: "Near Anna, ...". */
  readonly adverbial: Character | null;
  /** Who is brought in by a first clause of the form "there was". */
  readonly existential: Character | null;
  readonly clauses: readonly ClausePlan[];
}

/** The size of a generated conversation. */
export interface ConversationSize {
  /** The default is 5. A turn has up to three sentences. */
  readonly maxTurns?: number | undefined;
}

/** Plans for the turns of a conversation among some characters. */
export function turnPlans(
  cast: readonly Character[],
  { maxTurns = 5 }: ConversationSize,
): fc.Arbitrary<SentencePlan[][]> {
  const who = fc.constantFrom(...cast);
  const slot = { who, pronoun: fc.boolean() };
  const rarely = fc.oneof(
    { withCrossShrink: true },
    { arbitrary: fc.constant(null), weight: 4 },
    { arbitrary: who, weight: 1 },
  );
  const clause = fc.record({
    subject: fc.record(slot),
    verb: fc.nat(2),
    object: fc.option(fc.record({ ...slot, owning: fc.boolean() })),
    oblique: fc.option(fc.record(slot), { freq: 2 }),
  });
  const sentence = fc.record({
    adverbial: rarely,
    existential: rarely,
    clauses: fc.array(clause, { minLength: 1, maxLength: 2 }),
  });
  return fc.array(fc.array(sentence, { minLength: 1, maxLength: 3 }), {
    minLength: 1,
    maxLength: maxTurns,
    size: 'max',
  });
}
