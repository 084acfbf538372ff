import type { Evidence } from './evidence.js';

/** The cues in groups, as {@link Evidence} gathers them. */
export interface Groups {
  readonly register: number;
  readonly entries: ArrayLike<number>;
  readonly ends: ArrayLike<number>;
}

/** One hidden layer over sparse cues, plus a weight for each pair of words. */
export interface Network {
  /** The number of hidden units, a multiple of 4. */
  readonly width: number;
  /** For each register, `width` weights for each row of the vocabulary. */
  readonly rows: readonly Float32Array[];
  readonly output: Float32Array;
  readonly pairs: Float32Array;
}

/**
 * Adds a group's rows into its part of `hidden`, and gives the sum of its pair weights.
 * Four rows go at once, since storing to `hidden` costs more than the additions.
 */
function accumulate(
  network: Network,
  { register, entries, ends }: Groups,
  group: number,
  hidden: Float32Array,
): number {
  const { width, pairs } = network;
  const rows = network.rows[register]!;
  const at = group * width;
  let direct = 0;
  let waiting = 0;
  let a = 0;
  let b = 0;
  let c = 0;
  for (let i = group === 0 ? 0 : ends[group - 1]!, to = ends[group]!; i < to; i++) {
    const entry = entries[i]!;
    if (entry < 0) {
      direct += pairs[~entry]!;
      continue;
    }
    const d = entry * width;
    if (waiting++ < 3) {
      a = b;
      b = c;
      c = d;
      continue;
    }
    for (let unit = 0; unit < width; unit++) {
      hidden[at + unit]! += rows[a + unit]! + rows[b + unit]! + rows[c + unit]! + rows[d + unit]!;
    }
    waiting = 0;
  }
  for (; waiting > 0; waiting--, c = b, b = a)
    for (let unit = 0; unit < width; unit++) hidden[at + unit]! += rows[c + unit]!;
  return direct;
}

/**
 * The score of each group after the first, which is the context that they share.
 * It leaves each group's hidden units, before rectifying, in `hidden`.
 */
export function score(network: Network, groups: Groups, hidden: Float32Array): number[] {
  const { width, output } = network;
  hidden.fill(0, 0, width);
  accumulate(network, groups, 0, hidden);
  const scores: number[] = [];
  for (let group = 1; group < groups.ends.length; group++) {
    const at = group * width;
    hidden.copyWithin(at, 0, width);
    let sum = accumulate(network, groups, group, hidden);
    for (let unit = 0; unit < width; unit++) sum += Math.max(hidden[at + unit]!, 0) * output[unit]!;
    scores.push(sum);
  }
  return scores;
}

/** The cues of a scored group that weighed most: how far the score would fall without each. */
export function weighCues(
  { width, rows, output, pairs }: Network,
  { register, entries, ends, labels }: Evidence,
  hidden: Float32Array,
  group: number,
  count: number,
): Record<string, number> {
  const effects: [string, number][] = [];
  for (let i = ends[group - 1]!; i < ends[group]!; i++) {
    const entry = entries[i]!;
    let effect = entry < 0 ? pairs[~entry]! : 0;
    for (let unit = 0; entry >= 0 && unit < width; unit++) {
      const value = hidden[group * width + unit]!;
      effect += (Math.max(value, 0) - Math.max(value - rows[register]![entry * width + unit]!, 0)) * output[unit]!;
    }
    effects.push([labels![i]!, Math.round(effect * 100) / 100]);
  }
  return Object.fromEntries(effects.sort((x, y) => Math.abs(y[1]) - Math.abs(x[1])).slice(0, count));
}
