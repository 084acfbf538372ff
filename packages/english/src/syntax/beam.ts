import type { Classifier } from './classifier.js';
import { Transitions } from './transitions.js';
import type { Words } from './words.js';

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
  }

  /** Scores the four actions in a state. */
  rate(state: number): void {
    const { weights, shift } = this.#classifier;
    const hashes = this.transitions.describe(state);
    let first = 0;
    let second = 0;
    let third = 0;
    let fourth = 0;
    for (let i = 0; i < hashes.length; i++) {
      const row = hashes[i]! >>> shift;
      first += weights[row]!;
      second += weights[row + 1]!;
      third += weights[row + 2]!;
      fourth += weights[row + 3]!;
    }
    this.ratings[0] = first;
    this.ratings[1] = second;
    this.ratings[2] = third;
    this.ratings[3] = fourth;
  }

  /** Takes one step on every path. Training holds back the right action from the right state by a `handicap`. */
  advance(rightState = -1, rightAction = -1, handicap = 0): void {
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
      if (this.size > 1 || allowed & (allowed - 1) || rightAction >= 0) this.rate(state);
      for (let action = 0; action < 4; action++) {
        if (!(allowed & (1 << action))) continue;
        const total = scores[i]! + ratings[action]! - (state === rightState && action === rightAction ? handicap : 0);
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
    for (let step = 1; step < 2 * words.length; step++) this.advance();
    this.transitions.readHeads(this.states[0]!, heads);
  }
}
