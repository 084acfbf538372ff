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

  /** The table's length is a power of two plus {@link MAX_CLASSES}. */
  constructor(weights: Int8Array | Float32Array) {
    this.weights = weights;
    this.shift = Math.clz32(weights.length - MAX_CLASSES) + 1;
  }

  /** The best of the candidate classes. */
  choose(hashes: Int32Array, candidates: readonly number[]): number {
    const { weights, shift } = this;
    let best = candidates[0]!;
    let bestScore = -1e9;
    let secondScore = -1e9;
    for (let c = 0; c < candidates.length; c++) {
      const candidate = candidates[c]!;
      let score = 0;
      for (let i = 0; i < hashes.length; i++) score += weights[(hashes[i]! >>> shift) + candidate]!;
      if (score > bestScore) {
        this.runnerUp = best;
        secondScore = bestScore;
        best = candidate;
        bestScore = score;
      } else if (score > secondScore) {
        this.runnerUp = candidate;
        secondScore = score;
      }
    }
    this.margin = bestScore - secondScore;
    return best;
  }
}
