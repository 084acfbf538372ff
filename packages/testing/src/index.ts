export { analysedDiscourse, englishConversation } from './arbitraries.js';
export type { Bot, BotInvariant, BotReply } from './bot-invariants.js';
export { checkBot, findsReferents, ignoresLaterTurns, reportsExactSpans } from './bot-invariants.js';
export type { FieldInvariant } from './field-invariants.js';
export {
  checkFields,
  fieldsAreBounded,
  fieldsArePlainJson,
  fieldsFollowMerges,
  fieldsIgnoreIds,
  fieldsReplay,
} from './field-invariants.js';
export type { ConversationSize } from './plans.js';
export type { Playback, PlayOptions } from './play.js';
export { play } from './play.js';
export type { ResolverInvariant, ResolverSetting } from './resolver-invariants.js';
export {
  checkResolver,
  explainsItself,
  givesProbabilities,
  resolverIgnoresIds,
  respectsAgreement,
  respectsBinding,
  sumsToOne,
} from './resolver-invariants.js';
export { InvariantViolation } from './violation.js';
export type { AnalysedTurn, GeneratedTurn, Reference } from './writer.js';
