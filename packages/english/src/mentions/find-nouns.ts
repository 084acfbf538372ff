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
const DEGREES = wordSet('lot bit while');
const WISHED = wordSet('morning afternoon evening night luck');

/** Whether a noun is only a greeting, a term of address or a degree. */
function isFormula(tree: Tree, i: number): boolean {
  if (tree.word(i - 1) === 'a' && DEGREES.has(tree.word(i))) return tree.word(i + 1) !== 'of';
  if (tree.upos(i - 1) === 'DET' || tree.xpos(i - 1) === 'PRP$') return false;
  if (tree.word(i - 1) === 'you' && /^(?:guys|folks|lot)$/.test(tree.word(i))) return true;
  if (i === 1 && tree.word(0) === 'good') return WISHED.has(tree.word(i));
  return FORMULAS.has(tree.word(i));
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
