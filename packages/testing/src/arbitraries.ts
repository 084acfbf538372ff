import fc from 'fast-check';
import { CAST, type Character } from './cast.js';
import { type ConversationSize, type SentencePlan, turnPlans } from './plans.js';
import { type AnalysedTurn, type GeneratedTurn, Writer } from './writer.js';

function write(plans: readonly SentencePlan[][], belongings: boolean): AnalysedTurn[] {
  const writer = new Writer(belongings);
  return plans.map((plan, turn) => writer.turn(turn % 2 === 0 ? 'user' : 'assistant', plan));
}

/** Makes fast-check print a counterexample as a transcript. */
function readable<Turn extends GeneratedTurn>(turns: Turn[]): readonly Turn[] {
  const transcript = (): string => turns.map(({ speaker, text }) => `\n${speaker}: ${text}`).join('');
  return Object.defineProperty(turns, fc.toStringMethod, { value: transcript });
}

/**
 * Well-formed analysed discourses, with every role that the classical models weigh, possessives and reflexives.
 * Several characters fit each pronoun, so a resolver has real choices to make.
 */
export function analysedDiscourse(size: ConversationSize = {}): fc.Arbitrary<readonly AnalysedTurn[]> {
  const cast = CAST.flatMap((group) => group.slice(0, 2));
  return turnPlans(cast, size).map((plans) => readable(write(plans, true)));
}

/**
 * Conversations in raw English with known referents. Only one character fits each pronoun, and it was mentioned
 * in the same sentence or the one before, so any reader gets them all.
 */
export function englishConversation(size: ConversationSize = {}): fc.Arbitrary<readonly GeneratedTurn[]> {
  const castings = CAST[0]!.map((_, at): Character[] => CAST.map((group) => group[at]!));
  const plans = fc.oneof({ withCrossShrink: true }, ...castings.map((cast) => turnPlans(cast, size)));
  return plans.map((each) =>
    readable(write(each, false).map(({ speaker, text, references }) => ({ speaker, text, references }))),
  );
}
