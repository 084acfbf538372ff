import type { TurnResult } from 'anaphor';
import { isAnaphor, type ResolvedMention, type ResolvedSentence } from 'anaphor/core';

/** "Refers to nothing" leaves a pronoun in the query, and below this chance that is usually a mistake. */
const SURELY_NOTHING = 0.9;

function isDoubtfullyEmpty(mention: ResolvedMention): boolean {
  return isAnaphor(mention) && mention.entity === null && mention.probability < SURELY_NOTHING;
}

/** "What were the results?" and "What else happened?" name no topic, so they probably lean on the history. */
function lacksTopic({ mood, mentions }: ResolvedSentence): boolean {
  const things = mentions.filter(({ person, form }) => person === 3 && form !== 'quantified');
  const isSmallTalk = things.length === 0 && mentions.some(({ person }) => person !== 3);
  return mood === 'question' && !isSmallTalk && things.every(({ form }) => form === 'definite');
}

/**
 * Whether a turn is worth a language model's second opinion. It has a history, and either it is `ambiguous`, or a
 * pronoun may wrongly have been taken to mean nothing, or it is a question without a topic that was left unchanged.
 */
export function isUnsure({ turn, ambiguous, edits, event: { sentences } }: TurnResult): boolean {
  if (turn === 0) return false;
  if (ambiguous || sentences.some(({ mentions }) => mentions.some(isDoubtfullyEmpty))) return true;
  return edits.length === 0 && sentences.length > 0 && sentences.every(lacksTopic);
}
