import type { AnalysedMention, Edit, Span } from 'anaphor/core';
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
    (isName === (mention.form === 'name') ? 1 : 0) +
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
function timeCounterpart(now: Said, remnant: Remnant, earlier: Said): Counterpart {
  const { tokens } = earlier.sentence;
  const last = tokens.findLastIndex((token) => isTime(earlier, token));
  const { end } = tokens[last < 0 ? lastWord(tokens) : last]!;
  if (last < 0) return { start: end, end, mending: [] };
  let first = last;
  while (first > 0 && isTime(earlier, { start: tokens[first - 1]!.start, end })) first--;
  const isBare = !remnant.preposition && !NEEDS_NO_PREPOSITION.test(wordAt(now.sentence.tokens, remnant.first));
  return { start: tokens[isBare && tagAt(tokens, first) === 'ADP' ? first + 1 : first]!.start, end, mending: [] };
}

/** Where in an earlier sentence a remnant belongs, or null if that is not clear. */
export function counterpart(now: Said, remnant: Remnant, earlier: Said): Counterpart | null {
  const { tokens, mentions } = earlier.sentence;
  if (isTime(now, remnant)) return timeCounterpart(now, remnant, earlier);
  const { xpos, upos } = now.sentence.tokens[remnant.last]!;
  const placeheld = /^ones?$/.test(wordAt(now.sentence.tokens, remnant.last));
  if (upos === 'ADJ' && !remnant.preposition && !placeheld) {
    const like = tokens.filter((token) => token.xpos === xpos);
    if (like.length !== 1) return null;
    const at = tokens.indexOf(like[0]!);
    const withArticle = tagAt(now.sentence.tokens, remnant.first) === 'DET' && tagAt(tokens, at - 1) === 'DET';
    return { start: tokens[withArticle ? at - 1 : at]!.start, end: like[0]!.end, mending: [] };
  }
  const pointsBack = remnant.mention?.form === 'ordinal' || remnant.mention?.form === 'demonstrative';
  if (!pointsBack && /^ones?$/.test(remnant.mention?.head ?? '')) return null;
  const ranked = mentions
    .map((old) => ({ old, score: likeness(remnant, earlier, old) }))
    .sort((a, b) => b.score - a.score);
  const [best, second] = ranked;

  if (!best || best.score < LEAST_LIKENESS) {
    const { end } = tokens[lastWord(tokens)]!;
    // A phrase that is no mention may be the counterpart: "for treating colds".
    const twin = tokens.findLast(({ lower }) => lower === remnant.preposition);
    if (twin) return { start: twin.start, end, mending: [] };
    const isAdded = remnant.opener < remnant.first && SETTING.test(remnant.preposition);
    return isAdded ? { start: end, end, mending: [] } : null;
  }
  if (second?.score === best.score) return null;
  const { old } = best;
  const [first, last] = tokenRange(tokens, old);
  const dropsPreposition = wordAt(tokens, first - 1) === old.preposition && remnant.preposition !== '';
  const number = remnant.mention?.number ?? 'unknown';
  const disagrees = old.role === 'subject' && number !== 'unknown' && number !== old.number;
  // "Hotels in Rome" keeps its place when "hostels" takes over.
  const keepsRest =
    old.form !== 'group' &&
    old.form !== 'name' &&
    remnant.mention?.end === now.sentence.tokens[remnant.mention?.token ?? 0]!.end &&
    wordAt(tokens, old.token! + 1) !== 'of';
  return {
    start: dropsPreposition && first > 0 && old.preposition ? tokens[first - 1]!.start : old.start,
    end: keepsRest ? tokens[old.token!]!.end : old.end,
    mending: disagrees ? agreementEdits(tokens, first, last, number === 'plural') : [],
  };
}
