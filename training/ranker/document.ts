/** `[turn, start, end]`, and in some corpora the head word's start and end. */
export type Place = readonly [number, number, number, ...number[]];

/** One conversation or text with its labels, in the format of the public suites. */
export interface Document {
  readonly turns: readonly { readonly speaker: string; readonly text: string; readonly rewrite?: string }[];
  /** Each entity's mentions. */
  readonly chains?: readonly (readonly Place[])[];
  /** `[turn, start, end, index into chains or null]`. */
  readonly pronouns?: readonly (readonly [number, number, number, number | null])[];
  /** `[pronoun, name, whether they corefer]`. */
  readonly pairs?: readonly (readonly [Place, Place, boolean])[];
  /** For a chain that no mention joins into one phrase, the chains of its members. Only generated text has it. */
  readonly splits?: ReadonlyMap<number, readonly number[]>;
}
