import type { Classifier } from './classifier.js';
import { Transitions } from './transitions.js';
import type { Words } from './words.js';

const MEMO_BITS = 8;

/** Beam search over transitions. Paths far behind the best are dropped, so an easy sentence costs little. */
export class Beam {
  readonly transitions: Transitions;
  /** The live states, best first, and their scores. */
  readonly states: Int32Array;
  readonly scores: Float64Array;
  size = 0;
  /** The score of each action in the last call to {@link rate}. */
  readonly ratings = new Float64Array(4);
  readonly #classifier: Classifier;
  readonly #reach: number;
  readonly #parents: Int32Array;
  readonly #actions: Int32Array;
  readonly #totals: Float64Array;
  /** The pairs of words that this sentence has scored lately, and their scores. */
  readonly #pairs = new Int32Array(2 ** MEMO_BITS);
  readonly #pairRatings = new Float64Array(4 * 2 ** MEMO_BITS);

  /** Keeps at most `width` paths, all within `reach` of the best. */
  constructor(classifier: Classifier, width: number, reach: number) {
    // One path more than the beam holds, for the right one in training.
    this.transitions = new Transitions(width + 1);
    this.states = new Int32Array(width);
    this.scores = new Float64Array(width);
    this.#classifier = classifier;
    this.#reach = reach;
    this.#parents = new Int32Array(width);
    this.#actions = new Int32Array(width);
    this.#totals = new Float64Array(width);
  }

  /** Begins a sentence. */
  start(words: Words): void {
    this.states[0] = this.transitions.start(words);
    this.scores[0] = 0;
    this.size = 1;
    this.#pairs.fill(-1);
  }

  /** Writes the four actions' scores for some features, from index `at`. */
  protected score(hashes: Int32Array, scores: Float64Array, at: number): void {
    this.#classifier.scoreFirstFour(hashes, scores, at);
  }

  /** Scores the four actions in a state. */
  protected rate(state: number): void {
    const { transitions, ratings } = this;
    this.score(transitions.describe(state), ratings, 0);
    if (transitions.isChoice(state)) return;
    const pair = transitions.pair(state);
    const slot = Math.imul(pair, 0x9e3779b1) >>> (32 - MEMO_BITS);
    if (this.#pairs[slot] !== pair) {
      this.#pairs[slot] = pair;
      this.score(transitions.describePair(state), this.#pairRatings, 4 * slot);
    }
    for (let action = 0; action < 4; action++) ratings[action]! += this.#pairRatings[4 * slot + action]!;
  }

  /** Takes one step on every path. */
  advance(): void {
    const { transitions, states, scores, ratings } = this;
    const parents = this.#parents;
    const actions = this.#actions;
    const totals = this.#totals;
    const width = states.length;
    let count = 0;
    for (let i = 0; i < this.size; i++) {
      const state = states[i]!;
      const allowed = transitions.allowed(state);
      // With one path and one action there is nothing to compare.
      if (this.size > 1 || allowed & (allowed - 1)) this.rate(state);
      for (let action = 0; action < 4; action++) {
        if (!(allowed & (1 << action))) continue;
        const total = scores[i]! + ratings[action]!;
        if (count === width && total <= totals[width - 1]!) continue;
        let at = count < width ? count++ : width - 1;
        for (; at > 0 && totals[at - 1]! < total; at--) {
          totals[at] = totals[at - 1]!;
          parents[at] = parents[at - 1]!;
          actions[at] = actions[at - 1]!;
        }
        totals[at] = total;
        parents[at] = state;
        actions[at] = action;
      }
    }
    while (totals[count - 1]! < totals[0]! - this.#reach) count--;
    for (let i = 0; i < count; i++) {
      states[i] = transitions.apply(parents[i]!, actions[i]!);
      scores[i] = totals[i]!;
    }
    this.size = count;
  }

  /** Finds the best tree for tagged words, and writes each word's head. */
  search(words: Words, heads: Int32Array): void {
    this.start(words);
    while (!this.transitions.isFinal(this.states[0]!)) this.advance();
    this.transitions.finish(this.states[0]!, heads);
  }
}
