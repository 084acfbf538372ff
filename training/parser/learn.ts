import { Labeller } from '../../packages/english/src/syntax/labeller.js';
import { Tagger, type TagSet } from '../../packages/english/src/syntax/tagger.js';
import type { Words } from '../../packages/english/src/syntax/words.js';
import type { Random } from '../random.js';
import { Perceptron } from './perceptron.js';
import { SETTINGS } from './settings.js';
import { TrainingBeam } from './training-beam.js';

/** A training tree in the models' own terms. */
export interface Example {
  readonly words: Words;
  readonly fold: number;
  readonly tags: readonly number[];
  readonly heads: Int32Array;
  readonly relations: readonly number[];
  /** The nearest tree without crossing arcs, and the transitions that build it. */
  readonly projective: Int32Array;
  readonly actions: Uint8Array;
}

function* epochs(examples: readonly Example[], perceptron: Perceptron, random: Random): Generator<Example> {
  for (let epoch = 0; epoch < perceptron.settings.passes; epoch++) yield* random.shuffle([...examples]);
}

/** Trains the tagger on its own earlier guesses, as it will run. */
export function learnTags(examples: readonly Example[], tagSet: TagSet, random: Random): Int8Array<ArrayBuffer> {
  const perceptron = new Perceptron(SETTINGS.tagger, random);
  const tagger = new Tagger(tagSet, perceptron.classifier, 0);
  for (const { words, tags } of epochs(examples, perceptron, random)) {
    tagger.tag(words, (hashes, candidates, i) => perceptron.teach(hashes, candidates, tags[i]!));
  }
  return perceptron.average();
}

/** Trains the labeller on the right trees. */
export function learnRelations(
  examples: readonly Example[],
  possible: number[][],
  random: Random,
): Int8Array<ArrayBuffer> {
  const perceptron = new Perceptron(SETTINGS.labeller, random);
  const labeller = new Labeller(possible, perceptron.classifier);
  for (const { words, heads, relations } of epochs(examples, perceptron, random)) {
    labeller.label(words, heads, (hashes, candidates, i) => perceptron.teach(hashes, candidates, relations[i]!));
  }
  return perceptron.average();
}

/** Trains the transitions on whole paths. */
export function learnTransitions(examples: readonly Example[], random: Random): Int8Array<ArrayBuffer> {
  const perceptron = new Perceptron(SETTINGS.transitions, random);
  const beam = new TrainingBeam(perceptron, SETTINGS.transitions.width, SETTINGS.transitions.reach);
  for (const example of epochs(examples, perceptron, random)) beam.learn(example);
  return perceptron.average();
}
