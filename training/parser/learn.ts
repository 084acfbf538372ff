import { Beam } from '../../packages/english/src/syntax/beam.js';
import { Labeller } from '../../packages/english/src/syntax/labeller.js';
import { Tagger, type TagSet } from '../../packages/english/src/syntax/tagger.js';
import type { Words } from '../../packages/english/src/syntax/words.js';
import type { Random } from '../random.js';
import { Perceptron } from './perceptron.js';
import { SETTINGS } from './settings.js';

/** A training tree in the models' own terms. */
export interface Example {
  readonly words: Words;
  readonly fold: number;
  readonly tags: readonly number[];
  readonly heads: Int32Array;
  readonly relations: readonly number[];
  readonly actions: Uint8Array;
}

function* epochs(examples: readonly Example[], count: number, random: Random): Generator<Example> {
  for (let epoch = 0; epoch < count; epoch++) yield* random.shuffle([...examples]);
}

/** Trains the tagger on its own earlier guesses, as it will run. */
export function learnTags(examples: readonly Example[], tagSet: TagSet, random: Random): Int8Array<ArrayBuffer> {
  const { bits, passes, margin, scale } = SETTINGS.tagger;
  const perceptron = new Perceptron(bits);
  const tagger = new Tagger(tagSet, perceptron.classifier, 0);
  for (const { words, tags } of epochs(examples, passes, random)) {
    tagger.tag(words, (hashes, candidates, i) => perceptron.teach(hashes, candidates, tags[i]!, margin));
  }
  return perceptron.average(scale);
}

/** Trains the labeller on the right trees. */
export function learnRelations(
  examples: readonly Example[],
  possible: number[][],
  random: Random,
): Int8Array<ArrayBuffer> {
  const { bits, passes, margin, scale } = SETTINGS.labeller;
  const perceptron = new Perceptron(bits);
  const labeller = new Labeller(possible, perceptron.classifier);
  for (const { words, heads, relations } of epochs(examples, passes, random)) {
    labeller.label(words, heads, (hashes, candidates, i) =>
      perceptron.teach(hashes, candidates, relations[i]!, margin),
    );
  }
  return perceptron.average(scale);
}

/** The right and the best state at the step where the best is furthest ahead, if it ever is. */
function worstViolation(beam: Beam, { words, actions }: Example): [right: number, best: number] | undefined {
  const { margin } = SETTINGS.transitions;
  const { transitions, states, scores } = beam;
  let worst: [number, number] | undefined;
  let worstGap = 0;
  let right = 0;
  let rightScore = 0;
  let isInBeam = true;
  beam.start(words);
  for (const action of actions) {
    beam.advance(right, action, margin);
    let at: number = isInBeam ? beam.size - 1 : -1;
    while (at >= 0 && (transitions.previous(states[at]!) !== right || transitions.action(states[at]!) !== action)) at--;
    isInBeam = at >= 0;
    if (isInBeam) {
      right = states[at]!;
      rightScore = scores[at]!;
    } else {
      beam.rate(right);
      rightScore += beam.ratings[action]! - margin;
      right = transitions.apply(right, action);
    }
    if (at !== 0 && scores[0]! - rightScore >= worstGap) {
      worstGap = scores[0]! - rightScore;
      worst = [right, states[0]!];
    }
  }
  return worst;
}

/** Trains the transitions on whole paths, with max-violation updates (Huang, Fayong and Guo 2012). */
export function learnTransitions(examples: readonly Example[], random: Random): Int8Array<ArrayBuffer> {
  const { bits, passes, width, reach, scale } = SETTINGS.transitions;
  const perceptron = new Perceptron(bits);
  const beam = new Beam(perceptron.classifier, width, reach);
  const { transitions } = beam;
  const stepBack = (state: number, change: number): number => {
    const previous = transitions.previous(state);
    perceptron.update(transitions.describe(previous), transitions.action(state), change);
    return previous;
  };
  for (const example of epochs(examples, passes, random)) {
    let [right, best] = worstViolation(beam, example) ?? [0, 0];
    while (right !== best) {
      right = stepBack(right, 1);
      best = stepBack(best, -1);
    }
    perceptron.tick();
  }
  return perceptron.average(scale);
}
