import { Classifier, MAX_CLASSES } from '../../packages/english/src/syntax/classifier.js';

/** An averaged perceptron (Collins 2002) over the package's hashed weight table. */
export class Perceptron {
  /** The model with the current, unaveraged weights. */
  readonly classifier: Classifier;
  readonly #weights: Float32Array;
  /** Each change times the moment when it was made, from which the average follows. */
  readonly #stamps: Float64Array;
  #clock = 1;

  constructor(bits: number) {
    this.#weights = new Float32Array(2 ** bits + MAX_CLASSES);
    this.#stamps = new Float64Array(this.#weights.length);
    this.classifier = new Classifier(this.#weights);
  }

  /** Counts one example. */
  tick(): void {
    this.#clock++;
  }

  /** Adds `change` to the weights of some features for one class. */
  update(hashes: Int32Array, label: number, change: number): void {
    for (let i = 0; i < hashes.length; i++) {
      const at = (hashes[i]! >>> this.classifier.shift) + label;
      this.#weights[at]! += change;
      this.#stamps[at]! += change * this.#clock;
    }
  }

  /** Chooses a class, and learns unless the right one wins by `margin`. */
  teach(hashes: Int32Array, candidates: readonly number[], right: number, margin: number): number {
    const guess = this.classifier.choose(hashes, candidates);
    if ((guess !== right || this.classifier.margin < margin) && candidates.includes(right)) {
      this.update(hashes, right, 1);
      this.update(hashes, guess === right ? this.classifier.runnerUp : guess, -1);
    }
    this.tick();
    return guess;
  }

  /** The averaged weights times `scale`, rounded to bytes. */
  average(scale: number): Int8Array<ArrayBuffer> {
    return Int8Array.from(this.#weights, (weight, i) =>
      Math.max(-127, Math.min(127, Math.round(scale * (weight - this.#stamps[i]! / this.#clock)))),
    );
  }
}
