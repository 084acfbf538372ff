import { lookUpWord } from '../lexicon/look-up.js';
import { COMPANY_SUFFIXES, NAME_PARTICLES, titleGender } from '../lexicon/name-words.js';
import { singular } from '../lexicon/singular.js';
import { wordSet } from '../lexicon/word-set.js';
import { hasInnerCapital, isCapitalised, isWord } from './casing.js';
import { Phrase, type Phrases } from './phrase.js';
import type { Tree } from './tree.js';

const LONGEST_NAME = 10;
const OPEN_TAGS = wordSet('NOUN PROPN ADJ VERB X ADV INTJ NUM');
const NEVER_NAMES = wordSet("ok okay hi hey hello thanks yes yeah yep no nope please oh lol pm am p.m. a.m. i the 's");
const CLAUSE_OPENERS = wordSet(`" ' : ( [ - – — | . ! ? ;`);
const ENDS_NAME = wordSet('iobj obl obl:unmarked obl:tmod vocative nmod obj');

/** How far a word's looks, tag and entry in the lexicon say that it is part of a name. */
type Evidence = 'none' | 'weak' | 'strong';

function weigh(tree: Tree, i: number, capitalsCount: boolean): Evidence {
  const token = tree.tokens[i]!;
  const { lower, upos } = token;
  if (token.style === 'markup' || upos === 'PUNCT') return 'none';
  const capital = isCapitalised(token);
  if (!capital && !OPEN_TAGS.has(upos)) return 'none';
  if (NEVER_NAMES.has(lower)) return 'none';
  const facts = lookUpWord(lower);
  if (!capital) {
    if (upos === 'PROPN' || (upos !== 'NUM' && hasInnerCapital(token))) return isWord(token) ? 'strong' : 'none';
    if (!facts.proper) return 'none';
    if (facts.common)
      return facts.firstName >= 5 &&
        upos === 'NOUN' &&
        tree.upos(i - 1) !== 'DET' &&
        tree.upos(i - 1) !== 'ADJ' &&
        tree.xpos(i - 1) !== 'PRP$'
        ? 'strong'
        : 'none';
    if (upos === 'NOUN' && singular(lower) !== lower && lookUpWord(singular(lower)).common && facts.firstName < 4)
      return 'none';
    return facts.firstName >= 3 || (upos === 'NOUN' && facts.nameCategory !== 'unknown') ? 'strong' : 'none';
  }
  const before = tree.skipMarkup(i - 1, -1);
  if (
    capitalsCount &&
    before >= 0 &&
    !(CLAUSE_OPENERS.has(tree.word(before)) && !(tree.isGlued(before) && tree.word(before) === '-'))
  ) {
    if (upos === 'PROPN' || upos === 'NOUN' || upos === 'X') return 'strong';
    if (upos === 'ADJ' && facts.firstName < 4) return facts.common ? 'weak' : 'strong';
    return facts.firstName >= 3 || (OPEN_TAGS.has(upos) && !facts.common)
      ? 'strong'
      : OPEN_TAGS.has(upos)
        ? 'weak'
        : 'none';
  }
  if (!OPEN_TAGS.has(upos)) return 'none';
  if (facts.proper && (!facts.common || (facts.firstName >= 4 && upos !== 'VERB'))) return 'strong';
  const ordinary = facts.common || lookUpWord(singular(lower)).common;
  if (upos === 'PROPN') return capitalsCount || !ordinary ? 'strong' : 'weak';
  if (upos === 'NOUN' && (!ordinary || (tree.is(i, 'nsubj') && facts.firstName >= 4))) return 'strong';
  return upos === 'NOUN' || upos === 'ADJ' ? 'weak' : 'none';
}

/** Whether two neighbouring words belong to different names, as in "I gave Anna Tom's key". */
function isBoundary(tree: Tree, i: number): boolean {
  if (!ENDS_NAME.has(tree.relations[i - 1]!) && !(tree.relations[i - 1] === 'flat' && tree.heads[i]! > i)) {
    return lookUpWord(tree.word(i)).nameCategory === 'time' && tree.is(i, 'obl');
  }
  if (tree.heads[i] === i - 1 || tree.relations[i] === 'flat' || tree.relations[i] === 'compound') return false;
  const next = lookUpWord(tree.word(i));
  if (titleGender(tree.word(i - 1)) !== undefined) return false;
  return (
    next.nameCategory === 'time' || tree.relations[i] === 'nmod:poss' || (tree.is(i, 'nsubj') && next.firstName >= 4)
  );
}

/** The number of tokens from `i` that join two parts of one name, such as "of the", or 0. */
function joinerLength(tree: Tree, i: number, afterOf: boolean): number {
  const word = tree.word(i);
  if (word === '&' || NAME_PARTICLES.has(word)) return NAME_PARTICLES.has(tree.word(i + 1)) ? 2 : 1;
  if (word === '-' || word === '.')
    return tree.isGlued(i) && (tree.isGlued(i + 1) || (word === '.' && tree.word(i - 1).length <= 3)) ? 1 : 0;
  if (word === ',') return COMPANY_SUFFIXES.has(tree.word(i + 1).replace('.', '')) ? 1 : 0;
  if (word !== 'of' && !(word === 'and' && afterOf)) return 0;
  const before = lookUpWord(singular(tree.word(i - 1)));
  if (!before.common || before.firstName >= 4.5 || !isCapitalised(tree.tokens[i - 1]!)) return 0;
  if (word === 'and') return lookUpWord(tree.word(i + 1)).proper || tree.word(i + 2) === 'of' ? 0 : 1;
  return tree.word(i + 1) === 'the' ? 2 : 1;
}

/** Claims names. `capitalsCount` is false where every word is capitalised, as in a heading. */
export function findNames(phrases: Phrases, capitalsCount: boolean): void {
  const { tree } = phrases;
  const evidence = (i: number): Evidence => (phrases.isFree(i) ? weigh(tree, i, capitalsCount) : 'none');
  for (let first = 0; first < tree.tokens.length; first++) {
    const opening = evidence(first);
    const titled = opening === 'none' && phrases.isFree(first) && /^(mrs?|ms|dr|prof)\.?$/.test(tree.word(first));
    if (opening === 'none' && !titled) continue;
    let strong = opening === 'strong' ? first : -1;
    let last = first;
    let tail = -1;
    while (last - first < LONGEST_NAME) {
      const next = last + 1;
      const weight =
        titled && last === first && tree.upos(next) === 'NOUN' && phrases.isFree(next) ? 'strong' : evidence(next);
      if (weight !== 'none' && !isBoundary(tree, next)) {
        last = next;
        if (weight === 'strong') strong = next;
      } else if (strong === last && isModelNumber(phrases, first, next)) strong = last = next;
      else {
        const joiner = phrases.isFree(next) ? joinerLength(tree, next, tail >= 0) : 0;
        if (joiner === 0 || evidence(next + joiner) === 'none') break;
        if (tree.word(next) === 'of' && tail < 0) tail = next + joiner;
        last = next + joiner;
        if (evidence(last) === 'strong') strong = last;
      }
    }
    if (strong < 0) continue;
    if (tree.upos(last) === 'ADJ' && tree.heads[last]! > last) last = strong;
    phrases.claim('name', first, last);
    if (tail >= 0 && tail <= last && lookUpWord(tree.word(last)).proper)
      phrases.all.push(new Phrase('name', last, tail, last));
    first = last;
  }
}

function isModelNumber(phrases: Phrases, first: number, i: number): boolean {
  const { tree } = phrases;
  if (!phrases.isFree(i) || tree.isMarkup(i) || !/^\d/.test(tree.word(i))) return false;
  const head = tree.heads[i]!;
  return (head >= first && head < i) || (head === i + 1 && tree.upos(head) === 'PROPN');
}

/** Rebuilds "my sister Charlie" and "the film Alien" as appositions, whichever word the parser took for the head. */
export function separateDescriptors(phrases: Phrases): void {
  const { tree } = phrases;
  for (const name of phrases.all) {
    if (name.form !== 'name') continue;
    let noun = tree.skipMarkup(name.first - 1, -1);
    if (tree.word(noun) === '"') noun--;
    if (!phrases.isFree(noun) || tree.upos(noun) !== 'NOUN') continue;
    const { head } = name;
    const governor = tree.heads[noun]!;
    const isPerson = lookUpWord(tree.word(noun)).category === 'person';
    if (governor >= name.first && governor <= name.last) {
      const introduced = tree.word(noun - 1) === 'the' || tree.xpos(noun - 1) === 'PRP$';
      if (
        !isPerson &&
        !(introduced && isCapitalised(tree.tokens[name.first]!) && !hasInnerCapital(tree.tokens[name.first]!))
      )
        continue;
      tree.attach(noun, tree.heads[head]!, tree.relations[head]!);
      for (let i = Math.max(0, noun - 12); i < Math.min(tree.tokens.length, name.last + 12); i++) {
        const within = i >= name.first && i <= name.last;
        if (!within && tree.heads[i]! >= name.first && tree.heads[i]! <= name.last) tree.heads[i] = noun;
      }
      tree.attach(head, noun, 'appos');
    } else if (
      tree.heads[head] === noun &&
      (isPerson || tree.relations[head] === 'flat') &&
      !tree.is(head, 'vocative')
    ) {
      tree.attach(head, noun, 'appos');
    } else if (
      isPerson &&
      tree.xpos(noun - 1) === 'PRP$' &&
      tree.heads[head] === governor &&
      governor >= 0 &&
      lookUpWord(tree.word(name.first)).firstName >= 3
    ) {
      tree.attach(head, noun, 'appos');
    }
  }
}
