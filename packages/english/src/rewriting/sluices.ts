import type { AnalysedSentence, Edit, Span } from 'anaphor/core';
import { wordSet } from '../lexicon/word-set.js';
import { firstWord, type Said } from './fragments.js';

import { dependant, lastWord, tagAt, tokenRange, wordAt } from './token-range.js';
import { conjugated } from './verb-agreement.js';

/** A question that is only its question word: "Why?", "Since when?", "Why not?". */
export interface Sluice extends Span {
  /** Where its "not" starts, if it has one. Otherwise its end. */
  readonly wordsEnd: number;
  readonly asksReason: boolean;
}

const ADJUNCT =
  /^(?:why|(?:since |until )?when|where|how(?: long| often)?|(?:in )?(?:what|which) year|(?:at )?what time)\b/;
const SLUICE = new RegExp(`${ADJUNCT.source}(?: not| so| is that)?$`);
const LAST_WORDS = wordSet('why when where how long often year time not so that');
const LONGEST_CLAUSE = 20;

/** The sluice that a sentence is, or null. */
export function findSluice(sentence: AnalysedSentence): Sluice | null {
  const { tokens } = sentence;
  if (tokens.length > 7 || tokens.length === 0 || sentence.mentions.length > 1) return null;
  const last = lastWord(tokens);
  if (!LAST_WORDS.has(tokens[last]!.lower)) return null;
  const words = tokens.slice(firstWord(sentence), last + 1);
  const phrase = words.map(({ lower }) => lower).join(' ');
  if (!SLUICE.test(phrase) || (phrase.endsWith('is that') && !phrase.startsWith('why'))) return null;
  const asked = ADJUNCT.exec(phrase)![0].split(' ').length;
  return {
    start: words[0]!.start,
    end: words.at(-1)!.end,
    wordsEnd: words[asked - 1]!.end,
    asksReason: phrase.startsWith('why'),
  };
}

/** Words without a capital that only opened the sentence. One that `context` has in mid-sentence is a name's. */
function lowered({ text, sentence }: Said, first: number, last: number, context = ''): string {
  const { start, upos, text: word } = sentence.tokens[first]!;
  const words = text.slice(start, sentence.tokens[last]!.end);
  const isName = upos === 'PROPN' || (upos === 'NOUN' && context.includes(` ${word}`));
  return isName || word === 'I' || /.\p{Lu}/u.test(word) ? words : words[0]!.toLowerCase() + words.slice(1);
}

/** "When did Ada leave?" and "Did Ada leave?" both give "did Ada leave". */
function invertedQuestion(earlier: Said, negated: boolean): string | null {
  const { tokens, mentions } = earlier.sentence;
  const first = firstWord(earlier.sentence);
  const asked = ADJUNCT.exec(earlier.text.slice(tokens[first]!.start, earlier.sentence.end).toLowerCase());
  const verb = first + (asked ? asked[0].split(' ').length : 0);
  const subject = mentions.find(({ start }) => start === tokens[verb + 1]?.start);
  if (tagAt(tokens, verb) !== 'AUX' || !subject || subject.person === 2) return null;
  const [, subjectEnd] = tokenRange(tokens, subject);
  const last = lastWord(tokens);
  if (subjectEnd >= last) return null;
  const rest = earlier.text.slice(subject.end, tokens[last]!.end);
  return `${lowered(earlier, verb, subjectEnd)}${negated ? ' not' : ''}${negated ? rest : rest.replace(/\bany\b/, 'some')}`;
}

/** "The ferry is late" gives "is the ferry late". */
function invertedStatement(earlier: Said, asksReason: boolean, context: string): string | null {
  const { tokens, mentions, mood } = earlier.sentence;
  const first = firstWord(earlier.sentence);
  const last = lastWord(tokens);
  const subject = mentions.find(({ start, role }) => role === 'subject' && start === tokens[first]!.start);
  if (mood !== 'statement' || !subject || tokens.length > LONGEST_CLAUSE) return null;
  // I and you would change sides, and a second clause may be the one asked about.
  if (
    mentions.some(({ person }) => person !== 3) ||
    tokens.some(({ relation }) => /^(?:advcl|parataxis|ccomp)/.test(relation))
  )
    return null;
  const [, subjectEnd] = tokenRange(tokens, subject);
  const verb = tokens[subjectEnd + 1];
  if (!verb || subjectEnd + 1 > last) return null;
  const who = lowered(earlier, first, subjectEnd, context);
  const verbEnd = wordAt(tokens, subjectEnd + 2) === "n't" ? tokens[subjectEnd + 2]!.end : verb.end;
  const rest = earlier.text.slice(verbEnd, tokens[last]!.end);
  if (verb.upos === 'AUX' && /^[a-z]/.test(verb.lower) && !rest.startsWith('not'))
    return `${earlier.text.slice(verb.start, verbEnd)} ${who}${rest}`;
  if (
    (verb.xpos === 'VBZ' || verb.xpos === 'VBP') &&
    dependant(tokens, subjectEnd + 1, /^conj$/) < 0 &&
    verb.upos === 'VERB'
  )
    return `${verb.xpos === 'VBZ' ? 'does' : 'do'} ${who} ${conjugated(verb.lower, verb.xpos, true)}${rest}`;
  return asksReason ? `is it that ${lowered(earlier, first, last, context)}` : null;
}

/** The edit that makes a full question of a sluice, from the asker's last question and its answer, or null. */
export function completeSluice(now: Said, sluice: Sluice, question: Said | null, answer: Said | null): Edit | null {
  const isNo = answer !== null && /^(?:no|nope|not)$/.test(wordAt(answer.sentence.tokens, 0));
  const negated = isNo || /not$/i.test(now.text.slice(sluice.start, sluice.end));
  const fromQuestion = question?.sentence.mood === 'question' ? invertedQuestion(question, negated) : null;
  const fromAnswer = answer && invertedStatement(answer, sluice.asksReason, question?.text ?? '');
  const repeats =
    question !== null &&
    wordAt(question.sentence.tokens, 0) === now.text.slice(sluice.start, sluice.wordsEnd).toLowerCase();
  const clause = fromAnswer ?? (repeats ? null : fromQuestion);
  return clause ? { start: sluice.wordsEnd, end: sluice.end, replacement: ` ${clause}`, reason: 'ellipsis' } : null;
}
