/** Room after the last row of a weight table, and so the most classes that a model may have. */
export const MAX_CLASSES = 128;

/**
 * A linear model over hashed features. A feature's weight for class `c` lies `c` places after its hash, so rows
 * overlap and need no keys, and only the classes that are possible cost anything.
 */
export class Classifier {
  /** The second choice in the last call to {@link choose}, and how far behind it was. */
  runnerUp = 0;
  margin = 0;
  /** Turns a hash into an index. */
  readonly shift: number;
  readonly weights: Int8Array | Float32Array;
  readonly #bytes: DataView;
  readonly #scores = new Float64Array(MAX_CLASSES);

  /** The table's length is a power of two plus {@link MAX_CLASSES}. */
  constructor(weights: Int8Array | Float32Array) {
    this.weights = weights;
    this.#bytes = new DataView(weights.buffer);
    this.shift = Math.clz32(weights.length - MAX_CLASSES) + 1;
  }

  /** Scores four classes in one pass over the features, and writes the scores from index `at`. */
  scoreFour(hashes: Int32Array, a: number, b: number, c: number, d: number, scores: Float64Array, at: number): void {
    const { weights, shift } = this;
    let first = 0;
    let second = 0;
    let third = 0;
    let fourth = 0;
    for (let i = 0; i < hashes.length; i++) {
      const row = hashes[i]! >>> shift;
      first += weights[row + a]!;
      second += weights[row + b]!;
      third += weights[row + c]!;
      fourth += weights[row + d]!;
    }
    scores[at] = first;
    scores[at + 1] = second;
    scores[at + 2] = third;
    scores[at + 3] = fourth;
  }

  /** As {@link scoreFour} for classes 0 to 3 of a table of bytes: one read a feature, and two sums to an integer. */
  scoreFirstFour(hashes: Int32Array, scores: Float64Array, at: number): void {
    const bytes = this.#bytes;
    const shift = this.shift;
    let even = 0;
    let odd = 0;
    for (let i = 0; i < hashes.length; i++) {
      // Adding 128 to each weight makes it unsigned, so that no sum borrows from its neighbour.
      const row = bytes.getInt32(hashes[i]! >>> shift, true) ^ 0x80808080;
      even = (even + (row & 0xff00ff)) | 0;
      odd = (odd + ((row >>> 8) & 0xff00ff)) | 0;
    }
    const added = 128 * hashes.length;
    scores[at] = (even & 0xffff) - added;
    scores[at + 1] = (odd & 0xffff) - added;
    scores[at + 2] = (even >>> 16) - added;
    scores[at + 3] = (odd >>> 16) - added;
  }

  /** The best of two or more candidate classes. */
  choose(hashes: Int32Array, candidates: readonly number[]): number {
    const scores = this.#scores;
    const last = candidates.length - 1;
    for (let i = 0; i <= last; i += 4) {
      const b = candidates[Math.min(i + 1, last)]!;
      const c = candidates[Math.min(i + 2, last)]!;
      this.scoreFour(hashes, candidates[i]!, b, c, candidates[Math.min(i + 3, last)]!, scores, i);
    }
    let best = scores[1]! > scores[0]! ? 1 : 0;
    let second = 1 - best;
    for (let i = 2; i <= last; i++) {
      if (scores[i]! > scores[best]!) {
        second = best;
        best = i;
      } else if (scores[i]! > scores[second]!) second = i;
    }
    this.runnerUp = candidates[second]!;
    this.margin = scores[best]! - scores[second]!;
    return candidates[best]!;
  }
}

/** Rebuilds a table of `2 ** bits` weights from its entries: a weight in the high byte, a step forward in the low. */
export function expandTable(entries: Int16Array, bits: number): Int8Array {
  const weights = new Int8Array(2 ** bits + MAX_CLASSES);
  let at = 0;
  for (let i = 0; i < entries.length; i++) {
    at += entries[i]! & 255;
    weights[at] = entries[i]! >> 8;
  }
  return weights;
}
