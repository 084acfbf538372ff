export type {
  Ambiguity,
  Edit,
  Entity,
  EntityId,
  Field,
  LogEvent,
  MentionReport,
  Referent,
  Resolver,
  State,
  TurnReport,
} from 'anaphor/core';
export { AnaphorError } from 'anaphor/core';
export type { SentenceReport } from 'anaphor/fields';
export { reportSentence } from 'anaphor/fields';
export { standardFields } from './classical.js';
export { Conversation } from './conversation.js';
export type { Place } from './corrections.js';
export type { DecideOptions, MentionExplanation, Outcome } from './decide.js';
export { createConversation, createEngine, Engine } from './engine.js';
export type { EntityInput } from './introductions.js';
export type { EngineOptions, ResolverName } from './settings.js';
export { resolvers } from './settings.js';
export type { TurnInput } from './turn-input.js';
export { TurnResult } from './turn-result.js';
