import { PRONOUNS } from '../lexicon/pronouns.js';

/** Matches a noun phrase that has a determiner or a possessor. */
export const DETERMINED = /^(?:the|my|your|our|his|her|its|their|these|those) |['’]s? /i;

/** How to speak of a referent. */
export interface Naming {
  /** As in mid-sentence. */
  readonly name: string;
  /** Whether the name takes a plural verb. */
  readonly plural: boolean;
  readonly proper: boolean;
  /** Whether it is a person. */
  readonly personal: boolean;
}

/** "Ilse's", "James's", "the twins'". A name that is a possessive already, as shops' often are, stays as it is. */
export function possessiveOf({ name, plural, proper }: Naming, apostrophe: string): string {
  if (/['’]s$|s['’]$/.test(name)) return name;
  const isGroupOfNames = proper && / (?:and|or) (?!the )/.test(name);
  return plural && name.endsWith('s') && !isGroupOfNames ? name + apostrophe : `${name}${apostrophe}s`;
}

/** The words as they open a sentence. "iPhone", "`npm`" and "index.js" keep their spelling. */
export function capitalised(words: string): string {
  return /^\p{Ll}[\p{Ll}'’-]*(?:[ ,]|$)/u.test(words) ? words[0]!.toUpperCase() + words.slice(1) : words;
}

/** A word in the case of the one that it replaces. */
export function casedLike(word: string, model: string): string {
  if (model === model.toLowerCase()) return word;
  return model.length > 1 && model === model.toUpperCase() ? word.toUpperCase() : capitalised(word);
}

/** Whether a name says no more than a pronoun would. */
export function isEmptyName(name: string): boolean {
  if (/^the .* ones?$/.test(name)) return true;
  if (name.length > 14) return false;
  const lower = name.toLowerCase();
  return (
    (PRONOUNS.has(lower) && name !== 'IT' && name !== 'US') ||
    /^(?:(?:the |this |that |these |those )?(?:ones?|things?|others?|first|second|last|former|latter|rest)|this|that|these|those|(?:the )?(?:some|any|every|no)(?:one|body|thing)?|all|both|each|none|)$/.test(
      lower,
    )
  );
}

/** A noun or verb with the ending -s. */
export function withS(word: string): string {
  if (/[^aeiou]y$/i.test(word)) return `${word.slice(0, -1)}ies`;
  return /(?:[sxz]|[cs]h|^(?:under|out|re|un)?[dg]o)$/i.test(word) ? `${word}es` : `${word}s`;
}
