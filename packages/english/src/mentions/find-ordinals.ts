import { lookUpWord } from '../lexicon/look-up.js';
import { wordSet } from '../lexicon/word-set.js';
import type { Phrases } from './phrase.js';
import type { Tree } from './tree.js';

const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(' ');
const CARDINALS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const PLACES = new Map<string, number>([
  ...ORDINALS.map((word, i): [string, number] => [word, i + 1]),
  ['former', 1],
  ['latter', -1],
  ['last', -1],
  ['final', -1],
  ['penultimate', -2],
]);
/** Nouns that say no more than "one". */
const ENTRIES = wordSet('one option item choice result suggestion recommendation alternative entry pick');
const NUMBERED = wordSet('option item choice result suggestion number no. #');

/** The place that an ordinal word picks: 1 for "first" or "1st", -1 for "last". */
export function placeOf(lower: string): number | null {
  const code = lower.charCodeAt(0);
  if (code > 57) return PLACES.get(lower) ?? null;
  return /^[1-9]\d?(st|nd|rd|th)$/.test(lower) ? Number.parseInt(lower, 10) : null;
}

function numberOf(lower: string): number {
  return /^#?[1-9]\d?$/.test(lower) ? Number(lower.replace('#', '')) : CARDINALS.indexOf(lower) + 1;
}

/** Reads "second", "second to last" or "next-to-last" at `i`. */
function readPlace(tree: Tree, i: number): { place: number; last: number } | null {
  const word = tree.word(i);
  const fused = word.endsWith('-last') ? /^(\w+)-(?:to-|from-)?last$/.exec(word) : null;
  const opening = fused ? fused[1]! : word;
  const place = placeOf(opening);
  const fromEnd = opening === 'next' ? 2 : (place ?? 0);
  if (fused) return fromEnd > 1 ? { place: -fromEnd, last: i } : null;
  if (place === null && opening !== 'next' && word !== 'top' && word !== 'bottom') return null;
  let at = i + 1;
  while (at < i + 5 && /^(-|to|from|the)$/.test(tree.word(at))) at++;
  if (fromEnd > 1 && /^(last|bottom|end)$/.test(tree.word(at))) return { place: -fromEnd, last: at };
  if (word === 'last' && tree.word(i + 1) === 'but' && tree.word(i + 2) === 'one') return { place: -2, last: i + 2 };
  if ((word === 'top' || word === 'bottom') && tree.word(i + 1) === 'one')
    return { place: word === 'top' ? 1 : -1, last: i };
  return place === null ? null : { place, last: i };
}

function claim(phrases: Phrases, first: number, last: number, place: number): void {
  for (let i = first; i <= last; i++) if (!phrases.isFree(i) || phrases.tree.isMarkup(i)) return;
  phrases.claim('ordinal', first, last).position = place;
}

function claimNumbered(phrases: Phrases, i: number): void {
  const { tree } = phrases;
  let at = tree.word(i).length > 1 && tree.word(i).startsWith('#') ? i : i + 1;
  if (tree.word(at) === '#' || tree.word(at) === 'number') at++;
  const place = numberOf(tree.word(at));
  const counts = tree.heads[at]! > at && /^(NOUN|NUM)$/.test(tree.upos(at + 1)) && tree.relations[at] === 'nummod';
  // "Gate number 4" and "a number one hit" pick from no list.
  const described =
    tree.word(i) !== 'option' &&
    /^(compound|amod|det|nmod:poss)$/.test(tree.relation(i - 1)) &&
    tree.word(i - 1) !== 'the';
  const isRank =
    /^(?:at|reached|ranked|hit)$/.test(tree.word(i - 1)) || (tree.isNoun(i - 1) && !ENTRIES.has(tree.word(i)));
  if (place > 0 && !counts && !described && !isRank) claim(phrases, i, at, place);
}

/** Claims the phrases that can only pick from a list: "the second one", "the latter", "option 2", "#3". */
export function findOrdinals(phrases: Phrases): void {
  const { tree } = phrases;
  for (let i = 0; i < tree.tokens.length; i++) {
    const word = tree.word(i);
    if (word.charCodeAt(0) === 35 || (NUMBERED.has(word) && i + 1 < tree.tokens.length)) claimNumbered(phrases, i);
    const introduced = word === 'the' || word === 'that' || word === 'your';
    if (!introduced && !ENTRIES.has(tree.word(i + 1))) continue;
    const at = introduced ? i + (tree.word(i + 1) === 'very' ? 2 : 1) : i;
    const read = tree.upos(at) === 'PROPN' && tree.upos(at + 1) === 'PROPN' ? null : readPlace(tree, at);
    if (!read || (!introduced && /^(DET|ADJ|PART|PRON)$/.test(tree.upos(i - 1)) && tree.word(i - 1) !== 'me')) continue;
    const named = ENTRIES.has(tree.word(read.last + 1));
    const last = named ? read.last + 1 : read.last;
    const next = tree.word(last + 1);
    if (next === 'to' && tree.upos(last + 2) === 'VERB' && !named) continue;
    if (next === 'of' && !/^(those|these|them)$/.test(tree.word(last + 2))) continue;
    const isPair = tree.word(at) === 'former' || tree.word(at) === 'latter';
    // In "Does the former support video?" the verb is easily taken for a noun.
    const precedesVerb =
      isPair &&
      /^(do|does|did|can|will|would)$/.test(tree.word(i - 1)) &&
      lookUpWord(next).verb &&
      !/^VB/.test(tree.xpos(last + 2));
    const modifies =
      !precedesVerb &&
      tree.word(last) !== 'one' &&
      !(isPair && tree.upos(last + 1) === 'ADJ' && !tree.isNoun(last + 2)) &&
      /^(NOUN|PROPN|ADJ|NUM)$/.test(tree.upos(last + 1)) &&
      tree.heads[last]! > last &&
      !tree.is(last, 'nsubj');
    const isDate = !named && !isPair && /^(on|until|by|since|from)$/.test(tree.word(i - 1));
    if (modifies || isDate || next === '-' || (!named && (word !== 'the' || tree.word(at) === 'final'))) continue;
    claim(phrases, i, last, read.place);
  }
}
