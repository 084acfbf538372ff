import { PRONOUNS } from '../lexicon/pronouns.js';
import { wordSet } from '../lexicon/word-set.js';
import type { Phrases } from './phrase.js';
import type { Tree } from './tree.js';

const DEMONSTRATIVES = wordSet('this that these those');
const STANDS_ALONE = wordSet('nsubj nsubj:pass nsubj:outer obj iobj obl obl:agent nmod root conj xcomp ccomp');
const RESTRICTS = wordSet('of who whom which whose');

function isLookalike(tree: Tree, i: number, shouted: boolean): boolean {
  const { text, lower, upos } = tree.tokens[i]!;
  if (text === 'IT' || text === 'US') return !shouted;
  if (lower === 'us') return tree.word(i - 1) === 'the';
  if (lower === 'mine') return upos === 'VERB' || (upos !== 'PRON' && /^(DET|ADJ|NOUN|PROPN)$/.test(tree.upos(i - 1)));
  // "Elizabeth I"
  if (
    text === 'I' &&
    tree.facts(i - 1).firstName >= 4 &&
    tree.upos(i - 1) === 'PROPN' &&
    /^(?:[,.?!)]|'s|of|is|)$/.test(tree.word(i + 1))
  )
    return true;
  if (lower === 'i' || lower === 'u' || lower === 'em' || lower === 'ur' || lower === 'ya') {
    return upos !== 'PRON' && !tree.is(i, 'nsubj') && !(lower === 'em' && tree.upos(i - 1) === 'VERB');
  }
  // "They/them" speaks of the words.
  return (
    (tree.word(i + 1) === '/' && PRONOUNS.has(tree.word(i + 2))) ||
    (tree.word(i - 1) === '/' && PRONOUNS.has(tree.word(i - 2)))
  );
}

function isBareDemonstrative(tree: Tree, i: number): boolean {
  const next = tree.word(i + 1);
  if (RESTRICTS.has(next)) return false;
  if (next === '' || /^[.?!]/.test(next)) return true;
  // "Is this milk fresh?"
  if (
    i === 1 &&
    tree.upos(0) === 'AUX' &&
    tree.xpos(2) === 'NN' &&
    /^(?:ADJ|PRON|VERB|DET)$/.test(tree.upos(3)) &&
    tree.word(3) !== 'i'
  ) {
    tree.relations[i] = 'det';
    return false;
  }
  // "Is that Anna?"

  if (i === 1 && /^(?:is|was)$/.test(tree.word(0)) && tree.facts(2).proper && tree.facts(2).firstName >= 4) return true;
  if (tree.word(i) === 'that') {
    if (tree.xpos(i) === 'WDT' || tree.upos(i) === 'SCONJ') return i === 0 && tree.upos(1) === 'AUX';
    const head = tree.heads[i]!;
    if (head > i && tree.relations[head] === 'acl:relcl' && tree.upos(i - 1) !== 'ADP' && tree.heads[head] === i - 1)
      return false;
  }
  return STANDS_ALONE.has(tree.relations[i]!) || (tree.upos(i + 1) === 'AUX' && tree.relations[i] !== 'mark');
}

/** Claims personal pronouns, whatever the tree says of them, and demonstratives that have no noun. */
export function findPronouns(phrases: Phrases, shouted: boolean): void {
  const { tree } = phrases;
  for (let i = 0; i < tree.tokens.length; i++) {
    const { lower, style } = tree.tokens[i]!;
    if (style === 'markup' || !phrases.isFree(i)) continue;
    const pronoun = PRONOUNS.get(lower);
    if (pronoun) {
      if (!isLookalike(tree, i, shouted)) phrases.claim(pronoun.use === 'reflexive' ? 'reflexive' : 'pronoun', i, i);
    } else if (DEMONSTRATIVES.has(lower)) {
      const withOne =
        /^ones?$/.test(tree.word(i + 1)) &&
        phrases.isFree(i + 1) &&
        !/^(nummod|compound)$/.test(tree.relations[i + 1]!);
      if (withOne && tree.word(i + 2) !== 'of' && tree.relations[i] !== 'mark')
        phrases.claim('demonstrative', i, i + 1);
      else if (isBareDemonstrative(tree, i)) phrases.claim('demonstrative', i, i);
    }
  }
}
