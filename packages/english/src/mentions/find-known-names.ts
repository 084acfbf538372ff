import { isCapitalised, isWord } from './casing.js';
import { opensClause } from './name-evidence.js';
import type { Phrases } from './phrase.js';
import type { Tree } from './tree.js';

/** Says whether a phrase is a name that the caller knows. It is given in lower case, without a leading "the". */
export type KnownNames = (lower: string) => boolean;

const LONGEST = 6;

function isPartOfLonger(tree: Tree, first: number, last: number): boolean {
  const [before, after] = [tree.tokens[first - 1], tree.tokens[last + 1]];
  if (after && (isCapitalised(after) || (after.lower === '-' && tree.isGlued(last + 1))) && after.lower !== 'i')
    return true;
  return before !== undefined && isCapitalised(before) && !opensClause(tree, first - 1) && before.lower !== 'i';
}

/** Claims the caller's names however they are cased and parsed. One ordinary word alone is left to the parser. */
export function findKnownNames(phrases: Phrases, isKnown: KnownNames): void {
  const { tree } = phrases;
  const { tokens } = tree;
  for (let first = 0; first < tokens.length; first++) {
    if (!phrases.isFree(first) || !isWord(tokens[first]!) || tree.word(first) === 'the') continue;
    let words = tree.word(first);
    let last =
      tree.upos(first) !== 'NUM' && !tree.facts(first).common && isKnown(words) && !tree.isOrdinary(first) ? first : -1;
    for (let i = first + 1; i < first + LONGEST && phrases.isFree(i) && !tree.isMarkup(i); i++) {
      words += tree.isGlued(i) ? tree.word(i) : ` ${tree.word(i)}`;
      if (isKnown(words)) last = i;
    }
    if (last < 0 || isPartOfLonger(tree, first, last)) continue;
    phrases.claim('name', first, last);
    first = last;
  }
}
