export type { Block, ParsedSentence, StyledToken } from './syntax/parsed-sentence.js';
export type { PackedWeights, WeightArray } from './weights.js';
export { unpackArray } from './weights.js';
