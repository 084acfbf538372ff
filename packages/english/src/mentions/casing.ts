import { wordSet } from '../lexicon/word-set.js';
import type { StyledToken } from '../syntax/parsed-sentence.js';

/** The words that a title leaves in lower case. */
export const MINOR_WORDS = wordSet("a an the of and or in on at to for from with by de la 's ' & vs vs. n't");

/** Whether a word starts with a capital letter. */
export function isCapitalised({ text, lower }: StyledToken): boolean {
  const code = text.charCodeAt(0);
  return code < 128 ? code >= 65 && code <= 90 : code !== lower.charCodeAt(0) && /^\p{Lu}/u.test(text);
}

/** Whether a word has a capital after its first letter, as "iPhone" and "NASA" do. */
export function hasInnerCapital({ text, lower }: StyledToken): boolean {
  return text !== lower && /.\p{Lu}/u.test(text);
}

/** Whether a token has a letter or a digit. */
export function isWord({ text, style }: StyledToken): boolean {
  const code = text.charCodeAt(0) | 32;
  return style !== 'markup' && ((code >= 97 && code <= 122) || /[\p{L}\p{N}]/u.test(text));
}

/** The number of capitalised words in a run, or 0 unless every word that a title capitalises is. */
export function titleWords(tokens: readonly StyledToken[], first: number, last: number): number {
  let count = 0;
  for (let i = first; i <= last; i++) {
    const token = tokens[i]!;
    if (isCapitalised(token) || hasInnerCapital(token)) count++;
    else if (i === first ? !/^\d/.test(token.text) : /^\p{Ll}/u.test(token.text) && !MINOR_WORDS.has(token.lower))
      return 0;
  }
  return count;
}

/** Whether a token has a lower-case letter. */
export function hasLowerCase({ text }: StyledToken): boolean {
  const code = text.charCodeAt(text.length - 1);
  return (code >= 97 && code <= 122) || /\p{Ll}/u.test(text);
}
