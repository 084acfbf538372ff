import { confidence } from '../../packages/engine/src/auto/confidence.js';
import type { Random } from '../random.js';
import type { Corpus } from './corpora.js';
import { type Example, UNCALIBRATED } from './rollout.js';

const PASSES = 40;
const RATE = 0.004;
const SHARE_OF_FLATTERING = 0.2;

/** Generated text is too easy, and a rewrite shows a referent only where we found it. Both flatter, so count less. */
export function calibrationSample(corpora: readonly Corpus[]): Corpus[] {
  return corpora.map((corpus) => {
    const { natural, documents } = corpus;
    const flatters = !natural || (!documents[0]!.pronouns && !documents[0]!.pairs);
    return flatters ? { ...corpus, documents: documents.slice(0, documents.length * SHARE_OF_FLATTERING) } : corpus;
  });
}

/** Fits `confidence` to how often the policy's entities were right, on documents that it was not trained on. */
export function fitCalibration(examples: readonly Example[], random: Random): number[] {
  const answers = examples.filter(({ winner, verdicts }) => winner < verdicts.length - 1 && verdicts[winner] !== null);
  const weights = UNCALIBRATED.slice(0, answers[0]!.inputs.length);
  for (let pass = 0; pass < PASSES; pass++) {
    const rate = RATE * (1 - pass / PASSES) ** 2;
    for (const { inputs, verdicts, winner } of random.shuffle(answers)) {
      const error = confidence(weights, inputs) - Number(verdicts[winner]);
      inputs.forEach((input, i) => {
        weights[i]! -= rate * error * input;
      });
    }
  }
  return weights;
}
