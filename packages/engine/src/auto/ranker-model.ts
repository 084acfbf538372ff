import { type PackedWeights, unpackArray } from 'anaphor/english';
import { type CueValue, REGISTERS, type Vocabulary } from './evidence.js';
import type { Network } from './network.js';

/** All that the `auto` resolver has learned. */
export interface RankerModel {
  readonly vocabulary: Vocabulary;
  readonly network: Network;
  /** The weights for `confidence`. */
  readonly calibration: readonly number[];
}

/** The part of the packed model that is not arrays. */
export interface RankerMeta {
  /** Each cue with its known values. Rows are numbered through them all, in this order. */
  readonly cues: readonly (readonly [string, readonly CueValue[]])[];
  readonly output: readonly number[];
  readonly calibration: readonly number[];
  /** What one step of each quantised array is worth. */
  readonly steps: { readonly rows: number; readonly pairs: number };
}

function dequantise(steps: Int8Array, step: number): Float32Array {
  const values = new Float32Array(steps.length);
  for (let i = 0; i < steps.length; i++) values[i] = steps[i]! * step;
  return values;
}

export function unpackRanker(weights: PackedWeights): RankerModel {
  const { cues, output, calibration, steps } = weights.meta as RankerMeta;
  let row = 0;
  const table = new Map(cues.map(([cue, values]) => [cue, new Map(values.map((value) => [value, row++]))]));
  const rows = dequantise(unpackArray(weights, 'rows'), steps.rows);
  const size = rows.length / REGISTERS;
  return {
    vocabulary: { rowOf: (cue, value) => table.get(cue)?.get(value), affinities: unpackArray(weights, 'affinities') },
    network: {
      width: output.length,
      rows: Array.from({ length: REGISTERS }, (_, register) => rows.subarray(register * size, (register + 1) * size)),
      output: Float32Array.from(output),
      pairs: dequantise(unpackArray(weights, 'pairs'), steps.pairs),
    },
    calibration,
  };
}
