import type { AnalysedSentence } from 'anaphor/core';
import { wordSet } from '../lexicon/word-set.js';
import { skipAdverbs, tokenRange, wordAt } from './token-range.js';

const LINKING = wordSet("'s s is was 'll ll will would 'd should sounds sound seems seemed looks be");
const VERDICTS = wordSet(`all it great good fine ok okay perfect right correct true wrong interesting cool nice awesome
  amazing wonderful excellent helpful fascinating enough everything lovely brilliant fantastic funny odd strange weird
  sad terrible awful crazy fun fair bad alright do work works worked helps help helped what why how like surprising impressive`);
const FORMULAS =
  /(?:^|[,.!] |\b(?:ok|okay|i|ah|oh) )(?:got|forget|nailed|damn|dang|darn|hold|cool|appreciate) it$|\b(?:that['’]?s|that is|that does|that will be|this is) it$|\b(?:thanks?|thank you|sorry) (?:for|about) (?:that|this|it)$|\bthank you$|\b(?:after|before|besides|other than|than|like|scratch|know|knew) that$|\bsee you$|\b(?:worth|(?:you['’]?re?|we['’]?re) at|(?:can['’]?t|won['’]?t|cannot|i['’]?ll|i will|i can) make) it$/i;

const FILLER =
  /^(?:you (?:know|see)(?:,|\.| like\b|$)|i mean(?:,| (?:i|you|he|she|it|we|they|there|like)\b)|i see[.,!])/i;
const DOING = /^(?:do|does|did|done|doing)$/;
const IDIOM =
  /^(?: really)?(?: does(?:n['’]?t| not)(?: really)? matter| depends[.,!]| makes sense|(?:['’]s| is| was)? because\b|(?:['’]s| is) the one\b)/i;

/** Whether a pronoun is part of a set phrase or of a reaction to what was said: "Got it", "That sounds great". */
export function isFormulaic(text: string, sentence: AnalysedSentence, index: number): boolean {
  const mention = sentence.mentions[index]!;
  if (mention.person !== 3 && FILLER.test(text.slice(mention.start, mention.end + 16))) return true;
  if (!/^(?:it|that|this|you)$/.test(mention.head)) return false;
  if (FORMULAS.test(text.slice(Math.max(sentence.start, mention.start - 24), mention.end))) return true;
  // What one does or has tried is an action, and no name stands for that.
  const isTried = mention.form === 'demonstrative' && mention.governor === 'tried';
  if (mention.role === 'object' && mention.head !== 'you' && (isTried || DOING.test(mention.governor))) return true;
  const { tokens } = sentence;
  const [, last] = tokenRange(tokens, mention);
  if (mention.head !== 'you' && mention.role === 'subject' && IDIOM.test(text.slice(mention.end, mention.end + 32)))
    return true;
  // "Is that Jim?" asks who it is.
  const next = sentence.mentions[index + 1];
  const isName = next?.form === 'name' && next.start === mention.end + 1 && next.end >= sentence.end - 1;
  if (isName && mention.head !== 'you' && /^(?:is|was)$/.test(wordAt(tokens, last - 1)) && last < 3) return true;
  if (mention.form !== 'demonstrative' || sentence.mood === 'question') return false;
  let at = last + 1;
  while (at < last + 4 && LINKING.has(wordAt(tokens, at))) at++;
  if (last < 0 || mention.role !== 'subject') return false;
  return VERDICTS.has(wordAt(tokens, at)) || VERDICTS.has(wordAt(tokens, skipAdverbs(tokens, at)));
}
