import type { Form } from 'anaphor/core';
import { lookUpWord } from '../lexicon/look-up.js';
import { PRONOUNS } from '../lexicon/pronouns.js';
import { wordSet } from '../lexicon/word-set.js';
import { gatherConjuncts } from './coordination.js';
import { placeOf } from './find-ordinals.js';
import { isPronominal, type Phrase, type Phrases } from './phrase.js';
import { REACH, type Tree } from './tree.js';

const DETERMINERS = new Map<string, Form>([
  ...[...wordSet('the this that these those')].map((word): [string, Form] => [word, 'definite']),
  ...[...wordSet('a an some another any')].map((word): [string, Form] => [word, 'indefinite']),
  ...[...wordSet('every each no which what whose whichever whatever either neither')].map((word): [string, Form] => [
    word,
    'quantified',
  ]),
]);
const PREMODIFIERS = wordSet('amod compound nummod nmod:desc flat det det:predet');
const AMOUNTS = wordSet('lot lots couple bunch plenty number dozens hundreds thousands millions loads tons kind sort');
const NEVER_POSSESSED = wordSet('DET AUX ADP PRON PART SCONJ CCONJ');
const ADVERBIAL_NOUNS = wordSet('today tomorrow tonight yesterday now');
const TAKES_TWO_OBJECTS =
  /^(?:g[ia]v|sen[dt]|t[eo]l[ld]|show|b(?:uy|ought|ring|rought)|g[eo]t|offer|ma[kd]|ask|t(?:each|aught)|pa[yi]|ow|len[dt]|wish|call|text|email|let|help|hand|cost|wr[io]t)/;
const NEVER_INSIDE = wordSet('AUX ADP PRON SCONJ');
const ENCLOSED = /^(?:JJ[RS]?|RBS?|VB[NGD]|CD|NN)$/;
const WIDEST = 12;

/** Whether the possessive pronoun at an index comes before its noun. */
export function isDeterminerPronoun(tree: Tree, i: number): boolean {
  const word = tree.word(i);
  if (word !== 'her' && word !== 'his' && word !== 'its') return PRONOUNS.get(word)?.use === 'determiner';
  const next = tree.skipMarkup(i + 1, 1);
  if (tree.upos(next) === 'PUNCT') return tree.word(next) === '"' && tree.isGlued(next + 1);
  if (next === tree.tokens.length || NEVER_POSSESSED.has(tree.upos(next)) || ADVERBIAL_NOUNS.has(tree.word(next)))
    return false;
  if (word === 'his' || tree.relations[i] === 'nmod:poss') return true;
  if (tree.upos(next) !== 'NOUN' || tree.is(i, 'nsubj')) return false;
  // "Her" before a singular noun is an object only after a verb that takes two.
  return (
    tree.xpos(i) === 'PRP$' ||
    (tree.upos(i - 1) === 'VERB' && !TAKES_TWO_OBJECTS.test(tree.word(i - 1)) && tree.word(next) !== 'home')
  );
}

/** Whether the token is a premodifier of the phrase, or part of one. */
function premodifies(tree: Tree, i: number, phrase: Phrase): boolean {
  if (tree.word(i) === '-') return tree.isGlued(i) && tree.isGlued(i + 1);
  if (NEVER_INSIDE.has(tree.upos(i)) && tree.word(i + 1) !== '-' && tree.word(i - 1) !== '-') return false;
  let at = i;
  for (let n = 0; n < 4; n++) {
    const head = tree.heads[at]!;
    if (head === phrase.head) return PREMODIFIERS.has(tree.relations[at]!);
    if (head < 0 || head > phrase.head || head < i - WIDEST) return false;
    at = head;
  }
  return false;
}

/** Whether a stray word lies between the phrase and an article or possessor that can belong to nothing else. */
function isEnclosed(phrases: Phrases, i: number, phrase: Phrase): boolean {
  const { tree } = phrases;
  for (let at = i; at > i - 4 && phrases.isFree(at); at--) {
    if (!ENCLOSED.test(tree.xpos(at)) && tree.word(at) !== '"' && tree.word(at) !== '-') return false;
    if (/^(?:the|an?|my|your|his|its|our|their)$/.test(tree.word(at - 1))) return true;
    if (tree.xpos(at - 1) === 'POS' || tree.word(at - 1) === 'her')
      return tree.heads[at - (tree.word(at - 1) === 'her' ? 1 : 2)] === phrase.head;
  }
  return false;
}

function growLeft(phrases: Phrases, phrase: Phrase): void {
  const { tree } = phrases;
  for (let i = phrase.first - 1; i >= 0 && phrase.coreFirst - i <= WIDEST; i--) {
    const word = tree.word(i);
    if (tree.isMarkup(i)) {
      if (word === '|') break;
      continue;
    }
    const owner = phrases.at(i);
    const genitive = tree.xpos(i) === 'POS' ? phrases.at(tree.skipMarkup(i - 1, -1)) : null;
    if (genitive || (owner?.form === 'pronoun' && isDeterminerPronoun(tree, i))) {
      phrase.possessor = genitive ?? owner!;
      phrase.possessor.role = 'possessor';
      // In "Ann and Bo's car" the owners start at Ann.
      const partner =
        tree.relations[phrase.possessor.head] === 'conj' ? phrases.at(tree.heads[phrase.possessor.head]!) : null;
      const isShared =
        genitive && partner && partner.first < genitive.first && tree.relations[partner.head] === 'nmod:poss';
      phrase.first = (isShared ? partner : (phrase.possessor.sameAs ?? phrase.possessor)).first;
      return;
    }
    if (owner && (isPronominal(owner.form) || owner.form === 'ordinal')) break;
    const isArticle = word === 'the' || word === 'a' || word === 'an';
    if (!owner && DETERMINERS.has(word) && (isArticle || tree.is(i, 'det'))) {
      phrase.determiner = i;
      phrase.first = tree.relation(i - 1) === 'det:predet' ? i - 1 : i;
      return;
    }
    if (!premodifies(tree, i, phrase) && !isEnclosed(phrases, i, phrase)) break;
    if (word === '(' || word === ')' || word === ':') break;
    if (tree.upos(i) !== 'PUNCT' && tree.upos(i) !== 'CCONJ') phrase.first = phrase.wordsFirst = i;
  }
}

/** Whether the words before a name are part of it: "vitamin D", "nominal GDP", "pizza express soho". */
function needsModifiers(tree: Tree, { coreFirst, coreLast, wordsFirst }: Phrase): boolean {
  if (wordsFirst === coreFirst) return false;
  const { text, lower } = tree.tokens[coreFirst]!;
  if (text === lower)
    return tree.isNoun(wordsFirst) && tree.isNoun(coreFirst - 1) && tree.facts(coreFirst).firstName < 4;
  return coreFirst === coreLast && /^[A-Z]+\.?$/.test(text);
}

function chooseForm(tree: Tree, phrase: Phrase): Form {
  if (phrase.possessor) return 'definite';
  const determined = DETERMINERS.get(tree.word(phrase.determiner));
  if (determined) return determined;
  if (tree.word(phrase.first) === 'how') return 'quantified';
  if (phrase.first === phrase.head) return phrase.form;
  const counted = tree.upos(phrase.first) === 'NUM' || /^(several|many|few)$/.test(tree.word(phrase.first));
  return counted ? 'indefinite' : phrase.form;
}

/** Takes in the prepositional phrases that follow directly. Their own phrases have grown already. */
function growRight(phrases: Phrases, phrase: Phrase): void {
  const { tree } = phrases;
  if (tree.upos(phrase.head) === 'VERB') {
    const object = phrases.at(tree.child(phrase.head, 'obj'));
    if (object?.first === phrase.last + 1) phrase.last = object.last;
  }
  for (let c = tree.firstChild(phrase.head), n = 0; c >= 0 && n < REACH; c = tree.nextSibling(c), n++) {
    if (c <= phrase.last) continue;
    if (c === phrase.last + 1 && tree.upos(c) === 'NUM' && !tree.isMarkup(c) && phrases.isFree(c)) phrase.last = c;
    const inner = phrases.at(c);
    if (!inner || tree.relations[c] !== 'nmod' || tree.upos(phrase.last + 1) !== 'ADP') continue;
    const whole = inner.group ?? inner;
    if (whole.first <= phrase.last + 1 || whole.first > phrase.last + 3 || whole.last - phrase.first > REACH) continue;
    if (tree.isMarkup(whole.first - 1)) continue;
    const isOf = tree.word(phrase.last + 1) === 'of';
    if (phrase.form === 'name' && !isOf) continue;
    if (isOf && phrase.last === phrase.coreLast) phrase.complement = whole;
    phrase.last = whole.last;
  }
}

/** Whether a phrase only measures out its complement, as "a lot of" does. */
export function isAmount(tree: Tree, phrase: Phrase): boolean {
  return (
    phrase.complement?.form === 'bare' &&
    (phrase.form === 'bare' || phrase.form === 'indefinite') &&
    AMOUNTS.has(tree.word(phrase.head))
  );
}

/** Grows each core into its noun phrase, forms groups, and leaves the mentions in order with their parents. */
export function growPhrases(phrases: Phrases): Phrase[] {
  const { tree } = phrases;
  const cores: Phrase[] = [];
  for (let i = 0; i < tree.tokens.length; i++) if (phrases.at(i)?.head === i) cores.push(phrases.at(i)!);
  for (const phrase of cores) {
    if (isPronominal(phrase.form) || phrase.form === 'ordinal') continue;
    const modifies =
      phrase.form === 'name' &&
      tree.heads[phrase.head]! > phrase.last &&
      PREMODIFIERS.has(tree.relations[phrase.head]!);
    if (!modifies) growLeft(phrases, phrase);
    if (phrase.form === 'name') {
      const host = tree.relations[phrase.head] === 'appos' ? phrases.at(tree.heads[phrase.head]!) : null;
      if (host?.last === phrase.first - 1) phrase.sameAs = host;
      if (needsModifiers(tree, phrase)) phrase.nameFirst = phrase.wordsFirst;
    } else phrase.form = chooseForm(tree, phrase);
  }
  for (let n = cores.length - 1; n >= 0; n--) {
    const phrase = cores[n]!;
    if (!isPronominal(phrase.form) && phrase.role !== 'possessor') growRight(phrases, phrase);
    if (phrase.form === 'definite' && !phrase.complement && !phrase.possessor && phrase.wordsFirst < phrase.head) {
      const place = placeOf(tree.word(phrase.wordsFirst));
      const isTime = place !== null && lookUpWord(tree.word(phrase.head)).category === 'time';
      if (!isTime && tree.word(phrase.wordsFirst) !== 'former' && tree.xpos(phrase.head) !== 'NNS')
        phrase.position = place;
    }
    gatherConjuncts(phrases, phrase);
  }
  return order(tree, phrases.all);
}

function order(tree: Tree, all: Phrase[]): Phrase[] {
  all.sort((a, b) => a.first - b.first || b.last - a.last || Number(b.form === 'group') - Number(a.form === 'group'));
  const mentions: Phrase[] = [];
  for (const phrase of all) {
    if (phrase.form === 'group' && !phrase.members) continue;
    let parent = mentions.at(-1) ?? null;
    while (parent && parent.last < phrase.first) parent = parent.parent;
    // Mentions nest, and never cross.
    for (let outer = parent; outer && outer.last < phrase.last; outer = outer.parent) outer.last = phrase.last;
    phrase.parent = parent;
    if (phrase.group !== parent) phrase.group = null;
    if (parent?.complement === phrase && isAmount(tree, parent)) continue;
    phrase.index = mentions.push(phrase) - 1;
  }
  return mentions;
}
