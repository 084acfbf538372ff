/** The broad kinds of thing that a noun or a name can stand for. */
export const CATEGORIES = [
  'unknown',
  'person',
  'organisation',
  'group',
  'place',
  'animal',
  'plant',
  'food',
  'substance',
  'artifact',
  'body',
  'communication',
  'event',
  'time',
  'quantity',
  'abstract',
] as const;

/** One of {@link CATEGORIES}. */
export type Category = (typeof CATEGORIES)[number];

/** What the lexicon knows of a word. Shares run from 0 to 1, and are 0 where it has no evidence. */
export interface WordFacts {
  /** Its likeliest kind as a common noun. */
  readonly category: Category;
  /** Its likeliest kind as a name. */
  readonly nameCategory: Category;
  /** The share of its senses that are people. */
  readonly personSenses: number;
  /** The share of the pronouns referring to it in news text that were "he" or "she". The two are never told apart. */
  readonly personShare: number;
  /** The share that were "it". */
  readonly itShare: number;
  /** The share that were "they". */
  readonly theyShare: number;
  /** The base-10 logarithm of the number of pronouns behind those shares, from 0 to 3. */
  readonly evidence: number;
  /** The base-10 logarithm of the number of people with this first name, from 0 to 7. */
  readonly firstName: number;
  /** The share of them who are women. It is a half for a word that is no first name. */
  readonly femaleShare: number;
  /** The gender that is part of its meaning, as in "aunt". */
  readonly gender: 'masculine' | 'feminine' | 'unknown';
  /** Whether it is an ordinary word of the language, and not only a name. */
  readonly common: boolean;
  /** Whether it is more often a name than not. */
  readonly proper: boolean;
  /** Whether it ends people's names more often than it begins them. */
  readonly surname: boolean;
  /** Whether it is often a verb. */
  readonly verb: boolean;
  /** Whether it is mostly an adjective. */
  readonly adjective: boolean;
}

const GENDERS = ['unknown', 'masculine', 'feminine'] as const;

/** Packs facts into 32 and 8 bits. */
export function packFacts(facts: WordFacts): [wide: number, narrow: number] {
  const wide =
    CATEGORIES.indexOf(facts.category) |
    (CATEGORIES.indexOf(facts.nameCategory) << 4) |
    (Math.round(facts.personShare * 15) << 8) |
    (Math.round(facts.itShare * 15) << 12) |
    (Math.round(facts.theyShare * 15) << 16) |
    (Math.round(facts.firstName * 2) << 20) |
    (Math.round(facts.femaleShare * 14) << 24) |
    (Math.round(facts.evidence) << 28) |
    (GENDERS.indexOf(facts.gender) << 30);
  const flags = (facts.common ? 16 : 0) | (facts.proper ? 32 : 0) | (facts.verb ? 64 : 0) | (facts.adjective ? 128 : 0);
  return [wide, Math.round(facts.personSenses * 6) | (facts.surname ? 8 : 0) | flags];
}

/** The inverse of {@link packFacts}. */
export function unpackFacts(wide: number, narrow: number): WordFacts {
  return {
    category: CATEGORIES[wide & 15]!,
    nameCategory: CATEGORIES[(wide >> 4) & 15]!,
    personSenses: (narrow & 7) / 6,
    surname: (narrow & 8) !== 0,
    personShare: ((wide >> 8) & 15) / 15,
    itShare: ((wide >> 12) & 15) / 15,
    theyShare: ((wide >> 16) & 15) / 15,
    evidence: (wide >> 28) & 3,
    firstName: ((wide >> 20) & 15) / 2,
    femaleShare: ((wide >> 24) & 15) / 14,
    gender: GENDERS[wide >>> 30]!,
    common: (narrow & 16) !== 0,
    proper: (narrow & 32) !== 0,
    verb: (narrow & 64) !== 0,
    adjective: (narrow & 128) !== 0,
  };
}

/** The facts of a word that the lexicon has never met. */
export const UNKNOWN_WORD: WordFacts = unpackFacts(7 << 24, 0);

/** The table keeps no words, only their hashes: the high 16 bits choose a bucket and the low 16 are stored in it. */
export function hashWord(word: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < word.length; i++) hash = Math.imul(hash ^ word.charCodeAt(i), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  return hash ^ (hash >>> 13);
}
