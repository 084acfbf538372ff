import type { Edit, Span } from 'anaphor/core';

/** A place in {@link Inspection.entities}, or null for "nothing". */
export type EntityIndex = number | null;

/** An entity, as a page or a terminal names it. */
export interface InspectedEntity {
  readonly id: string;
  readonly label: string;
  /** Whether it is one of those who speak. */
  readonly speaker: boolean;
  /** Whether it is mentioned more than once. */
  readonly recurs: boolean;
}

/** A referent and its chance of being right. */
export interface Guess {
  readonly entity: EntityIndex;
  readonly name: string | null;
  readonly probability: number;
}

/** How one candidate fared with one resolver. */
export interface InspectedCandidate {
  readonly entity: EntityIndex;
  readonly name: string | null;
  readonly excluded?: string | undefined;
  readonly score?: number | undefined;
  readonly evidence: Readonly<Record<string, number | string>>;
}

/** What one resolver makes of a pronoun, given the same past. */
export interface Opinion extends Guess {
  readonly resolver: string;
  /** Whether it chooses what the log holds. */
  readonly agrees: boolean;
  readonly summary: string;
  /** Its first few candidates. */
  readonly candidates: readonly InspectedCandidate[];
  /** How many candidates are left out. */
  readonly omitted: number;
}

/** A mention with its logged referent. */
export interface InspectedMention extends Span, Guess {
  /** Only for words that point back: pronouns, "the second one", and whatever a rewrite replaces or leaves open. */
  readonly why?: {
    readonly ambiguous: boolean;
    readonly alternatives: readonly Guess[];
    /** The resolver that decided comes first. Empty where no resolver has a say, as for "the second one". */
    readonly opinions: readonly Opinion[];
  };
}

/** The discourse models after a sentence. */
export interface InspectedSentence extends Span {
  readonly cf: readonly number[];
  readonly cb: EntityIndex;
  readonly transition: string;
  /** The most salient entities and their values, the highest first. */
  readonly salience: readonly (readonly [number, number])[];
  /** The likeliest next referents by the RSA prior, the highest first. */
  readonly prior: readonly (readonly [number, number])[];
  /** The RSA prior that a pronoun means the last subject, rather than whoever had its own role. */
  readonly subjectStrategy: number;
}

/** A turn of the live branch. */
export interface InspectedTurn {
  readonly speaker: string;
  readonly text: string;
  readonly edits: readonly Edit[];
  /** The resolver and weights that decided it. */
  readonly model: string;
  readonly mentions: readonly InspectedMention[];
  readonly sentences: readonly InspectedSentence[];
}

/** All that the inspector shows of one conversation. It is plain JSON. */
export interface Inspection {
  readonly conversation: string;
  readonly entities: readonly InspectedEntity[];
  readonly turns: readonly InspectedTurn[];
  /** What the application did, each with the number of turns before it. */
  readonly notes: readonly { readonly before: number; readonly text: string }[];
}
