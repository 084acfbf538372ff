import { PRONOUNS } from '../lexicon/pronouns.js';
import { wordSet } from '../lexicon/word-set.js';

const EMPTY_WORDS =
  wordSet(`one ones thing things other others first second last former latter rest this that these those
  someone somebody something anyone anybody anything everyone everybody everything nobody nothing some any all both each none`);
const LONGEST_EMPTY = 'the everything'.length;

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
  if (name.endsWith(' one') || name.endsWith(' ones')) return /^th(?:e|is|at|ese|ose) /.test(name);
  if (name.length > LONGEST_EMPTY || name === 'IT' || name === 'US') return false;
  const lower = name.toLowerCase();
  return lower === '' || PRONOUNS.has(lower) || EMPTY_WORDS.has(lower.startsWith('the ') ? lower.slice(4) : lower);
}

/** A noun or verb with the ending -s. */
export function withS(word: string): string {
  if (/[^aeiou]y$/i.test(word)) return `${word.slice(0, -1)}ies`;
  return /(?:[sxz]|[cs]h|^(?:under|out|re|un)?[dg]o)$/i.test(word) ? `${word}es` : `${word}s`;
}
