export type {
  Animacy,
  BlockKind,
  Features,
  Form,
  Gender,
  GrammaticalNumber,
  Mood,
  Role,
  Span,
  Token,
} from './grammar.js';
export type { AnalysedMention, AnalysedSentence, Mention, Utterance } from './utterance.js';
export { isAnaphor } from './utterance.js';
