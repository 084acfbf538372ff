import { createEngine, type Resolver, type ResolverName, resolvers } from 'anaphor';
import { AnaphorError } from 'anaphor/core';
import type { GoldDocument } from './corefud.js';
import { goldAnalysis } from './gold-analysis.js';
import { emptyTallies, Scorer, type Tallies } from './scoring.js';

/** `gold` gives the resolvers the annotated trees and mentions, as the papers assume. `raw` gives them only text. */
export const MODES = ['gold', 'raw'] as const;

/** One of {@link MODES}. */
export type Mode = (typeof MODES)[number];

/** What to compare. */
export interface EvaluationOptions {
  /** The default is every built-in resolver. */
  readonly resolvers?: readonly (ResolverName | Resolver)[] | undefined;
  /** The default is both. */
  readonly modes?: readonly Mode[] | undefined;
  /** Is told of each turn that all the resolvers have taken, with the share of the work that is done. */
  readonly onProgress?: ((share: number) => void) | undefined;
}

/** How one resolver did in one mode. */
export interface Result {
  readonly resolver: string;
  readonly mode: Mode;
  readonly tallies: Tallies;
}

/** Runs resolvers over annotated documents, and counts the third-person pronouns that each gets right. */
export function evaluate(documents: readonly GoldDocument[], options: EvaluationOptions = {}): Result[] {
  const { resolvers: chosen = Object.keys(resolvers) as ResolverName[], modes = MODES, onProgress } = options;
  const unknown = modes.find((mode) => !MODES.includes(mode));
  if (unknown) throw new AnaphorError('invalid-option', `There is no mode "${unknown}". Choose gold or raw.`);
  const runs = modes.flatMap((mode) =>
    chosen.map((resolver) => ({
      engine: createEngine({ resolver }),
      result: { resolver: typeof resolver === 'string' ? resolver : resolver.name, mode, tallies: emptyTallies() },
    })),
  );
  const total = documents.reduce((sum, { turns }) => sum + turns.length, 0);
  let done = 0;
  for (const { id, turns } of documents) {
    const readers = runs.map(({ engine, result }) => ({
      engine,
      mode: result.mode,
      state: engine.initial,
      scorer: new Scorer(result.tallies),
    }));
    try {
      for (const turn of turns) {
        const { speaker, text } = turn;
        const sentences = modes.includes('gold') ? goldAnalysis(turn) : undefined;
        for (const reader of readers) {
          const input = reader.mode === 'gold' ? { speaker, text, sentences } : { speaker, text };
          const { event, state } = reader.engine.decide(reader.state, input);
          reader.state = state;
          reader.scorer.take(turn, event);
        }
        onProgress?.(++done / total);
      }
    } catch (error) {
      throw error instanceof AnaphorError
        ? new AnaphorError(error.code, `In ${id}: ${error.message}`, { cause: error })
        : error;
    }
  }
  return runs.map(({ result }) => result);
}
