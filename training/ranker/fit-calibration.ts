import { confidence } from '../../packages/engine/src/auto/confidence.js';
import type { Random } from '../random.js';
import type { Corpus } from './corpora.js';
import { type Example, UNCALIBRATED } from './rollout.js';

const PASSES = 40;
const RATE = 0.004;
/** Generated text is too easy, and a rewrite shows a referent only where we found it, so both flatter the ranker. */
const WEIGHT_OF_FLATTERING = 0.1;

function isRewritten({ documents: [first] }: Corpus): boolean {
  return !first!.pronouns && !first!.pairs;
}

/** Fits `confidence` to how often the policy's entities were right, on documents that it was not trained on. */
export function fitCalibration(examples: readonly Example[], random: Random): number[] {
  const answers = examples.filter(({ winner, verdicts }) => winner < verdicts.length - 1 && verdicts[winner] !== null);
  const weights = UNCALIBRATED.slice(0, answers[0]!.inputs.length);
  for (let pass = 0; pass < PASSES; pass++) {
    const rate = RATE * (1 - pass / PASSES) ** 2;
    for (const { inputs, verdicts, winner, corpus } of random.shuffle(answers)) {
      const error =
        (confidence(weights, inputs) - Number(verdicts[winner])) *
        (corpus.natural && !isRewritten(corpus) ? 1 : WEIGHT_OF_FLATTERING);
      inputs.forEach((input, i) => {
        weights[i]! -= rate * error * input;
      });
    }
  }
  return weights.map((weight) => Number(weight.toFixed(4)));
}
