import type { Random } from '../random.js';
import { typeCarelessly } from './augment.js';
import { readCorpus } from './corpus.js';
import type { Material } from './fit.js';
import { readKinds } from './lexicon.js';
import { SETTINGS } from './settings.js';

/** Reads the data folder and adds the variants. */
export function gatherMaterial(folder: string, random: Random): Material {
  const attested = readCorpus(folder, random);
  const derived = attested
    .filter(() => random.chance(SETTINGS.carelessShare))
    .map((tree) => typeCarelessly(tree, random));
  return { attested, derived, kinds: readKinds(folder) };
}
