import type { AnalysedSentence } from 'anaphor/core';
import { wordSet } from '../lexicon/word-set.js';
import { skipAdverbs, tokenRange, wordAt } from './token-range.js';

const LINKING = wordSet("'s s is was 'll ll will would 'd should sounds sound seems seemed looks be");
const VERDICTS = wordSet(`all it great good fine ok okay perfect right correct true wrong interesting cool nice awesome
  amazing wonderful excellent helpful fascinating enough everything lovely brilliant fantastic funny odd strange weird
  sad terrible awful crazy fun fair bad alright do work works helps help what why how like surprising impressive`);
const FORMULAS =
  /(?:^|[,.!] |\b(?:ok|okay|i|ah|oh) )(?:got|forget|nailed|damn|dang|darn|hold|cool|appreciate) it$|\b(?:that['’]?s|that is|that does|that will be|this is) it$|\b(?:thanks?|thank you|sorry) (?:for|about) (?:that|this|it)$|\bthank you$|\b(?:after|before|besides|other than|than|like|scratch|know|knew) that$|\bsee you$/i;

/** Whether a pronoun is part of a set phrase or of a reaction to what was said: "Got it", "That sounds great". */
export function isFormulaic(text: string, sentence: AnalysedSentence, index: number): boolean {
  const mention = sentence.mentions[index]!;
  if (!/^(?:it|that|this|you)$/.test(mention.head)) return false;
  if (FORMULAS.test(text.slice(Math.max(sentence.start, mention.start - 24), mention.end))) return true;
  if (mention.form !== 'demonstrative' || sentence.mood === 'question') return false;
  const { tokens } = sentence;
  const [, last] = tokenRange(tokens, mention);
  let at = last + 1;
  while (at < last + 4 && LINKING.has(wordAt(tokens, at))) at++;
  if (last < 0 || mention.role !== 'subject') return false;
  return VERDICTS.has(wordAt(tokens, at)) || VERDICTS.has(wordAt(tokens, skipAdverbs(tokens, at)));
}
