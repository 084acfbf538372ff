import { type AnalysedMention, type AnalysedSentence, applyEdits, type Edit, type Span } from 'anaphor/core';
import { wordSet } from '../lexicon/word-set.js';
import { counterpart } from './counterpart.js';
import { nounUse } from './dependent-words.js';
import { lacksVerb, lastWord, tagAt, wordAt } from './token-range.js';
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

const LEAD_IN = wordSet(', ok okay oh so but well yes no hmm hmmm then now alright thanks cool great nice');
const LONGEST_REMNANT = 9;

/** The remnant of a sentence that is an elliptical follow-up, or null. */
export function findRemnant({ tokens, mentions, mood }: AnalysedSentence): Remnant | null {
  let opener = 0;
  while (LEAD_IN.has(wordAt(tokens, opener))) opener++;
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
  const [mention, inner] = mentions.filter(({ start }) => start === from);
  const leading = mention?.form === 'group' ? inner : mention;
  // "What about the price?" asks something new about the same thing.
  if (
    !preposition &&
    leading &&
    leading.form !== 'name' &&
    /^(?:aspect|detail|role)$/.test(nounUse(leading.head).nounClass)
  )
    return null;
  return { start: tokens[first]!.start, end: tokens[last]!.end, opener, first, last, preposition, mention };
}

/** A stretch of a text, with those of the edits made that fall inside it. */
function excerpt(text: string, start: number, end: number, edits: readonly Edit[]): string {
  const inside = edits.filter((edit) => edit.start >= start && edit.end <= end);
  return applyEdits(text.slice(0, end), inside).slice(start);
}

/** The index of a sentence's first word after any "ok," or "and". */
export function firstWord({ tokens }: AnalysedSentence): number {
  let first = 0;
  while (
    first < tokens.length - 1 &&
    (LEAD_IN.has(wordAt(tokens, first)) || /^(?:and|also|hi|hello|hey)$/.test(wordAt(tokens, first)))
  )
    first++;
  return first;
}

/** The edits that set a remnant in the frame of an earlier question or request. There are none if it has no clear place. */
export function completeRemnant(now: Said, remnant: Remnant, earlier: Said): Edit[] {
  const { tokens, mentions, mood } = earlier.sentence;
  const place = lacksVerb(tokens) ? null : counterpart(now, remnant, earlier);
  if (!place) return [];
  const opener = now.sentence.tokens[remnant.opener]!;
  // Of "I want a hotel in Rome", only the hotel can follow "What about".
  const wanted =
    mood === 'question' || mood === 'command' ? undefined : mentions.find(({ form }) => form === 'indefinite');
  if (mood !== 'question' && mood !== 'command' && !(wanted && wanted.start <= place.start)) return [];
  const from = wanted?.start ?? tokens[firstWord(earlier.sentence)]!.start;
  if (from > place.start) return [];
  // A further clause is a matter of its own.
  const joint = tokens.findIndex(
    ({ start, relation, head }) => start > place.end && relation === 'cc' && tagAt(tokens, head) === 'VERB',
  );
  const until = Math.max(place.end, tokens[lastWord(joint > 0 ? tokens.slice(0, joint) : tokens)]!.end);
  let before = excerpt(earlier.text, from, place.start, place.mending) + (place.start === place.end ? ' ' : '');
  const rest = excerpt(earlier.text, place.end, until, place.mending);
  const after = now.text.slice(remnant.start, remnant.end).endsWith(rest) ? '' : rest;
  // A noun that the frame has too shows that the remnant stands for more than the place found.
  const frame = new Set(`${before} ${after}`.toLowerCase().split(/\W+/));
  const own = now.sentence.tokens.slice(remnant.first, remnant.last + 1);
  if (own.some(({ upos, lower }) => (upos === 'NOUN' || upos === 'PROPN') && frame.has(lower))) return [];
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
