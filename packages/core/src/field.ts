import type { EntityId } from './entity.js';
import type { ResolvedSentence, TurnEvent } from './events.js';

/** A sentence in its place in the conversation. */
export interface SpokenSentence extends ResolvedSentence {
  readonly turn: number;
  /** Null where the application pointed at entities, by introducing them or by a correction, and nobody spoke. */
  readonly speaker: string | null;
}

/** What a field is told of. */
export type Step =
  | { readonly type: 'sentence'; readonly sentence: SpokenSentence }
  | { readonly type: 'turn'; readonly event: TurnEvent }
  | { readonly type: 'merge'; readonly from: EntityId; readonly into: EntityId };

/** A field's constants. */
export type Constants = Readonly<Record<string, number>>;

/** What a field may read while it applies a step. */
export interface FieldContext<Parameters extends Constants = Constants> {
  readonly parameters: Parameters;
  /** The new value of a field that this one `needs`. */
  field<Value>(field: FieldKey<Value>): Value;
}

/** Enough of a field to read its value by. */
export interface FieldKey<Value> {
  readonly name: string;
  init(parameters: never): Value;
}

/**
 * A discourse model: a value folded over the conversation. The value must be plain JSON of bounded size, and
 * `apply` must be pure. Core freezes whatever it returns.
 */
export interface Field<Value = unknown, Parameters extends Constants = Constants> {
  /** Unique among a state's fields. Logs and snapshots use it. */
  readonly name: string;
  /** Default constants. A log records those in force, so a change of defaults does not change old logs. */
  readonly parameters?: Parameters;
  /** The names of fields that it reads. They must come before it. */
  readonly needs?: readonly string[];
  /** Says what is wrong with a set of constants, if anything. */
  check?(parameters: Parameters): string | undefined;
  init(parameters: Parameters): Value;
  apply(value: Value, step: Step, context: FieldContext<Parameters>): Value;
}
