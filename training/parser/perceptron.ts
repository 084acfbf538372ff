import { Classifier, MAX_CLASSES } from '../../packages/english/src/syntax/classifier.js';
import type { Random } from '../random.js';
import type { LearningSettings } from './settings.js';

const MAX_TEMPLATES = 128;
/** The hash that stands in for a dropped feature. Its weights stay at zero. */
const DROPPED = 0;

/** An averaged perceptron (Collins 2002) with a margin, AdaGrad's step sizes and dropout of feature templates. */
export class Perceptron {
  /** The model with the current, unaveraged weights. */
  readonly classifier: Classifier;
  readonly settings: LearningSettings;
  readonly #random: Random;
  readonly #weights: Float32Array;
  /** Three numbers a weight: the pending change, the sum of squared changes, and each step times its moment. */
  readonly #records: Float64Array;
  readonly #pending: number[] = [];
  readonly #dropped: number[] = [];
  #clock = 1;

  constructor(settings: LearningSettings, random: Random) {
    this.settings = settings;
    this.#random = random;
    this.#weights = new Float32Array(2 ** settings.bits + MAX_CLASSES);
    this.#records = new Float64Array(3 * this.#weights.length);
    this.classifier = new Classifier(this.#weights);
  }

  /** Starts an example, and picks the templates that it goes without. */
  begin(): void {
    this.#dropped.length = 0;
    for (let i = 0; i < this.settings.dropout * MAX_TEMPLATES; i++)
      this.#dropped.push(this.#random.below(MAX_TEMPLATES));
  }

  /** Blanks the dropped features, in place. */
  thin(hashes: Int32Array): Int32Array {
    for (const template of this.#dropped) if (template < hashes.length) hashes[template] = DROPPED;
    return hashes;
  }

  /** Notes a change to the weights of some features for one class. */
  add(hashes: Int32Array, label: number, change: number): void {
    for (let i = 0; i < hashes.length; i++) {
      const at = (hashes[i]! >>> this.classifier.shift) + label;
      if (at < MAX_CLASSES) continue;
      this.#records[3 * at]! += change;
      this.#pending.push(at);
    }
  }

  /** Ends an example, and makes the changes noted. */
  commit(): void {
    const records = this.#records;
    for (const at of this.#pending) {
      const change = records[3 * at]!;
      if (change === 0) continue;
      records[3 * at] = 0;
      records[3 * at + 1]! += change * change;
      if (records[3 * at + 1]! <= this.settings.probation) continue;
      const step = change / Math.sqrt(1 + records[3 * at + 1]! / this.settings.patience);
      this.#weights[at]! += step;
      records[3 * at + 2]! += step * this.#clock;
    }
    this.#pending.length = 0;
    this.#clock++;
  }

  /** Chooses a class, and learns unless the right one wins by the margin. */
  teach(hashes: Int32Array, candidates: readonly number[], right: number): number {
    this.begin();
    const guess = this.classifier.choose(this.thin(hashes), candidates);
    if ((guess !== right || this.classifier.margin < this.settings.margin) && candidates.includes(right)) {
      this.add(hashes, right, 1);
      this.add(hashes, guess === right ? this.classifier.runnerUp : guess, -1);
    }
    this.commit();
    return guess;
  }

  /** The averaged weights, scaled and rounded to bytes, without those that are too small to matter. */
  average(): Int8Array<ArrayBuffer> {
    const { scale, floor } = this.settings;
    return new Int8Array(this.#weights.length).map((_, i) => {
      const weight = Math.round(scale * (this.#weights[i]! - this.#records[3 * i + 2]! / this.#clock));
      return Math.abs(weight) < floor ? 0 : Math.max(-127, Math.min(127, weight));
    });
  }
}
