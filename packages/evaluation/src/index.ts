export type { GoldDocument, GoldMention, GoldSentence, GoldTurn } from './corefud.js';
export { readCorefUd } from './corefud.js';
export type { EvaluationOptions, Mode, Result } from './evaluate.js';
export { evaluate, MODES } from './evaluate.js';
export type { PronounType, Tallies, Tally } from './scoring.js';
export { PRONOUN_TYPES } from './scoring.js';
export { formatResults } from './table.js';
