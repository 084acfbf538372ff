import { COUNTRIES } from '../lexicon/countries.js';
import { COMPANY_SUFFIXES, KIN_NAMES, NAME_PARTICLES, titleGender } from '../lexicon/name-words.js';
import { wordSet } from '../lexicon/word-set.js';
import { isCapitalised } from './casing.js';
import { type Casing, type Evidence, weigh } from './name-evidence.js';
import { Phrase, type Phrases } from './phrase.js';
import type { Tree } from './tree.js';

const LONGEST_NAME = 10;
const SHORT_TITLES = wordSet('mr mr. mrs mrs. ms ms. dr dr. prof prof.');
const ENDS_NAME = wordSet('iobj obl obl:unmarked obl:tmod vocative nmod obj');
const INNER_PREPOSITIONS = wordSet('in on to for at');

/** Whether two neighbouring words belong to different names, as in "I gave Anna Tom's key". */
function isBoundary(tree: Tree, i: number): boolean {
  const relation = tree.relations[i]!;
  const isTime = tree.facts(i).nameCategory === 'time';
  if ((isTime && tree.is(i, 'obl')) || /^(?:1[5-9]|20)\d\d$/.test(tree.word(i - 1))) return true;
  if (
    tree.facts(i - 1).nameCategory === 'time' &&
    tree.upos(i - 2) === 'ADP' &&
    !tree.isOrdinary(i) &&
    tree.facts(i - 1).firstName < 4
  )
    return true;
  const follows = ENDS_NAME.has(tree.relations[i - 1]!) || (tree.relations[i - 1] === 'flat' && tree.heads[i]! > i);
  if (!follows || tree.heads[i] === i - 1 || relation === 'flat' || relation === 'compound') return false;
  if (titleGender(tree.word(i - 1)) !== undefined) return false;
  return isTime || relation === 'nmod:poss' || (tree.is(i, 'nsubj') && tree.facts(i).firstName >= 4);
}

/** Whether "Mr and Mrs" starts at an index. */
export function isCouple(tree: Tree, i: number): boolean {
  return SHORT_TITLES.has(tree.word(i)) && /^(?:and|&)$/.test(tree.word(i + 1)) && SHORT_TITLES.has(tree.word(i + 2));
}

function isFirstName(tree: Tree, i: number): boolean {
  return tree.facts(i).proper && tree.facts(i).firstName >= 4.5;
}

/** The number of tokens from `i` that may join two parts of one name, such as "of the", or 0. */
function joinerLength(tree: Tree, i: number, afterOf: boolean): number {
  const word = tree.word(i);
  if (word === '&') return Number(!(isFirstName(tree, i - 1) && isFirstName(tree, i + 1)));
  if (NAME_PARTICLES.has(word)) return NAME_PARTICLES.has(tree.word(i + 1)) ? 2 : 1;
  if (word === '-') return Number(tree.isGlued(i) && tree.isGlued(i + 1));
  if (word === '.') return Number(tree.isGlued(i) && (tree.isGlued(i + 1) || tree.word(i - 1).length <= 3));
  if (word === ',') return Number(COMPANY_SUFFIXES.has(tree.word(i + 1).replace('.', '')));
  if (!isCapitalised(tree.tokens[i - 1]!)) return 0;
  const length = tree.word(i + 1) === 'the' ? 2 : 1;
  if (word === 'of')
    return tree.isOrdinary(i - 1) || (tree.facts(i - 1).common && !isFirstName(tree, i - 1)) ? length : 0;
  // A singular verb shows that "Dock Bar and Grill" is one name.
  const isOne = (afterOf && tree.word(i + 2) !== 'of') || (tree.xpos(i + 2) === 'VBZ' && tree.upos(i - 2) === 'PROPN');
  if (word === 'and') return Number(isOne && tree.isOrdinary(i + 1) && !tree.facts(i - 1).proper && length === 1);
  // "Candle in the Wind" is one name, and "Anna in Leeds" is two.
  const joins = INNER_PREPOSITIONS.has(word) && length === 2;
  return joins && tree.isOrdinary(i - 1) && tree.isOrdinary(i + length) ? length : 0;
}

function isModelNumber(phrases: Phrases, first: number, i: number): boolean {
  const { tree } = phrases;
  if (!phrases.isFree(i) || tree.isMarkup(i)) return false;
  if (/^(?:[A-Z]{1,3}\d\w*|[IVX]+)$/.test(tree.tokens[i]!.text)) return true;
  if (!/^\d/.test(tree.word(i)) || COUNTRIES.has(tree.word(i - 1))) return false;
  const head = tree.heads[i]!;
  return (head >= first && head < i) || (head === i + 1 && tree.upos(head) === 'PROPN') || tree.heads[i - 1] === i;
}

/** The start of a person's own name in "Leeds Mayor Anna Lee", or else the start of the whole. */
function afterOffice(tree: Tree, first: number, last: number): number {
  if (last - first < 2 || (tree.isOrdinary(last) && !tree.facts(last).surname)) return first;
  for (let i = last - 1; i > first; i--) {
    const isTitle = titleGender(tree.word(i)) !== undefined;
    const isOffice = isTitle || (tree.facts(i).category === 'person' && tree.isOrdinary(i) && !tree.facts(i).surname);
    if (isOffice && tree.word(i + 1) !== 'of' && tree.facts(first).firstName < 5)
      return tree.facts(i + 1).firstName >= 3 && i + 1 < last ? i + 1 : isTitle ? i : first;
  }
  return first;
}

/** Claims the name that starts at an index, if one does, and returns the last token that it has dealt with. */
function claimName(phrases: Phrases, first: number, casing: Casing): number {
  const { tree } = phrases;
  const opening = weigh(tree, first, casing);
  if (opening === 'none' && !SHORT_TITLES.has(tree.word(first))) return first;
  const evidence = (i: number): Evidence => (phrases.isFree(i) ? weigh(tree, i, casing) : 'none');
  const surname = isCouple(tree, first) ? first + 3 : first + 1;
  const isTitled = SHORT_TITLES.has(tree.word(first)) && tree.isNoun(surname) && phrases.isFree(surname);
  if (opening === 'none' && !isTitled) return first;
  let last = isTitled ? surname : first;
  let strong = opening === 'strong' || isTitled ? last : -1;
  let tail = -1;
  while (last - first < LONGEST_NAME) {
    const next = last + 1;
    let weight = evidence(next);
    if (weight !== 'none' && !isBoundary(tree, next)) last = next;
    else if (strong === last && isModelNumber(phrases, first, next)) strong = last = next;
    else {
      const joiner = phrases.isFree(next) ? joinerLength(tree, next, tail >= 0) : 0;
      weight = joiner === 0 ? 'none' : evidence(next + joiner);
      if (weight === 'none') break;
      if (tree.word(next) === 'of' && tail < 0) tail = next + joiner;
      last = next + joiner;
    }
    if (weight === 'strong') strong = last;
  }
  if (strong < 0) return first;
  if (tree.upos(last) === 'ADJ' && tree.heads[last]! > last) last = strong;
  if (first === last && (KIN_NAMES.has(tree.word(first)) || /^(?:sir|madam)$/.test(tree.word(first)))) {
    tree.retag(first, 'NOUN', 'NN');
    return first;
  }
  const name = phrases.claim('name', first, last);
  name.nameFirst = afterOffice(tree, first, last);
  if (name.nameFirst === first && tail >= 0 && tail <= last && tree.facts(last).proper)
    phrases.all.push(new Phrase('name', last, tail, last));
  return last;
}

/** Claims names, by their capitals, their tags and the lexicon together. */
export function findNames(phrases: Phrases, casing: Casing): void {
  for (let i = 0; i < phrases.tree.tokens.length; i++) {
    if (phrases.isFree(i) && phrases.tree.upos(i) !== 'PUNCT') i = claimName(phrases, i, casing);
  }
}
