import { lookUpWord } from '../lexicon/look-up.js';
import { singular } from '../lexicon/singular.js';
import { wordSet } from '../lexicon/word-set.js';
import { hasInnerCapital, isCapitalised } from './casing.js';
import { coordinatorOf } from './coordination.js';
import { placeOf } from './find-ordinals.js';
import { isAmount } from './grow-phrases.js';
import { opensClause } from './name-evidence.js';
import { describeName, hasOwnArticle } from './name-features.js';
import { isPronominal, type Phrase, type Phrases } from './phrase.js';
import type { Tree } from './tree.js';

const LONGEST_COMPLEMENT = 5;
const MOST_MEMBERS = 12;
const MEASURES = wordSet('quantity time');
/** Words that were true of the first mention only. */
const PASSING = wordSet('other more few several many such very really pretty quite own same all both');

/** Whether a word's capital only marks the start of the sentence. */
function hasOpeningCapital(phrases: Phrases, i: number): boolean {
  const { tree } = phrases;
  const token = tree.tokens[i]!;
  if (!isCapitalised(token) || phrases.at(i)?.form === 'name' || hasInnerCapital(token) || !opensClause(tree, i))
    return false;
  const { category, nameCategory } = tree.facts(i);
  return category !== 'unknown' || nameCategory === 'unknown';
}

/** The words of a range without markup, cased as in mid-sentence unless `keepCase` is set. */
function wordsOf(phrases: Phrases, first: number, last: number, keepCase: boolean): string {
  const { tree } = phrases;
  let text = '';
  let spaced = false;
  for (let i = first; i <= last; i++) {
    const token = tree.tokens[i]!;
    spaced ||= text !== '' && !tree.isGlued(i);
    if (token.style === 'markup') continue;
    text += (spaced ? ' ' : '') + (!keepCase && hasOpeningCapital(phrases, i) ? token.text.toLowerCase() : token.text);
    spaced = false;
  }
  return text;
}

function isMeasure(tree: Tree, head: number): boolean {
  return !tree.isNoun(head) || tree.word(head) === '%' || MEASURES.has(lookUpWord(singular(tree.word(head))).category);
}

/** What to call a phrase's referent later. */
export function labelOf(phrases: Phrases, phrase: Phrase): string {
  const { tree } = phrases;
  const { form, members, complement } = phrase;
  if (members) {
    const labels = members
      .slice(0, MOST_MEMBERS)
      .map((member) => (member.possessor ? 'the ' : '') + labelOf(phrases, member));
    return `${labels.slice(0, -1).join(', ')} ${coordinatorOf(tree, members)} ${labels.at(-1)}`;
  }
  if (phrase.coreFirst === phrase.coreLast && isPronominal(form))
    return tree.word(phrase.head) === 'i' ? 'I' : tree.word(phrase.head);
  if (isPronominal(form) || form === 'ordinal') return wordsOf(phrases, phrase.first, phrase.last, false).toLowerCase();
  const article = phrase.determiner >= 0 && !phrase.possessor ? 'the ' : '';
  if (form === 'name') {
    const name = wordsOf(phrases, phrase.nameFirst, phrase.coreLast, phrase.nameFirst >= phrase.coreFirst);
    if (name[0] === '@' && name.length > 1) return name.slice(1);
    const keepsArticle =
      article !== '' && (hasOwnArticle(tree, phrase) || describeName(tree, phrase).animacy === 'inanimate');
    return keepsArticle ? article + name : name;
  }
  if (isAmount(tree, phrase)) return `the ${labelOf(phrases, complement!)}`;
  if (
    tree.word(phrase.head) === 'one' &&
    complement &&
    phrase.first === phrase.head &&
    tree.xpos(complement.coreLast) === 'NNS'
  ) {
    return `the ${singular(tree.word(complement.coreLast))}`;
  }
  let first = phrase.wordsFirst;
  // "Three boats" become "the boats", but "three hours" stay as they are.
  const counted =
    first < phrase.head &&
    form === 'indefinite' &&
    phrase.determiner < 0 &&
    !isMeasure(tree, phrase.head) &&
    placeOf(tree.word(first)) === null;
  const isOne =
    tree.upos(phrase.head) === 'NUM' || tree.word(phrase.head) === 'one' || tree.word(phrase.head) === 'ones';
  while (!isOne && first < phrase.head && (PASSING.has(tree.word(first)) || (counted && first === phrase.first)))
    first++;
  const isWhole =
    tree.upos(phrase.head) === 'VERB' || (tree.upos(phrase.last) === 'NUM' && phrase.last === phrase.coreLast + 1);
  let last = isWhole && phrase.last - phrase.head <= LONGEST_COMPLEMENT ? phrase.last : phrase.coreLast;
  if (complement && !isPronominal(complement.form) && complement.possessor?.form !== 'pronoun') {
    const end = complement.members ? complement.last : complement.coreLast;
    if (end - phrase.coreLast <= LONGEST_COMPLEMENT + 1) last = end;
  }
  return (
    (counted ? 'the ' : article) +
    wordsOf(phrases, first, last, phrase.item !== null && phrase.coreFirst < phrase.coreLast)
  );
}
