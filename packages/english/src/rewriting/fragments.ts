import { type AnalysedMention, type AnalysedSentence, applyEdits, type Edit, type Span } from 'anaphor/core';
import { nounUse } from './dependent-words.js';

import { lastWord, tagAt, tokenRange, wordAt } from './token-range.js';
import { agreementEdits } from './verb-agreement.js';
import { capitalised } from './wording.js';

/** A sentence with the text that its offsets point into. */
export interface Said {
  readonly text: string;
  readonly sentence: AnalysedSentence;
}

/** The phrase that a follow-up such as "And Chile?" or "What about on Friday?" puts in place of an earlier one. */
export interface Remnant extends Span {
  /** The index of the "and" or "what about" that leads up to it, or of its own first word. */
  readonly opener: number;
  readonly first: number;
  readonly last: number;
  readonly preposition: string;
  readonly mention: AnalysedMention | undefined;
}

const LEAD_IN = /^(?:,|ok|okay|oh|so|but|well|yes|no|hmm+|then|now|alright|thanks|cool|great|nice)$/;
const TIME_WORD =
  `to(?:day|night|morrow)|yesterday|(?:mon|tues|wednes|thurs|fri|satur|sun)days?|weekends?|week|month|year
|day|morning|afternoon|evening|night|noon|january|february|march|april|may|june|july|august|september|october|november
|december|spring|summer|autumn|winter|[12]\\d{3}s?|[\\d:]+ ?[ap]m`.replaceAll('\n', '');
const TIME = new RegExp(
  `^(?:(?:${TIME_WORD}|in|on|at|for|from|the|this|next|last|before|after|early|late) )*(?:${TIME_WORD})$`,
  'i',
);
const SETTING = /^(?:in|on|at|near|from|during|after|before|with|without)$/;
const LONGEST_REMNANT = 9;
const LEAST_LIKENESS = 2;

/** The remnant of a sentence that is an elliptical follow-up, or null. */
export function findRemnant({ tokens, mentions, mood }: AnalysedSentence): Remnant | null {
  let opener = 0;
  while (LEAD_IN.test(wordAt(tokens, opener))) opener++;
  let first = wordAt(tokens, opener) === 'and' ? opener + 1 : opener;
  const asksAbout =
    /^(?:what|how)$/.test(wordAt(tokens, first)) && /^(?:about|abt|bout)$/.test(wordAt(tokens, first + 1));
  if (asksAbout) first += 2;
  else if (first === opener && !(tagAt(tokens, first) === 'ADP' && mood === 'question')) return null;
  const last = Math.max(first, lastWord(tokens));
  if (last >= tokens.length || last - first >= LONGEST_REMNANT || tagAt(tokens, first) === 'PUNCT') return null;
  for (let i = first; i <= last; i++) {
    const { upos, xpos, lower, relation } = tokens[i]!;
    const isClause = upos === 'AUX' || (upos === 'VERB' && relation !== 'amod') || xpos.startsWith('W');
    if (isClause || upos === 'SCONJ' || /^(?:you|yourself|thanks|there|those)$/.test(lower)) return null;
    // In "fish in that part of town" the rest of the old request is there already.
    if (i > first + 1 && /^(?:that|those)$/.test(lower)) return null;
  }
  const preposition = tagAt(tokens, first) === 'ADP' && first < last ? wordAt(tokens, first) : '';
  const from = tokens[preposition ? first + 1 : first]!.start;
  const mention = mentions.find(({ start }) => start === from);
  // "What about the price?" asks something new about the same thing.
  if (
    !preposition &&
    mention &&
    mention.form !== 'name' &&
    /^(?:aspect|detail|role)$/.test(nounUse(mention.head).nounClass)
  )
    return null;
  return { start: tokens[first]!.start, end: tokens[last]!.end, opener, first, last, preposition, mention };
}

function isTime({ text }: Said, { start, end }: Span): boolean {
  return TIME.test(text.slice(start, end));
}

function kinOf({ category }: AnalysedMention): string {
  return category === 'plant' || category === 'substance' ? 'food' : category;
}

/** How well an earlier mention serves as the one that the remnant replaces. */
function likeness(now: Said, remnant: Remnant, earlier: Said, old: AnalysedMention): number {
  const { mention, preposition } = remnant;
  if (old.form === 'quantified' || old.role === 'conjunct' || old.role === 'vocative') return 0;
  if (old.person !== 3 || old.expletive || old.form === 'pronoun') return 0;
  const holdsMore = earlier.sentence.mentions.some(({ start, end }) => start > old.start && end === old.end);
  const timely = isTime(now, remnant);
  if (timely !== isTime(earlier, old)) return 0;
  if (timely) return 5;
  if (!mention) return 0;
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
function counterpart(now: Said, remnant: Remnant, earlier: Said): (Span & { mending: Edit[] }) | null {
  const { tokens, mentions } = earlier.sentence;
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
    .map((old) => ({ old, score: likeness(now, remnant, earlier, old) }))
    .sort((a, b) => b.score - a.score);
  const [best, second] = ranked;
  const timely = isTime(now, remnant);
  if (!best || best.score < LEAST_LIKENESS) {
    const { end } = tokens[lastWord(tokens)]!;
    // A phrase that is no mention may be the counterpart: "for treating colds".
    const twin = tokens.findLast(({ lower }) => lower === remnant.preposition);
    if (twin && !timely) return { start: twin.start, end, mending: [] };
    const isAdded = remnant.opener < remnant.first && (SETTING.test(remnant.preposition) || timely);
    return isAdded ? { start: end, end, mending: [] } : null;
  }
  if (second?.score === best.score && !timely) return null;
  const { old } = best;
  const [first, last] = tokenRange(tokens, old);
  const needsNone = /^(?:to(?:day|night|morrow)|yesterday|this|next|last)$/.test(
    wordAt(now.sentence.tokens, remnant.first),
  );
  const dropsPreposition = wordAt(tokens, first - 1) === old.preposition && (remnant.preposition !== '' || needsNone);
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
    end: keepsRest && !timely ? tokens[old.token!]!.end : old.end,
    mending: disagrees ? agreementEdits(tokens, first, last, number === 'plural') : [],
  };
}

/** A stretch of a text, with those of the edits made that fall inside it. */
export function excerpt(text: string, start: number, end: number, edits: readonly Edit[]): string {
  const inside = edits.filter((edit) => edit.start >= start && edit.end <= end);
  return applyEdits(text.slice(0, end), inside).slice(start);
}

/** The index of a sentence's first word after any "ok," or "and". */
export function firstWord({ tokens }: AnalysedSentence): number {
  let first = 0;
  while (
    first < tokens.length - 1 &&
    (LEAD_IN.test(wordAt(tokens, first)) || /^(?:and|also|hi|hello|hey)$/.test(wordAt(tokens, first)))
  )
    first++;
  return first;
}

/** The edits that set a remnant in the frame of an earlier question or request. There are none if it has no clear place. */
export function completeRemnant(now: Said, remnant: Remnant, earlier: Said): Edit[] {
  const { tokens, mentions, mood } = earlier.sentence;
  const place = counterpart(now, remnant, earlier);
  if (!place) return [];
  const opener = now.sentence.tokens[remnant.opener]!;
  // Of "I want a hotel in Rome", only the hotel can follow "What about".
  const wanted =
    mood === 'question' || mood === 'command' ? undefined : mentions.find(({ form }) => form === 'indefinite');
  if (mood !== 'question' && mood !== 'command' && !(wanted && wanted.start <= place.start)) return [];
  const from = wanted?.start ?? tokens[firstWord(earlier.sentence)]!.start;
  if (from > place.start) return [];
  const until = Math.max(place.end, tokens[lastWord(tokens)]!.end);
  let before = excerpt(earlier.text, from, place.start, place.mending) + (place.start === place.end ? ' ' : '');
  const rest = excerpt(earlier.text, place.end, until, place.mending);
  const after = now.text.slice(remnant.start, remnant.end).endsWith(rest) ? '' : rest;
  if (!wanted && opener.text !== opener.lower) before = capitalised(before);
  else if (
    !wanted &&
    from < place.start &&
    !/^I\b/.test(before) &&
    tagAt(tokens, firstWord(earlier.sentence)) !== 'PROPN'
  )
    before = before[0]!.toLowerCase() + before.slice(1);
  const edits: Edit[] = [
    { start: wanted ? remnant.start : opener.start, end: remnant.start, replacement: before, reason: 'ellipsis' },
    { start: remnant.end, end: remnant.end, replacement: after, reason: 'ellipsis' },
  ];
  if (remnant.opener === remnant.first && !wanted) {
    edits[0] = { start: opener.start, end: opener.end, replacement: before + opener.lower, reason: 'ellipsis' };
  }
  return edits.filter(({ start, end, replacement }) => start < end || replacement !== '');
}
