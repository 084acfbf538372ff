import { wordSet } from '../lexicon/word-set.js';
import { isWord } from './casing.js';
import type { Phrases } from './phrase.js';
import type { Tree } from './tree.js';

const ARGUMENTS = wordSet('nsubj nsubj:pass nsubj:outer obj iobj obl obl:agent nmod');
const SOMEONE = wordSet('someone somebody something');
const QUANTIFIERS =
  wordSet(`anyone anybody anything everyone everybody everything nobody nothing none each either neither
  all both many most few several`);
const CLOCK = wordSet('am pm a.m. p.m. a.m p.m');
const PARTITIVES = wordSet('some any another one others');

const FORMULAS = wordSet(
  "sir madam ma'am dude bro thanks thx congratulations congrats goodbye bye cheers apologies hello hi ok okay lol",
);
/** For each noun, the two words before it and the one after that make it refer to nothing. */
const SET_PHRASES = new Map<string, RegExp>(
  (
    [
      ['lot bit while', /\b(?:a|little) _ (?!of$)/],
      ['morning afternoon evening night luck', /^ good _/],
      ['guys folks', / you _/],
      ['way', /^(?:by|all) the _/],
      ['fact addition front turn spite case general particular order', / in _/],
      ['example instance sure', / for _/],
      ['course', / of _ (?:[,.!]|$)|^ of _/],
      ['reason', /^for some _/],
      ['behalf', /\bon\b/],
      ['moment', /^(?:at|for) the _/],
    ] as const
  ).flatMap(([nouns, around]) => nouns.split(' ').map((noun): [string, RegExp] => [noun, around])),
);

/** Whether a noun is only part of a greeting, a term of address or a set phrase. */
function isFormula(tree: Tree, i: number): boolean {
  const word = tree.word(i);
  const before = tree.word(i - 1);
  if (word.length === 1 && word !== '%') return true;
  if (SET_PHRASES.get(word)?.test(`${tree.word(i - 2)} ${before} _ ${tree.word(i + 1)}`)) return true;
  return FORMULAS.has(word) && tree.upos(i - 1) !== 'DET' && tree.xpos(i - 1) !== 'PRP$';
}

function modifiesNoun(tree: Tree, i: number): boolean {
  const head = tree.heads[i]!;
  const relation = tree.relations[i]!;
  if (relation === 'fixed' || relation === 'goeswith' || relation === 'reparandum' || relation === 'discourse')
    return true;
  if (head < i)
    return relation === 'flat' && head === i - 1 && tree.upos(head) !== 'NOUN' && tree.upos(head) !== 'PROPN';
  if (relation !== 'compound' && relation !== 'amod' && relation !== 'nummod')
    return tree.word(i + 1) === '-' && tree.isGlued(i + 1) && tree.isGlued(i + 2);
  return head - i < 8 && tree.upos(head) !== 'VERB';
}

/** Claims the heads of all other noun phrases. */
export function findNouns(phrases: Phrases): void {
  const { tree } = phrases;
  for (let i = 0; i < tree.tokens.length; i++) {
    const token = tree.tokens[i]!;
    const { lower } = token;
    const upos = tree.upos(i);
    if (upos === 'PUNCT' || upos === 'ADP' || upos === 'AUX' || !phrases.isFree(i) || token.style === 'markup')
      continue;
    if (upos === 'NOUN' || upos === 'PROPN') {
      if (
        !modifiesNoun(tree, i) &&
        !isFormula(tree, i) &&
        (isWord(token) || lower === '%') &&
        !lower.includes('/') &&
        !CLOCK.has(lower)
      )
        phrases.claim('bare', i, i);
      continue;
    }
    if (upos === 'VERB' && tree.relations[i] === 'root') continue;
    const isArgument = ARGUMENTS.has(tree.relations[i]!);
    if (SOMEONE.has(lower)) phrases.claim('indefinite', i, i);
    else if (QUANTIFIERS.has(lower)) {
      if (upos === 'PRON' || (isArgument && tree.word(i - 1) !== 'at')) phrases.claim('quantified', i, i);
    } else if (PARTITIVES.has(lower)) {
      const stands = isArgument || /^(root|conj|ccomp)$/.test(tree.relations[i]!);
      if (stands && tree.word(i + 1) !== 'another' && tree.word(i - 1) !== 'one') phrases.claim('indefinite', i, i);
    } else if (tree.xpos(i) === 'VBG' && (tree.is(i, 'csubj') || isArgument) && tree.word(i - 1) !== 'it') {
      phrases.claim('bare', i, i);
    } else if (upos === 'NUM' || upos === 'SYM' || upos === 'X') {
      if (tree.word(i + 1) === ')' && tree.word(i - 1) === '(') continue;
      if (
        isArgument ||
        (upos === 'NUM' && (tree.relations[i] === 'root' || (tree.xpos(i - 1) === 'POS' && !modifiesNoun(tree, i))))
      )
        phrases.claim('bare', i, i);
    } else if (
      (upos === 'ADJ' || upos === 'VERB') &&
      isArgument &&
      tree.upos(i - 1) === 'DET' &&
      tree.heads[i - 1] === i
    ) {
      phrases.claim('bare', i, i);
    }
  }
}
