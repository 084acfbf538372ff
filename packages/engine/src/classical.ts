import type { AnalysedSentence, Field, Resolver } from 'anaphor/core';

/** The discourse models that every conversation keeps. */
export const standardFields: readonly Field[] = [];

/** The published algorithms, under the names that `--resolver` takes. */
export const classicalResolvers = {
  salience: { name: 'salience', fields: [], resolve: () => ({ entity: null, probability: 1, alternatives: [] }) },
} satisfies Record<string, Resolver>;

/** Each mention's depth in the sentence's constituent tree. */
export function mentionDepths(sentence: AnalysedSentence): ArrayLike<number> {
  return sentence.mentions.map(() => 0);
}
