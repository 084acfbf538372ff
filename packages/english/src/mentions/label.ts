import { lookUpWord } from '../lexicon/look-up.js';
import { hasInnerCapital, isCapitalised } from './casing.js';
import { coordinatorOf } from './features.js';
import { isAmount } from './grow-phrases.js';
import { isPronominal, type Phrase, type Phrases } from './phrase.js';

const LONGEST_COMPLEMENT = 5;
const MOST_MEMBERS = 12;
/** Words that were true of the first mention only. */
const PASSING = /^(?:other|more|few|several|many|such|very|really|pretty|quite|own|same|all|both)$/;

/** The words of a range without markup, and without a capital that only opened the sentence. */
function wordsOf(phrases: Phrases, first: number, last: number, keepCase: boolean): string {
  const { tree } = phrases;
  let text = '';
  let spaced = false;
  for (let i = first; i <= last; i++) {
    const token = tree.tokens[i]!;
    spaced ||= text !== '' && !tree.isGlued(i);
    if (token.style === 'markup') continue;
    const lowers =
      !keepCase &&
      isCapitalised(token) &&
      phrases.at(i)?.form !== 'name' &&
      !hasInnerCapital(token) &&
      tree.skipMarkup(i - 1, -1) <= 0 &&
      (i === 0 || tree.upos(i - 1) === 'PUNCT' || tree.isMarkup(i - 1));
    const isProper =
      lowers &&
      /^(JJ|NNP)$/.test(token.xpos) &&
      lookUpWord(token.lower).category === 'unknown' &&
      lookUpWord(token.lower).nameCategory !== 'unknown';
    text += (spaced ? ' ' : '') + (lowers && !isProper ? token.text.toLowerCase() : token.text);
    spaced = false;
  }
  return text;
}

/** What to call a phrase's referent later. */
export function labelOf(phrases: Phrases, phrase: Phrase): string {
  const { tree } = phrases;
  const { form, members, complement } = phrase;
  if (members) {
    const labels = members.slice(0, MOST_MEMBERS).map((member) => labelOf(phrases, member));
    return `${labels.slice(0, -1).join(', ')} ${coordinatorOf(tree, members)} ${labels.at(-1)}`;
  }
  if (phrase.coreFirst === phrase.coreLast && isPronominal(form))
    return tree.word(phrase.head) === 'i' ? 'I' : tree.word(phrase.head);
  if (isPronominal(form) || form === 'ordinal') return wordsOf(phrases, phrase.first, phrase.last, false).toLowerCase();
  const article = phrase.determiner >= 0 && !phrase.possessor ? 'the ' : '';
  if (form === 'name') return article + wordsOf(phrases, phrase.coreFirst, phrase.coreLast, true);
  if (isAmount(tree, phrase)) return `the ${labelOf(phrases, complement!)}`;
  let first = phrase.wordsFirst;
  const counted = first < phrase.head && form === 'indefinite' && phrase.determiner < 0;
  while (first < phrase.head && (PASSING.test(tree.word(first)) || (counted && first === phrase.first))) first++;
  const isWhole =
    tree.upos(phrase.head) === 'VERB' || (tree.upos(phrase.last) === 'NUM' && phrase.last === phrase.coreLast + 1);
  let last = isWhole && phrase.last - phrase.head <= LONGEST_COMPLEMENT ? phrase.last : phrase.coreLast;
  if (complement && !isPronominal(complement.form) && complement.possessor?.form !== 'pronoun') {
    const end = complement.members ? complement.last : complement.coreLast;
    if (end - phrase.coreLast <= LONGEST_COMPLEMENT + 1) last = end;
  }
  return (counted ? 'the ' : article) + wordsOf(phrases, first, last, phrase.item !== null && first === phrase.first);
}
