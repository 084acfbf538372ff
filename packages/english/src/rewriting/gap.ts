import type { Span } from 'anaphor/core';

/**
 * The ways in which a sentence can lean on what came before:
 * - `noun`: "the address [of X]"
 * - `predicate`: "What happened [to X]?"
 * - `clause`: "Is there much to see [in X]?"
 * - `besides`: "What else is there [besides X]?"
 * - `same`: "this song" is X
 * - `one`: "a cheaper one" is a cheaper X
 * - `kind`: "boats" are the rowing boats of before
 * - `there`: "there" is in X
 */
export type GapKind = 'noun' | 'predicate' | 'clause' | 'besides' | 'same' | 'one' | 'kind' | 'there';

/** A place where words may have been left out. Its span is the words that lean, and additions go at its end. */
export interface Gap extends Span {
  readonly kind: GapKind;
  /** Whether a word points back, as "this", "one", "there" and "else" do. */
  readonly overt: boolean;
  /** The index of the word that leans. */
  readonly token: number;
  /** The index of its mention, or -1. */
  readonly mention: number;
  /** The preposition that the word is known to take, or "". */
  readonly preposition: string;
}

/** Makes a gap. By default it has no mention and no known preposition. */
export function gapAt(kind: GapKind, start: number, end: number, token: number, details: Partial<Gap> = {}): Gap {
  const { mention = -1, preposition = '', overt = kind === 'one' || kind === 'there' || kind === 'besides' } = details;
  return { kind, overt, start, end, token, mention, preposition };
}
