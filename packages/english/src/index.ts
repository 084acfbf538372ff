export * from './mentions/index.js';
export * from './rewriting/index.js';
export type { ConlluSentence, ConlluWord } from './syntax/conllu.js';
export { readConllu, toConllu } from './syntax/conllu.js';
export { parse, parserIdentity } from './syntax/parse.js';
export type { Block, ParsedSentence, StyledToken } from './syntax/parsed-sentence.js';
export type { PackedWeights, WeightArray } from './weights.js';
export { unpackArray } from './weights.js';
