export { analyse } from '../analyse.js';
export { COUNTRIES } from '../lexicon/countries.js';
export { lexiconIdentity, lookUpWord } from '../lexicon/look-up.js';
export { COMPANY_SUFFIXES, KIN_NAMES, NAMED_KINDS, titleGender } from '../lexicon/name-words.js';
export { singular } from '../lexicon/singular.js';
export type { Category, WordFacts } from '../lexicon/word-facts.js';
export { wordSet } from '../lexicon/word-set.js';
export { analyseParsed } from './analyse-parsed.js';
export type { KnownNames } from './find-known-names.js';
