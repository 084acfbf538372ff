import { CompletionModel, PREPOSITIONS } from '../../packages/engine/src/rewriting/completion-model.js';
import { FeatureTable } from '../../packages/engine/src/rewriting/feature-table.js';
import type { Random } from '../random.js';
import type { Example, Examples, PrepositionExample } from './examples.js';

const WIDTH = 8;
const EPOCHS = 8;
const RATE = 0.06;
const DECAY = 2e-3;
const DROPOUT = 0.05;
const SNAPSHOT_INTERVAL = 2000;
const LEAST_COUNT = 25;
const LEAST_PREPOSITION_COUNT = 3;

/** Weights that AdaGrad updates. */
class Learner {
  readonly #weights: Float32Array;
  readonly #squares: Float32Array;
  readonly #rate: number;

  constructor(weights: Float32Array, rate: number) {
    this.#weights = weights;
    this.#squares = new Float32Array(weights.length).fill(0.1);
    this.#rate = rate;
  }

  step(row: number, gradient: ArrayLike<number>, offset: number, width: number): void {
    for (let i = 0; i < width; i++) {
      const slope = gradient[offset + i]! + DECAY * this.#weights[row + i]!;
      this.#squares[row + i]! += slope * slope;
      this.#weights[row + i]! -= (this.#rate * slope) / Math.sqrt(this.#squares[row + i]!);
    }
  }
}

function tableOf(lists: Iterable<readonly number[]>, least: number, width: number, start: () => number): FeatureTable {
  const counts = new Map<number, number>();
  for (const list of lists) for (const feature of list) counts.set(feature, (counts.get(feature) ?? 0) + 1);
  const features = [...counts].filter(([, count]) => count >= least).map(([feature]) => feature);
  return new FeatureTable(features, Float32Array.from({ length: features.length * width }, start));
}

function learnChoice(model: CompletionModel, example: Example, hidden: Learner, output: Learner, random: Random): void {
  const { options, right, weight } = example;
  const parts = example.parts.map((part) => (part.length > 1 ? part.filter(() => !random.chance(DROPOUT)) : part));
  const chances = model.weigh({ parts, options });
  const mass = right.reduce((sum, option) => sum + chances[option]!, 1e-12);
  const partSlopes = new Float32Array(parts.length * WIDTH);
  const outputSlopes = new Float32Array(WIDTH);
  options.forEach((option, o) => {
    const error = weight * (chances[o]! - (right.includes(o) ? chances[o]! / mass : 0));
    for (let i = 0; i < WIDTH; i++) {
      const activation = model.activations[o * WIDTH + i]!;
      if (activation <= 0) continue;
      outputSlopes[i]! += error * activation;
      for (const part of option) partSlopes[part * WIDTH + i]! += error * model.output[i]!;
    }
  });
  output.step(0, outputSlopes, 0, WIDTH);
  parts.forEach((part, p) => {
    for (const feature of part) {
      const row = model.hidden.rows.get(feature);
      if (row !== undefined) hidden.step(row, partSlopes, p * WIDTH, WIDTH);
    }
  });
}

function learnPreposition(model: CompletionModel, { features, right }: PrepositionExample, learner: Learner): void {
  const slopes = model.weighPrepositions(features);
  slopes[right]! -= 1;
  for (const feature of features) {
    const row = model.prepositions.rows.get(feature);
    if (row !== undefined) learner.step(row, slopes, 0, slopes.length);
  }
}

/** Maximises the probability of the options that agree with each rewrite. */
export function fit({ choices, prepositions }: Examples, random: Random): CompletionModel {
  const model = new CompletionModel(
    tableOf(
      choices.flatMap(({ parts }) => parts),
      LEAST_COUNT,
      WIDTH,
      () => (random.next() - 0.5) * 0.06,
    ),
    Float32Array.from({ length: WIDTH }, (_, i) => (i % 2 ? 0.5 : -0.5)),
    tableOf(
      prepositions.map(({ features }) => features),
      LEAST_PREPOSITION_COUNT,
      PREPOSITIONS.length,
      () => 0,
    ),
  );
  const hidden = new Learner(model.hidden.weights, RATE);
  const output = new Learner(model.output, RATE);
  const linear = new Learner(model.prepositions.weights, 2 * RATE);
  // The mean of the later weights hangs less on the order of the last few examples than the final ones do.
  const tables = [model.hidden.weights, model.output];
  const sums = tables.map(({ length }) => new Float64Array(length));
  let snapshots = 0;
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    random.shuffle(choices).forEach((example, i) => {
      learnChoice(model, example, hidden, output, random);
      if (epoch < EPOCHS / 2 || i % SNAPSHOT_INTERVAL !== 0) return;
      snapshots++;
      for (const [t, table] of tables.entries()) for (let w = 0; w < table.length; w++) sums[t]![w]! += table[w]!;
    });
    for (const example of random.shuffle(prepositions)) learnPreposition(model, example, linear);
  }
  for (const [t, table] of tables.entries()) table.set(sums[t]!.map((sum) => sum / snapshots));
  return model;
}
