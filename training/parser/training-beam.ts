import { Beam } from '../../packages/english/src/syntax/beam.js';
import { KEEP, LEFT, RIGHT, SWAP } from '../../packages/english/src/syntax/transitions.js';
import { CELL } from '../../packages/english/src/syntax/words.js';
import type { Example } from './learn.js';
import type { Perceptron } from './perceptron.js';

/** A beam that learns, by max-violation updates (Huang, Fayong and Guo 2012). Each wrong arc or tag gets a head start. */
export class TrainingBeam extends Beam {
  readonly #perceptron: Perceptron;
  #example!: Example;

  constructor(perceptron: Perceptron, width: number, reach: number) {
    super(perceptron.classifier, width, reach);
    this.#perceptron = perceptron;
  }

  #rightChoice(position: number): number {
    return this.#example.words.get(position, CELL.rival) === this.#example.tags[position] ? SWAP : KEEP;
  }

  protected override score(hashes: Int32Array, scores: Float64Array, at: number): void {
    this.#perceptron.classifier.scoreFour(this.#perceptron.thin(hashes), 0, 1, 2, 3, scores, at);
  }

  protected override rate(state: number): void {
    const { projective } = this.#example;
    const top = this.transitions.top(state);
    const next = this.transitions.next(state);
    super.rate(state);
    if (this.transitions.isChoice(state)) {
      this.ratings[this.#rightChoice(next) === SWAP ? KEEP : SWAP]! += this.#perceptron.settings.margin;
      return;
    }
    if (top < 0 || next >= projective.length) return;
    if (projective[top] !== next) this.ratings[LEFT]! += this.#perceptron.settings.margin;
    if (projective[next] !== top) this.ratings[RIGHT]! += this.#perceptron.settings.margin;
  }

  /** The right and the best state at the step where the best is furthest ahead. They are equal if it never is. */
  #worstViolation(): [right: number, best: number] {
    const { transitions, states, scores } = this;
    let worst: [number, number] = [0, 0];
    let worstGap = 0;
    let right = 0;
    let rightScore = 0;
    let rank = 0;
    this.start(this.#example.words);
    for (let step = 0; !transitions.isFinal(right); ) {
      const action = transitions.isChoice(right)
        ? this.#rightChoice(transitions.next(right))
        : this.#example.actions[step++]!;
      // The beam does not rate a lone forced step, but here its score counts against the right path.
      if (rank < 0 && this.size === 1) this.rate(states[0]!);
      this.advance();
      if (rank >= 0) rank = this.size - 1;
      while (
        rank >= 0 &&
        (transitions.previous(states[rank]!) !== right || transitions.action(states[rank]!) !== action)
      )
        rank--;
      if (rank >= 0) {
        right = states[rank]!;
        rightScore = scores[rank]!;
      } else {
        this.rate(right);
        rightScore += this.ratings[action]!;
        right = transitions.apply(right, action);
      }
      if (rank !== 0 && scores[0]! - rightScore >= worstGap) {
        worstGap = scores[0]! - rightScore;
        worst = [right, states[0]!];
      }
    }
    return worst;
  }

  #stepBack(state: number, change: number): number {
    const { transitions } = this;
    const previous = transitions.previous(state);
    const described = [transitions.describe(previous)];
    if (!transitions.isChoice(previous)) described.push(transitions.describePair(previous));
    for (const hashes of described)
      this.#perceptron.add(this.#perceptron.thin(hashes), transitions.action(state), change);
    return previous;
  }

  /** Parses one sentence and corrects the weights. */
  learn(example: Example): void {
    this.#example = example;
    this.#perceptron.begin();
    let [right, best] = this.#worstViolation();
    while (right !== best) {
      right = this.#stepBack(right, 1);
      best = this.#stepBack(best, -1);
    }
    this.#perceptron.commit();
  }
}
