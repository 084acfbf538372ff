import type { EntityId, Field, FieldContext, Scope } from 'anaphor/core';

/** Entities with their weights, index for index. */
export interface Weighted {
  readonly ids: readonly EntityId[];
  readonly weights: readonly number[];
}

/** Where the prior over referents comes from: P(s) is proportional to these weights. */
export interface Prominence {
  /** The field that keeps them. */
  readonly field: Field;
  /** The weights after a sentence, the nearest entity first. */
  after(context: FieldContext): Weighted;
  /** The candidates of the pronoun at an index, those of its own sentence included, the nearest first. */
  candidates(scope: Scope, index: number): readonly EntityId[];
  /** The weights of some entities as that pronoun sees them. */
  weigh(scope: Scope, index: number, ids: readonly EntityId[]): readonly number[];
}
