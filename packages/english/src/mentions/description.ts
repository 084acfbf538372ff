import type { Animacy, Features, Gender, GrammaticalNumber } from 'anaphor/core';
import type { Category } from '../lexicon/word-facts.js';
import type { Phrase } from './phrase.js';
import type { Tree } from './tree.js';

/** What a mention's own words say of its referent. */
export interface Description extends Features {
  readonly category: Category;
  readonly guessed: boolean;
}

/** Builds a description. One shape for all keeps property access fast. */
export function described(
  number: GrammaticalNumber,
  gender: Gender,
  animacy: Animacy,
  category: Category,
  guessed: boolean,
): Description {
  return { number, gender, animacy, category, guessed };
}

/** The number that the verb after a subject shows. */
export function agreedNumber(tree: Tree, phrase: Phrase): GrammaticalNumber {
  if (!tree.is(phrase.head, 'nsubj') || phrase.group) return 'unknown';
  const verb = tree.skipMarkup(phrase.last + 1, 1);
  if (tree.xpos(verb) === 'VBZ' || tree.word(verb) === 'was') return 'singular';
  return /^(?:are|were|have)$/.test(tree.word(verb)) ? 'plural' : 'unknown';
}
