import type { AnalysedMention, Token } from 'anaphor/core';
import { lookUpWord } from '../lexicon/look-up.js';
import { wordSet } from '../lexicon/word-set.js';

/** How far a search along a sentence goes, which keeps rewriting linear in the text. */
export const REACH = 24;

/** The indexes of a mention's first and last tokens, or -1 twice if the sentence came without tokens. */
export function tokenRange(tokens: readonly Token[], { token, start, end }: AnalysedMention): [number, number] {
  if (token === null || token >= tokens.length) return [-1, -1];
  let first = token;
  let last = token;
  while (first > 0 && tokens[first - 1]!.start >= start) first--;
  while (last + 1 < tokens.length && tokens[last + 1]!.end <= end) last++;
  return [first, last];
}

/** The lower-case word at an index, or "" outside the sentence. */
export function wordAt(tokens: readonly Token[], i: number): string {
  return i >= 0 && i < tokens.length ? tokens[i]!.lower : '';
}

/** The universal tag at an index, or "" outside the sentence. */
export function tagAt(tokens: readonly Token[], i: number): string {
  return i >= 0 && i < tokens.length ? tokens[i]!.upos : '';
}

/** The first nearby dependant of a token whose relation matches, or -1. */
export function dependant(tokens: readonly Token[], head: number, relation: RegExp): number {
  if (head < 0) return -1;
  const end = Math.min(tokens.length, head + REACH);
  for (let i = Math.max(0, head - REACH); i < end; i++) {
    if (tokens[i]!.head === head && relation.test(tokens[i]!.relation)) return i;
  }
  return -1;
}

/** The first index from `i` on that holds no adverb, negation or floating quantifier. */
export function skipAdverbs(tokens: readonly Token[], i: number): number {
  let at = i;
  while (at < i + 4 && (tagAt(tokens, at) === 'ADV' || /^(?:not|n'?t|all|both|each)$/.test(wordAt(tokens, at)))) at++;
  return at;
}

const TRAILING = wordSet('please pls thanks then instead too again though now exactly');

/** The index of the last word that belongs to the clause, before any marks and courtesies. */
export function lastWord(tokens: readonly Token[]): number {
  let last = tokens.length - 1;
  while (last > 0) {
    const { upos, lower } = tokens[last]!;
    if (
      !(upos === 'PUNCT' && !/^["”')\]*_]/.test(lower)) &&
      !(TRAILING.has(lower) && wordAt(tokens, last - 1) !== 'right')
    )
      break;
    last--;
  }
  return last;
}

/** Whether a question has "did" or the like, and its verb seems taken for a noun: "Did that help?", "Does the former support it?" */
export function lacksVerb(tokens: readonly Token[]): boolean {
  let auxiliary = -1;
  for (let i = 0; i < tokens.length && i < REACH; i++) {
    const { lower, upos, xpos } = tokens[i]!;
    if (
      auxiliary >= 0 &&
      upos === 'NOUN' &&
      /^(?:former|latter)$/.test(wordAt(tokens, i - 1)) &&
      lookUpWord(lower).verb
    )
      return true;
    if (auxiliary < 0 && (xpos === 'MD' || lower === 'did' || lower === 'does' || lower === 'do')) auxiliary = i;
    else if (auxiliary >= 0 && (upos === 'VERB' || upos === 'AUX')) return false;
  }
  return auxiliary >= 0 && (auxiliary === 0 || /^(?:wh|how)/.test(tokens[0]!.lower));
}
