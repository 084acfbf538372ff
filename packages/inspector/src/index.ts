export type {
  EntityIndex,
  Guess,
  InspectedCandidate,
  InspectedEntity,
  InspectedMention,
  InspectedSentence,
  InspectedTurn,
  Inspection,
  Opinion,
} from './inspection.js';
export { Inspector, inspect } from './inspector.js';
export { inspectorPage } from './page.js';
