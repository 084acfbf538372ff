import type { Token } from 'anaphor/core';
import { wordSet } from '../lexicon/word-set.js';
import { dependant, skipAdverbs, wordAt } from './token-range.js';

/** Participles that have no passive, so that "'s" before them is "has". */
const ACTIVE = wordSet(`been got gotten had become come arrived happened died fallen risen appeared disappeared
  emigrated replied responded apologised apologized agreed lived stayed slept waited talked spoken failed`);
/** Participles that mostly describe a state, so that "'s" before them is "is". */
const STATIVE = wordSet(`called named known based located made born married engaged related supposed allowed used
  interested tired bored worried scared excited pleased broken closed done gone finished retired stuck`);

function isPerfect(tokens: readonly Token[], clitic: number, animate: boolean): boolean {
  const verb = skipAdverbs(tokens, clitic + 1);
  const word = wordAt(tokens, verb);
  if (ACTIVE.has(word)) return true;
  if (!/^VB[ND]$/.test(tokens[verb]?.xpos ?? '') || wordAt(tokens, verb + 1) === 'by') return false;
  const object = dependant(tokens, verb, /^(?:i?obj|ccomp)$/);
  if (object > verb) return !/^(?:called|named)$/.test(word) || tokens[object]!.upos === 'PRON';
  return !STATIVE.has(word) && (animate || tokens[clitic]!.relation === 'aux');
}

/** The verb that is contracted onto a pronoun, in full and for a third-person subject, or null if there is none. */
export function spelledOut(tokens: readonly Token[], pronoun: number, plural: boolean): string | null {
  const clitic = tokens[pronoun + 1];
  if (!clitic || clitic.start !== tokens[pronoun]!.end) return null;
  const [be, have] = plural ? ['are', 'have'] : ['is', 'has'];
  switch (clitic.lower.replace(/^['`´]/, '')) {
    case 's':
      return isPerfect(tokens, pronoun + 1, /^s?he$/.test(wordAt(tokens, pronoun))) ? have : be;
    case 're':
    case 'm':
      return be;
    case 've':
      return have;
    case 'll':
      return 'will';
    case 'd': {
      const next = skipAdverbs(tokens, pronoun + 2);
      const isPast = /^VB[ND]$/.test(tokens[next]?.xpos ?? '') || wordAt(tokens, pronoun + 2) === 'better';
      return isPast ? 'had' : 'would';
    }
    default:
      return null;
  }
}
