import { type PackedWeights, unpackArray } from 'anaphor/english';

/** One observation about a turn. Null means that it does not apply. */
export type Cue = string | number | boolean | null;

const FNV_PRIME = 0x01000193;

/** Adds a feature for each cue. A feature is a hash of the cue's value, its place in the list and the list's `group`. */
export function addFeatures(features: number[], group: number, cues: readonly Cue[]): number[] {
  for (let i = 0; i < cues.length; i++) {
    const cue = cues[i]!;
    if (cue === null || cue === false) continue;
    let hash = Math.imul(group * 64 + i + 1, 0x9e3779b1);
    if (typeof cue !== 'string') hash = Math.imul(hash ^ Number(cue), FNV_PRIME);
    else for (let c = 0; c < cue.length && c < 24; c++) hash = Math.imul(hash ^ cue.charCodeAt(c), FNV_PRIME);
    features.push((hash ^ (hash >>> 15)) & 0x3fffffff);
  }
  return features;
}

/** A row of weights for each feature that training saw often enough. Other features count for nothing. */
export class FeatureTable {
  readonly width: number;
  readonly weights: Float32Array;
  /** Where each feature's row starts. */
  readonly rows = new Map<number, number>();

  constructor(features: ArrayLike<number>, weights: Float32Array) {
    this.width = weights.length / features.length;
    this.weights = weights;
    for (let i = 0; i < features.length; i++) this.rows.set(features[i]!, i * this.width);
  }

  /** Reads the table that a model stores under a name, in whole multiples of `step`. */
  static unpack(model: PackedWeights, name: string, step: number): FeatureTable {
    const steps = unpackArray<Int8Array<ArrayBuffer>>(model, `${name}Weights`);
    const weights = new Float32Array(steps.length);
    for (let i = 0; i < steps.length; i++) weights[i] = steps[i]! * step;
    return new FeatureTable(unpackArray<Int32Array<ArrayBuffer>>(model, `${name}Features`), weights);
  }

  /** Adds the features' rows to `sums`, from `offset` on. */
  add(features: readonly number[], sums: Float32Array, offset: number): void {
    const { weights, width, rows } = this;
    for (let f = 0; f < features.length; f++) {
      const row = rows.get(features[f]!);
      if (row !== undefined) for (let i = 0; i < width; i++) sums[offset + i]! += weights[row + i]!;
    }
  }
}
