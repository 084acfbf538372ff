import type { AnalysedMention, AnalysedSentence, Span, Token } from 'anaphor/core';
import { nounUse, predicatePreposition } from './dependent-words.js';
import { dependant, tagAt, tokenRange, wordAt } from './token-range.js';

/**
 * The ways in which a sentence can lean on what came before:
 * - `noun`: "the address [of X]"
 * - `predicate`: "What happened [to X]?"
 * - `clause`: "Is there much to see [in X]?"
 * - `besides`: "What else is there [besides X]?"
 * - `same`: "this song" is X
 * - `one`: "a cheaper one" is a cheaper X
 * - `kind`: "boats" are the rowing boats of before
 * - `there`: "there" is in X
 */
export type GapKind = 'noun' | 'predicate' | 'clause' | 'besides' | 'same' | 'one' | 'kind' | 'there';

/** A place where words may have been left out. Its span is the words that lean, and additions go at its end. */
export interface Gap extends Span {
  readonly kind: GapKind;
  /** Whether a word points back, as "this", "one", "there" and "else" do. */
  readonly overt: boolean;
  /** The index of the word that leans. */
  readonly token: number;
  /** The index of its mention, or -1. */
  readonly mention: number;
  /** The preposition that the word is known to take, or "". */
  readonly preposition: string;
}

const MOST_NOMINAL_GAPS = 7;
const TRAILING = /^(?:please|pls|thanks|then|instead|too|again|though|now|today|exactly)$/;
const POINTING = /^(?:the|this|that|these|those)$/;
const EXCEPTING = /^(?:besides|beside|aside|apart|than|except|addition)$/;

/** The index of the last word that belongs to the clause, before any marks and courtesies. */
export function lastWord(tokens: readonly Token[]): number {
  let last = tokens.length - 1;
  while (last > 0) {
    const { upos, lower } = tokens[last]!;
    if (!(upos === 'PUNCT' && !/^["”')\]*_]/.test(lower)) && !TRAILING.test(lower)) break;
    last--;
  }
  return last;
}

/** Whether a word stands where a noun was left out: "a red one", "any others", "the largest", "Which is best?". */
function isPlaceholder(tokens: readonly Token[], at: number): boolean {
  const { lower, upos, xpos, relation } = tokens[at]!;
  if (upos === 'ADJ' || upos === 'ADV') {
    const article = xpos === 'JJS' || lower === 'first' ? at - 1 : wordAt(tokens, at - 1) === 'most' ? at - 2 : -1;
    const isBare =
      /^(?:ADP|PUNCT|PART|AUX|)$/.test(tagAt(tokens, at + 1)) && !/^(?:of|-|,)$/.test(wordAt(tokens, at + 1));
    return wordAt(tokens, article) === 'the' && isBare && wordAt(tokens, 0) !== 'which';
  }
  if (lower === 'which') return at === 0 && tagAt(tokens, 1) === 'AUX' && !tokens.some((token) => token.lower === 'or');
  if (lower !== 'one' && lower !== 'ones' && lower !== 'others') return false;
  if (wordAt(tokens, at + 1) === 'of' || /^(?:nummod|compound)$/.test(relation)) return false;
  const isPerson = relation === 'nsubj' && upos === 'PRON';
  return lower !== 'one' || !(isPerson || /^(?:no|number|at|day|this|that|in|to|by)$/.test(wordAt(tokens, at - 1)));
}

function placeholderGap({ tokens, mentions }: AnalysedSentence, token: number): Gap {
  const { start, end } = tokens[token]!;
  const mention = mentions.findIndex((each) => each.token === token && each.form !== 'group');
  return { kind: 'one', overt: true, start: mentions[mention]?.start ?? start, end, token, mention, preposition: '' };
}

function addNominalGaps({ tokens, mentions }: AnalysedSentence, index: number, gaps: Gap[]): void {
  const mention = mentions[index]!;
  const { form, start, token } = mention;
  if (token === null || mention.person !== 3 || mention.quoted) return;
  if (form !== 'definite' && form !== 'indefinite' && form !== 'bare' && form !== 'quantified') return;
  const { end, upos, lower } = tokens[token]!;
  const inner = mentions[index + 1];
  if (upos !== 'NOUN' || /^(?:ones?|others)$/.test(lower) || (inner?.parent === index && inner.role === 'possessor'))
    return;
  const [first] = tokenRange(tokens, mention);
  const next = wordAt(tokens, token + 1);
  if ((/^(?:NOUN|PROPN|NUM|PART)$/.test(tagAt(tokens, token + 1)) && next !== 'to') || next === 'ago') return;
  const determiner = wordAt(tokens, first);
  const points = POINTING.test(determiner);
  // The parser often hangs the "of town" of "that side of town" elsewhere.
  const whole =
    next === 'of' && determiner !== 'the' ? tokens[token + (wordAt(tokens, token + 2) === 'the' ? 3 : 2)] : undefined;
  if (points && (whole || (mention.end === end && next !== 'of')))
    gaps.push({
      kind: 'same',
      overt: determiner !== 'the',
      start,
      end: whole?.end ?? end,
      token,
      mention: index,
      preposition: '',
    });
  if (!points && next !== 'of' && (first === token || tagAt(tokens, token - 1) !== 'NOUN'))
    gaps.push({ kind: 'kind', overt: false, start, end, token, mention: index, preposition: '' });
  const { preposition } = nounUse(lower);
  const sharesLater = mention.role === 'conjunct' && mentions[mention.parent ?? index]!.end > mention.end;
  if (
    next === 'of' ||
    next === 'between' ||
    (next !== '' && next === preposition) ||
    sharesLater ||
    (points && determiner !== 'the' && nounUse(lower).nounClass !== 'work' && preposition !== 'about')
  )
    return;
  gaps.push({ kind: 'noun', overt: false, start, end, token, mention: index, preposition });
}

function isExistential(tokens: readonly Token[], there: number): boolean {
  return there < 2 || tagAt(tokens, there - 1) === 'AUX' || tagAt(tokens, there + 1) === 'AUX';
}

function predicateGap(tokens: readonly Token[], root: number): Gap | null {
  const { upos, lower, start } = tokens[root]!;
  if (upos !== 'VERB' && upos !== 'ADJ') return null;
  const preposition = predicatePreposition(lower);
  const token = tokens[root + 1]?.relation === 'compound:prt' ? root + 1 : root;
  if (
    dependant(tokens, root, /^(?:i?obj|[xc]comp)$/) > root ||
    lower === 'have' ||
    dependant(tokens, root, /^expl$/) >= 0
  )
    return null;
  const next = wordAt(tokens, token + 1);
  const isStranded = tagAt(tokens, token + 1) === 'ADP' && token + 1 === lastWord(tokens);
  if (isStranded || (next !== '' && next === preposition) || /^(?:to|with|than|about)$/.test(next)) return null;
  if (upos === 'ADJ' && preposition === '') return null;
  return { kind: 'predicate', overt: false, start, end: tokens[token]!.end, token: root, mention: -1, preposition };
}

/** The places in a sentence where something from earlier turns might belong. Whether it does is for a model to say. */
export function findGaps(sentence: AnalysedSentence): Gap[] {
  const { tokens, mentions } = sentence;
  const gaps: Gap[] = [];
  for (let i = 0; i < mentions.length && gaps.length < MOST_NOMINAL_GAPS; i++) addNominalGaps(sentence, i, gaps);
  let root = -1;
  let contrast = -1;
  let excepts = false;
  for (let i = 0; i < tokens.length; i++) {
    const { lower, head, xpos, relation, start, end } = tokens[i]!;
    if (head < 0) root = i;
    if (isPlaceholder(tokens, i)) gaps.push(placeholderGap(sentence, i));
    if (lower === 'else' || lower === 'other' || lower === 'another') contrast = i;
    else if (lower.length > 3 && EXCEPTING.test(lower)) excepts = true;
    else if (lower === 'there' && xpos !== 'EX' && relation !== 'expl' && !isExistential(tokens, i))
      gaps.push({ kind: 'there', overt: true, start, end, token: i, mention: -1, preposition: '' });
  }
  if (root < 0) return gaps;
  // "How do A and B differ?" has both its terms.
  const isMutual = mentions.some(({ form, role }) => form === 'group' && role === 'subject');
  const predicate = isMutual ? null : predicateGap(tokens, root);
  if (predicate) gaps.push(predicate);
  const last = lastWord(tokens);
  const { start } = sentence;
  const { end, upos } = tokens[last]!;
  if (contrast >= 0 && !excepts)
    gaps.push({ kind: 'besides', overt: true, start, end, token: contrast, mention: -1, preposition: '' });
  const isTaken = gaps.some((gap) => gap.end === end && (gap.kind === 'noun' || gap.kind === 'predicate'));
  if (last > 1 && upos !== 'INTJ' && !isTaken && !(isMutual && last === root))
    gaps.push({ kind: 'clause', overt: false, start, end, token: root, mention: -1, preposition: '' });
  return gaps;
}
