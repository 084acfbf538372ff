import type { AnalysedSentence, Token } from 'anaphor/core';
import { predicatePreposition } from './dependent-words.js';
import { type Gap, gapAt } from './gap.js';
import { addNounGaps, placeholderGap } from './noun-gaps.js';
import { dependant, lacksVerb, lastWord, tagAt, wordAt } from './token-range.js';

const MOST_NOUN_GAPS = 7;
const EXCEPTING = /^(?:besides|beside|aside|apart|than|except|addition)$/;

function isLocative(tokens: readonly Token[], there: number): boolean {
  const { xpos, relation } = tokens[there]!;
  if (xpos === 'EX' || relation === 'expl' || there < 2) return false;
  return tagAt(tokens, there - 1) !== 'AUX' && tagAt(tokens, there + 1) !== 'AUX';
}

function predicateGap(tokens: readonly Token[], root: number): Gap | null {
  const { upos, lower, start } = tokens[root]!;
  const preposition = predicatePreposition(lower);
  if (lower === 'have' || !(upos === 'VERB' || (upos === 'ADJ' && preposition !== ''))) return null;
  if (dependant(tokens, root, /^(?:i?obj|[xc]comp)$/) > root || dependant(tokens, root, /^expl$/) >= 0) return null;
  const token = tokens[root + 1]?.relation === 'compound:prt' ? root + 1 : root;
  const next = wordAt(tokens, token + 1);
  const isStranded = tagAt(tokens, token + 1) === 'ADP' && token + 1 === lastWord(tokens);
  if (isStranded || (next !== '' && next === preposition) || /^(?:to|with|than|about|against)$/.test(next)) return null;
  return gapAt('predicate', start, tokens[token]!.end, root, { preposition });
}

/** Adds the gaps that only a question has: after its verb, and at its end. */
function addClauseGaps({ tokens, mentions, start }: AnalysedSentence, root: number, gaps: Gap[]): void {
  // "How do A and B differ?" has both its terms.
  if (mentions.some(({ form, role }) => form === 'group' && role === 'subject')) return;
  const predicate = predicateGap(tokens, root);
  if (predicate) gaps.push(predicate);
  const last = lastWord(tokens);
  const { end, upos } = tokens[last]!;
  const isTaken = gaps.some((gap) => gap.end === end && (gap.kind === 'noun' || gap.kind === 'predicate'));
  // After a name, a further phrase would seem to belong to the name.
  if (last > 1 && upos !== 'INTJ' && upos !== 'PROPN' && !isTaken) gaps.push(gapAt('clause', start, end, root));
}

/** The places in a sentence where something from earlier turns might belong. Whether it does is for a model to say. */
export function findGaps(sentence: AnalysedSentence): Gap[] {
  const { tokens, mentions, mood } = sentence;
  const gaps: Gap[] = [];
  // "Which is better?" chooses between several things, and no one entity completes it.
  const chooses = wordAt(tokens, 0) === 'which' && tokens.some(({ xpos }) => xpos === 'JJR' || xpos === 'RBR');
  if (chooses || lacksVerb(tokens)) return gaps;
  for (let i = 0; i < mentions.length && gaps.length < MOST_NOUN_GAPS; i++) addNounGaps(sentence, i, gaps);
  let root = -1;
  let contrast = -1;
  let excepts = false;
  for (let i = 0; i < tokens.length; i++) {
    const { lower, head, start, end } = tokens[i]!;
    if (head < 0) root = i;
    const placeholder = placeholderGap(sentence, i);
    if (placeholder) gaps.push(placeholder);
    if (lower === 'else' || lower === 'other' || lower === 'another') contrast = i;
    else if (lower.length > 3 && EXCEPTING.test(lower)) excepts = true;
    else if (lower === 'there' && isLocative(tokens, i)) gaps.push(gapAt('there', start, end, i));
  }
  const asks = mood === 'question' || (wordAt(tokens, 0) === 'tell' && wordAt(tokens, 1) === 'me');
  if (root < 0 || !asks) return gaps;
  addClauseGaps(sentence, root, gaps);
  if (contrast >= 0 && !excepts) gaps.push(gapAt('besides', sentence.start, tokens[lastWord(tokens)]!.end, contrast));
  return gaps;
}
