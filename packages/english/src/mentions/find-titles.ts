import { PRONOUNS } from '../lexicon/pronouns.js';
import { wordSet } from '../lexicon/word-set.js';
import { hasInnerCapital, isCapitalised, isWord, titleWords } from './casing.js';
import { type Casing, opensClause } from './name-evidence.js';
import type { Phrases } from './phrase.js';
import type { Tree } from './tree.js';

const LONGEST_TITLE = 10;
const LONGEST_CODE = 60;
const INNER_WORDS = wordSet("the a of in on to at n't 's 'm 're 'll");
const GRAMMAR_WORDS =
  wordSet(`you your me my it we us our her him them all no not if what when where who how why is are was be do
  can at in on to for with without from up down out off over under along back never always more this that`);

/** Whether a run that is set apart by quotes or styling names something. A capital alone shows nothing at the start. */
export function isTitle(tree: Tree, first: number, last: number, opensSentence: boolean): boolean {
  if (last < first || last - first >= LONGEST_TITLE) return false;
  const capitals = titleWords(tree.tokens, first, last);
  if (capitals !== 1) return capitals > 1;
  const token = tree.tokens[first]!;
  if (PRONOUNS.has(token.lower) || token.upos === 'INTJ') return false;
  return !opensSentence || hasInnerCapital(token) || !tree.isOrdinary(first);
}

function claimQuoted(phrases: Phrases, open: number): void {
  const { tree } = phrases;
  if (!tree.isGlued(open + 1) || (tree.isGlued(open) && isWord(tree.tokens[open - 1]!))) return;
  let close = open + 2;
  while (close <= open + LONGEST_TITLE && tree.word(close) !== tree.word(open)) close++;
  if (tree.word(close) !== tree.word(open)) return;
  const first = tree.skipMarkup(open + 1, 1);
  const punctuated = /^[,.!?]$/.test(tree.word(close - 1));
  const last = tree.skipMarkup(close - (punctuated ? 2 : 1), -1);
  // Speech opens the sentence or follows a comma, and brings its own punctuation.
  if (punctuated && (open === 0 || /^[,:]$/.test(tree.word(open - 1)))) return;
  if (phrases.isFree(first) && isTitle(tree, first, last, false)) phrases.claim('name', first, last);
}

/** In mid-sentence only a title capitalises words such as "All" and "You": "play I Will Always Love You". */
function claimCapitalised(phrases: Phrases, first: number): void {
  const { tree } = phrases;
  let last = first;
  let isTitleCased = false;
  for (let i = first; phrases.isFree(i) && i < first + LONGEST_TITLE && tree.tokens[i]!.style === 'plain'; i++) {
    const word = tree.word(i);
    if (isCapitalised(tree.tokens[i]!)) {
      if (i > first && /^(?:he|she|they)$/.test(word)) break;
      if (word === 'i') continue;
      last = i;
      isTitleCased ||= GRAMMAR_WORDS.has(word) && tree.facts(i).firstName < 4;
    } else if (!INNER_WORDS.has(word) || (tree.word(i - 1) === 'i' && !word.startsWith("'"))) break;
  }
  if (isTitleCased && last > first) phrases.claim('name', first, last);
}

/** Claims inline code, and titles that quotes, styling or capitals set apart, as names. */
export function findTitles(phrases: Phrases, casing: Casing): void {
  const { tree } = phrases;
  const { tokens } = tree;
  for (let i = 0; i < tokens.length; i++) {
    const { style, lower } = tokens[i]!;
    if (style === 'markup' || !phrases.isFree(i)) continue;
    if (lower === '"' || lower === "'") claimQuoted(phrases, i);
    else if (style === 'plain' && casing === 'ordinary' && isCapitalised(tokens[i]!) && !opensClause(tree, i))
      claimCapitalised(phrases, i);
    if (style === 'code' && lower.length <= LONGEST_CODE) phrases.claim('name', i, i);
    if (style === 'plain' || style === 'code' || lower === '"') continue;
    const first = i;
    while (tokens[i + 1]?.style === style) i++;
    let last = i;
    while (last > first && /^[:,.]$/.test(tree.word(last))) last--;
    if (isTitle(tree, first, last, tree.skipMarkup(first - 1, -1) < 0)) phrases.claim('name', first, last);
  }
}
