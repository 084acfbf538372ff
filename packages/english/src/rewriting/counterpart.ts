import type { AnalysedMention, Edit, Span, Token } from 'anaphor/core';
import { lookUpWord } from '../lexicon/look-up.js';
import { nounUse } from './dependent-words.js';
import type { Remnant, Said } from './fragments.js';
import { lastWord, tagAt, tokenRange, wordAt } from './token-range.js';
import { agreementEdits } from './verb-agreement.js';

const TIME_WORD =
  `to(?:day|night|morrow)|yesterday|(?:mon|tues|wednes|thurs|fri|satur|sun)days?|weekends?|week|month|year
|day|morning|afternoon|evening|night|noon|january|february|march|april|right now|now|june|july|august|september|october|november|(?<=in )may
|december|spring|summer|autumn|winter|[12]\\d{3}s?|[\\d:]+ ?[ap]m`.replaceAll('\n', '');
const TIME = new RegExp(
  `^(?:(?:${TIME_WORD}|in|on|at|for|from|the|this|next|last|before|after|early|late) )*(?:${TIME_WORD})$`,
  'i',
);
const NEEDS_NO_PREPOSITION = /^(?:to(?:day|night|morrow)|yesterday|this|next|last|right|now)$/;
const SETTING = /^(?:in|on|at|near|from|during|after|before|with|without)$/;
const LEAST_LIKENESS = 2;

function isTime({ text }: Said, { start, end }: Span): boolean {
  return TIME.test(text.slice(start, end));
}

function kinOf({ category }: AnalysedMention): string {
  return category === 'plant' || category === 'substance' ? 'food' : category;
}

/** How well an earlier mention serves as the one that the remnant replaces. */
function likeness(remnant: Remnant, earlier: Said, old: AnalysedMention): number {
  const { mention, preposition } = remnant;
  if (old.form === 'quantified' || old.role === 'conjunct' || old.role === 'vocative') return 0;
  if (old.person !== 3 || old.expletive || old.form === 'pronoun') return 0;
  const holdsMore = earlier.sentence.mentions.some(({ start, end }) => start > old.start && end === old.end);
  if (!mention || isTime(earlier, old)) return 0;
  const sameCategory = kinOf(old) === kinOf(mention) && old.category !== 'unknown';
  if (preposition && preposition !== old.preposition && !(sameCategory && old.category === 'place')) return 0;
  const isName = old.form === 'name';
  if (preposition && isName && mention.form === 'bare' && !sameCategory && lookUpWord(mention.head).common) return 0;
  const leans = !isName && nounUse(old.head).nounClass !== 'free';
  const clashes =
    !old.guessed &&
    !mention.guessed &&
    old.animacy !== mention.animacy &&
    old.animacy !== 'unknown' &&
    mention.animacy !== 'unknown';
  return (
    LEAST_LIKENESS +
    (old.head === mention.head ? 5 : leans ? -2 : 0) +
    (sameCategory ? 2 : 0) +
    (preposition ? 2 : 0) +
    (isName === (mention.form === 'name') ? 2 : 0) +
    (old.form === mention.form ? 0.5 : 0) -
    (clashes ? 2 : 0) -
    (holdsMore && old.form !== 'group' && !isName ? 0.25 : 0)
  );
}

/** The stretch of the earlier sentence that gives way, with the edits that its verbs then need. */
export interface Counterpart extends Span {
  readonly mending: readonly Edit[];
}

/** A time takes the place of the last time, or else goes at the end. */
function timeCounterpart(now: Said, remnant: Remnant, earlier: Said): Counterpart | null {
  const { tokens } = earlier.sentence;
  const last = tokens.findLastIndex((token) => isTime(earlier, token));
  const { end } = tokens[last < 0 ? lastWord(tokens) : last]!;
  if (last < 0) return { start: end, end, mending: [] };
  let first = last;
  while (first > 0 && isTime(earlier, { start: tokens[first - 1]!.start, end })) first--;
  // "A weekend" is a length of time.
  if (/^an?$/.test(wordAt(tokens, first - 1))) return null;
  const isBare = !remnant.preposition && !NEEDS_NO_PREPOSITION.test(wordAt(now.sentence.tokens, remnant.first));
  return { start: tokens[isBare && tagAt(tokens, first) === 'ADP' ? first + 1 : first]!.start, end, mending: [] };
}

/** An adjective takes the place of the one adjective of its degree, and a number that of the one with its unit. */
function wordCounterpart(now: Said, remnant: Remnant, earlier: Said, at: number): Counterpart | null {
  const own = now.sentence.tokens;
  const { tokens } = earlier.sentence;
  const rest = remnant.last - at;
  const like = tokens.flatMap(({ xpos }, i) =>
    xpos === own[at]!.xpos && (rest === 0 || wordAt(tokens, i + 1) === wordAt(own, at + 1)) ? [i] : [],
  );
  if (like.length !== 1 || rest > 1) return null;
  const old = like[0]!;
  const withArticle = tagAt(own, remnant.first) === 'DET' && tagAt(tokens, old - 1) === 'DET';
  return { start: tokens[withArticle ? old - 1 : old]!.start, end: tokens[old + rest]!.end, mending: [] };
}

/** A phrase such as "in winter" that matches no mention replaces one with its preposition, or else is added. */
function phraseCounterpart(remnant: Remnant, { sentence: { tokens, mentions } }: Said): Counterpart | null {
  const { end } = tokens[lastWord(tokens)]!;
  const twin = tokens.findLastIndex(({ lower }) => lower === remnant.preposition);
  const isNamed = mentions.some(({ start, form }) => form === 'name' && start === tokens[twin + 1]?.start);
  if (twin >= 0 && !isNamed) return { start: tokens[twin]!.start, end, mending: [] };
  return remnant.opener < remnant.first && SETTING.test(remnant.preposition) ? { start: end, end, mending: [] } : null;
}

/** Whether the remnant answers to the word before an old mention's noun: "the hall" to that of "the porch light". */
function replacesModifier(own: AnalysedMention, old: AnalysedMention, modifier: Token | undefined): boolean {
  if (!modifier || modifier.start < old.start || old.form === 'name' || own.head === old.head) return false;
  if (own.form === 'name') return modifier.text !== modifier.lower && modifier.upos !== 'DET';
  if (modifier.upos !== 'NOUN' || own.label.replace(/^the /, '').includes(' ')) return false;
  return (
    lookUpWord(modifier.lower).category === own.category && (old.category !== own.category || old.number !== own.number)
  );
}

/** How much of an old mention gives way to the remnant's. */
function mentionCounterpart(now: Said, remnant: Remnant, earlier: Said, old: AnalysedMention): Counterpart {
  const { tokens, mentions } = earlier.sentence;
  const own = remnant.mention!;
  const [first, last] = tokenRange(tokens, old);
  const modifier = tokens[old.token! - 1];
  const start =
    tokens[remnant.preposition && old.preposition && wordAt(tokens, first - 1) === old.preposition ? first - 1 : first]!
      .start;
  if (replacesModifier(own, old, modifier))
    return {
      start: own.form === 'name' && !remnant.preposition ? modifier!.start : start,
      end: modifier!.end,
      mending: [],
    };
  const disagrees = old.role === 'subject' && own.number !== 'unknown' && own.number !== old.number;
  const mending = disagrees ? agreementEdits(tokens, first, last, own.number === 'plural') : [];
  if (old.form === 'group' || old.form === 'name') return { start, end: old.end, mending };
  // "Hotels in Rome" keeps its place when "hostels" takes over, but not when "hostels in Pisa" does.
  const next = wordAt(tokens, old.token! + 1);
  const isRestated = own.token! < remnant.last && next === wordAt(now.sentence.tokens, own.token! + 1);
  const phrase = isRestated ? mentions.find((each) => each.start === tokens[old.token! + 2]?.start) : undefined;
  return { start, end: phrase?.end ?? (next === 'of' ? old.end : tokens[old.token!]!.end), mending };
}

/** Where in an earlier sentence a remnant belongs, or null if that is not clear. */
export function counterpart(now: Said, remnant: Remnant, earlier: Said): Counterpart | null {
  if (isTime(now, remnant)) return timeCounterpart(now, remnant, earlier);
  const { tokens } = now.sentence;
  const { mention, preposition, first, last } = remnant;
  if (!preposition && tagAt(tokens, last) === 'ADJ') return wordCounterpart(now, remnant, earlier, last);
  if (tagAt(tokens, first) === 'NUM') return wordCounterpart(now, remnant, earlier, first);
  if (mention && /^ones?$/.test(mention.head) && mention.form !== 'ordinal' && mention.form !== 'demonstrative')
    return null;
  const [best, second] = earlier.sentence.mentions
    .map((old) => ({ old, score: likeness(remnant, earlier, old) }))
    .sort((a, b) => b.score - a.score);
  if (!best || best.score < LEAST_LIKENESS) return preposition ? phraseCounterpart(remnant, earlier) : null;
  return second?.score === best.score ? null : mentionCounterpart(now, remnant, earlier, best.old);
}
