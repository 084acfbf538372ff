/** The shapes that a referring expression takes. */
export const FORMS = [
  'pronoun', // he, it, my, theirs
  'reflexive', // herself
  'demonstrative', // this, those, that one
  'ordinal', // the second one, the latter
  'name',
  'definite', // the canoe, that call, my sister
  'indefinite', // a canoe, some, three boats
  'bare', // canoes, water
  'quantified', // every guest, nobody, which train
  'group', // a coordination; its conjuncts are the mentions with role `conjunct` that have it as parent
] as const;

/** Grammatical roles. `existential` is the noun of "there is"; `predicate` follows any other copula. */
export const ROLES = [
  'subject',
  'existential',
  'object',
  'indirect',
  'oblique',
  'predicate',
  'possessor',
  'conjunct',
  'apposition',
  'modifier',
  'vocative',
  'other',
] as const;

/** Grammatical numbers. */
export const NUMBERS = ['singular', 'plural', 'unknown'] as const;

/** Genders. `epicene` is a person known to go by "they". */
export const GENDERS = ['masculine', 'feminine', 'neuter', 'epicene', 'unknown'] as const;

/** Whether a referent is alive in the way that "he" and "she" ask for. */
export const ANIMACIES = ['animate', 'inanimate', 'unknown'] as const;

/** What a sentence does. */
export const MOODS = ['statement', 'question', 'command', 'fragment'] as const;

/** The Markdown blocks that a sentence can stand in. */
export const BLOCKS = ['paragraph', 'heading', 'item', 'row', 'quote', 'code'] as const;

/** One of {@link FORMS}. */
export type Form = (typeof FORMS)[number];
/** One of {@link ROLES}. */
export type Role = (typeof ROLES)[number];
/** One of {@link NUMBERS}. */
export type GrammaticalNumber = (typeof NUMBERS)[number];
/** One of {@link GENDERS}. */
export type Gender = (typeof GENDERS)[number];
/** One of {@link ANIMACIES}. */
export type Animacy = (typeof ANIMACIES)[number];
/** One of {@link MOODS}. */
export type Mood = (typeof MOODS)[number];
/** One of {@link BLOCKS}. */
export type BlockKind = (typeof BLOCKS)[number];

/** A stretch of a turn's text, in UTF-16 units, so that `text.slice(start, end)` gives it. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** The features that a pronoun and its referent must share. */
export interface Features {
  readonly number: GrammaticalNumber;
  readonly gender: Gender;
  readonly animacy: Animacy;
}

/** A word in a Universal Dependencies tree. */
export interface Token extends Span {
  /** Exactly as written. */
  readonly text: string;
  /** Lower case, with straight quotes and apostrophes. */
  readonly lower: string;
  /** The universal tag, such as `NOUN`. */
  readonly upos: string;
  /** The Penn tag, such as `NNS`. */
  readonly xpos: string;
  /** The index of the governing token in the sentence, or -1 for the root. */
  readonly head: number;
  /** The relation to the head, such as `nsubj` or `nmod:poss`. */
  readonly relation: string;
}
