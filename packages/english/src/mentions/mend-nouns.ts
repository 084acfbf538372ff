import { wordSet } from '../lexicon/word-set.js';
import type { Tree } from './tree.js';

const GRADES = wordSet('type stage class phase grade level category');
const BEFORE_GERUND = wordSet('of from about for with');
const ENDS_PHRASE = /^[,.?!]*$/;

/** No compound has "is" in the middle, nor a verb for its head. */
function mendCompound(tree: Tree, i: number): void {
  if (tree.upos(i) === 'AUX') tree.relations[i - 1] = 'nsubj';
  if (tree.xpos(i) !== 'VBZ' || tree.heads[i - 1] !== i) return;
  if (tree.upos(i - 2) === 'ADP') tree.retag(i, 'NOUN', 'NNS');
  else tree.relations[i - 1] = 'nsubj';
}

/** "Type 2 diabetes" is one phrase. */
function mendGrade(tree: Tree, number: number): void {
  const [grade, noun] = [number - 1, number + 1];
  if (tree.heads[noun] === grade) tree.rotate(noun, grade, 'compound');
  else if (tree.heads[grade]! >= 0 && tree.heads[noun] !== number) tree.attach(grade, noun, 'compound');
  if (tree.heads[grade] === noun) tree.attach(number, grade, 'flat');
}

/** Two nouns around "and" that the parser hung side by side are conjuncts. */
function mendConjuncts(tree: Tree, and: number): void {
  const [left, right] = [and - 1, tree.heads[and]!];
  if (right <= and || !tree.isNoun(left) || !tree.isNoun(right) || tree.relations[left] === 'conj') return;
  if (tree.heads[left] === tree.heads[right] && tree.relations[left] === tree.relations[right])
    tree.attach(right, left, 'conj');
}

/** Whether a word stands where only a noun can: "what is zumba?", "a break from running". */
function isHiddenNoun(tree: Tree, i: number): boolean {
  const before = tree.word(i - 1);
  if (tree.xpos(i) === 'VBG') {
    if (!BEFORE_GERUND.has(before) || tree.facts(i).category === 'unknown') return false;
    return ENDS_PHRASE.test(tree.word(i + 1)) || tree.upos(i + 1) === 'ADP' || tree.word(i + 1) === 'due';
  }
  const asking = tree.word(i - 2);
  const isAsked = before === 'about' || (tree.upos(i - 1) === 'AUX' && (asking === 'what' || asking === 'who'));
  if (!isAsked || !ENDS_PHRASE.test(tree.word(i + 1))) return false;
  const { common, category, verb, adjective } = tree.facts(i);
  return common
    ? !verb && !adjective && category !== 'unknown'
    : !/(?:ed|ing|ly|ble|al|ous|ive|ful)$/.test(tree.word(i));
}

/** Mends the errors that hide the noun at an index, or cut its phrase short. `followsBe` is true in "Is X ...?" */
export function mendNoun(tree: Tree, i: number, followsBe: boolean): void {
  const upos = tree.upos(i);
  if (tree.relations[i - 1] === 'compound' && tree.heads[i - 1]! >= i) mendCompound(tree, i);
  if (upos === 'CCONJ') mendConjuncts(tree, i);
  else if (upos === 'NUM') {
    if (GRADES.has(tree.word(i - 1)) && tree.isNoun(i + 1)) mendGrade(tree, i);
  } else if (upos === 'VERB' || upos === 'ADJ' || upos === 'ADV') {
    const isSubject = followsBe && tree.xpos(i) === 'VBG' && tree.upos(i + 1) === 'ADJ';
    if (!isSubject && !isHiddenNoun(tree, i)) return;
    tree.retag(i, 'NOUN', 'NN');
    if (tree.relations[i - 1] !== 'mark') return;
    tree.retag(i - 1, 'ADP', 'IN');
    tree.relations[i - 1] = 'case';
    tree.relations[i] = tree.relations[i] === 'acl' ? 'nmod' : 'obl';
  }
}
