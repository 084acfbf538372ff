import { lookUpWord } from '../lexicon/look-up.js';
import { PRONOUNS } from '../lexicon/pronouns.js';
import { singular } from '../lexicon/singular.js';
import { hasInnerCapital, isWord, titleWords } from './casing.js';
import type { Phrases } from './phrase.js';
import type { Tree } from './tree.js';

const LONGEST_TITLE = 10;
const LONGEST_CODE = 60;

function isOrdinary(lower: string): boolean {
  const facts = lookUpWord(lower);
  return facts.common ? !facts.proper : lookUpWord(singular(lower)).common;
}

/** Whether a run that is set apart by quotes or styling names something. A capital alone shows nothing at the start. */
export function isTitle(tree: Tree, first: number, last: number, opensSentence: boolean): boolean {
  if (last < first || last - first >= LONGEST_TITLE) return false;
  const capitals = titleWords(tree.tokens, first, last);
  if (capitals !== 1) return capitals > 1;
  const token = tree.tokens[first]!;
  if (PRONOUNS.has(token.lower) || token.upos === 'INTJ') return false;
  return !opensSentence || hasInnerCapital(token) || !isOrdinary(token.lower);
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

/** Claims titles in quotes, bold, italics or links, and inline code, as names. */
export function findTitles(phrases: Phrases): void {
  const { tree } = phrases;
  const { tokens } = tree;
  for (let i = 0; i < tokens.length; i++) {
    const { style, lower } = tokens[i]!;
    if (style === 'markup' || !phrases.isFree(i)) continue;
    if (lower === '"' || lower === "'") claimQuoted(phrases, i);
    if (style === 'code' && lower.length <= LONGEST_CODE) phrases.claim('name', i, i);
    if (style === 'plain' || style === 'code' || lower === '"') continue;
    const first = i;
    while (tokens[i + 1]?.style === style) i++;
    let last = i;
    while (last > first && /^[:,.]$/.test(tree.word(last))) last--;
    if (isTitle(tree, first, last, tree.skipMarkup(first - 1, -1) < 0)) phrases.claim('name', first, last);
  }
}
