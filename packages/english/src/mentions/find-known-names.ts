import { titleGender } from '../lexicon/name-words.js';
import { isCapitalised, isWord } from './casing.js';
import { opensClause } from './name-evidence.js';
import type { Phrases } from './phrase.js';
import type { Tree } from './tree.js';

/** Names that the caller knows, in lower case and without a leading "the". A `Set` will do. */
export interface KnownNames {
  has(name: string): boolean;
  /** Saves time by ruling out the words that no name starts with. */
  mayStartWith?(word: string): boolean;
}

const LONGEST = 6;

/** Whether a neighbouring word makes a known name part of another, as "Mrs" does to "Lee". */
function continuesName(tree: Tree, i: number): boolean {
  if (tree.word(i) === '' || tree.word(i) === 'i') return false;
  const token = tree.tokens[i]!;
  if (titleGender(token.lower) !== undefined || (tree.upos(i) === 'PROPN' && !tree.isOrdinary(i))) return true;
  return isCapitalised(token) && (!opensClause(tree, i) || tree.facts(i).proper);
}

function isPartOfLonger(tree: Tree, first: number, last: number): boolean {
  return (
    continuesName(tree, first - 1) ||
    continuesName(tree, last + 1) ||
    (tree.word(last + 1) === '-' && tree.isGlued(last + 1))
  );
}

/** Claims the caller's names however they are cased and parsed. One ordinary word alone is left to the parser. */
export function findKnownNames(phrases: Phrases, known: KnownNames): void {
  const { tree } = phrases;
  const { tokens } = tree;
  for (let first = 0; first < tokens.length; first++) {
    if (known.mayStartWith?.(tree.word(first)) === false) continue;
    if (!phrases.isFree(first) || !isWord(tokens[first]!) || tree.word(first) === 'the') continue;
    let words = tree.word(first);
    const isMissable = !tree.facts(first).common && !isCapitalised(tokens[first]!) && tree.upos(first) !== 'NUM';
    let last = isMissable && known.has(words) && !tree.isOrdinary(first) ? first : -1;
    for (
      let i = first + 1;
      i < first + LONGEST && phrases.isFree(i) && !tree.isMarkup(i) && tree.word(i) !== ',';
      i++
    ) {
      words += tree.isGlued(i) ? tree.word(i) : ` ${tree.word(i)}`;
      if (known.has(words)) last = i;
    }
    if (last < 0 || isPartOfLonger(tree, first, last)) continue;
    phrases.claim('name', first, last);
    first = last;
  }
}
