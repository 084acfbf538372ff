import { type PackedWeights, unpackArray } from 'anaphor/english';
import { softmax } from '../softmax.js';
import { FeatureTable } from './feature-table.js';

/** The prepositions that can attach a restored phrase. The first is none, as for an object. */
export const PREPOSITIONS = ['', 'of', 'for', 'in', 'to', 'with', 'on', 'by', 'about', 'from', 'at'] as const;

/** The place among the options of "the turn lacks nothing". */
export const COMPLETE = 0;
/** The place of "it lacks something that no supplier is". The proposals follow. */
export const UNKNOWN = 1;

/** A choice as the network sees it. Options share most of their features, so these come in parts. */
export interface Choices {
  readonly parts: readonly (readonly number[])[];
  /** For each option, the indexes of its two to four parts. */
  readonly options: readonly (readonly number[])[];
}

/** The size of one step of each table's stored weights. */
export interface CompletionMeta {
  readonly hiddenStep: number;
  readonly prepositionStep: number;
}

/** Scores the ways to complete a turn with one rectified hidden layer, and prepositions with a log-linear model. */
export class CompletionModel {
  readonly hidden: FeatureTable;
  readonly output: Float32Array;
  readonly prepositions: FeatureTable;
  /** The hidden layer's input for each option of the last choice, row by row. Training reads it. */
  activations = new Float32Array(0);
  #sums = new Float32Array(0);

  constructor(hidden: FeatureTable, output: Float32Array, prepositions: FeatureTable) {
    this.hidden = hidden;
    this.output = output;
    this.prepositions = prepositions;
  }

  static unpack(weights: PackedWeights<CompletionMeta>): CompletionModel {
    return new CompletionModel(
      FeatureTable.unpack(weights, 'hidden', weights.meta.hiddenStep),
      unpackArray<Float32Array<ArrayBuffer>>(weights, 'output'),
      FeatureTable.unpack(weights, 'preposition', weights.meta.prepositionStep),
    );
  }

  /** Each option's probability. */
  weigh({ parts, options }: Choices): number[] {
    const { hidden, output } = this;
    const { width } = hidden;
    if (this.#sums.length <= parts.length * width) this.#sums = new Float32Array(2 * parts.length * width);
    if (this.activations.length < options.length * width)
      this.activations = new Float32Array(2 * options.length * width);
    const sums = this.#sums.fill(0, 0, (parts.length + 1) * width);
    const { activations } = this;
    for (let p = 0; p < parts.length; p++) hidden.add(parts[p]!, sums, p * width);
    const scores: number[] = [];
    for (let o = 0; o < options.length; o++) {
      const option = options[o]!;
      // The row after the last part's is all zeros.
      const [a, b, c, d] = [option[0]!, option[1]!, option[2] ?? parts.length, option[3] ?? parts.length];
      let score = 0;
      for (let i = 0; i < width; i++) {
        const input = sums[a * width + i]! + sums[b * width + i]! + sums[c * width + i]! + sums[d * width + i]!;
        activations[o * width + i] = input;
        if (input > 0) score += input * output[i]!;
      }
      scores.push(score);
    }
    return softmax(scores);
  }

  /** The probability of each of {@link PREPOSITIONS}. */
  weighPrepositions(features: readonly number[]): number[] {
    const scores = new Float32Array(PREPOSITIONS.length);
    this.prepositions.add(features, scores, 0);
    return softmax(Array.from(scores));
  }
}
