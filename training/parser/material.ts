import { readTable } from '../lexicon/sources.js';
import type { Random } from '../random.js';
import { typeCarelessly } from './augment.js';
import { FOLDS, readCorpus, type Tree } from './corpus.js';
import type { Material } from './fit.js';
import { TreeGenerator } from './generate.js';
import { readKinds } from './lexicon.js';
import { collectPhrases, type Phrase } from './phrases.js';
import { SETTINGS } from './settings.js';

/** Names and nouns that the treebanks mostly lack, so that the models meet unknown words in every position. */
function readStrangers(folder: string): [string, Phrase[]][] {
  const alone = (rows: string[][], tag: string): Phrase[] =>
    rows.map(([text = '']) => [{ text, tag, head: -1, relation: 'root' }]);
  const names = readTable(folder, 'ssa-first-names');
  const common = names.filter(([, male, female]) => Number(male) + Number(female) > 20_000);
  const nouns = readTable(folder, 'wordnet-noun-classes');
  const things = nouns.filter((row) => /^[a-z]{3,10}(?<!s),(?:artifact|food|animal|state)/.test(row.join()));
  return [
    ['FIRST', alone(common, 'PROPN NNP')],
    ['SURNAME', alone([...names, ...nouns.filter(([noun = '']) => /^[A-Z][a-z]+$/.test(noun))], 'PROPN NNP')],
    ['THING', alone(things, 'NOUN NN')],
  ];
}

/** Invents chat sentences, each from the phrases of one fold. */
function inventTrees(folder: string, corpus: readonly Tree[], random: Random): Tree[] {
  const strangers = readStrangers(folder);
  const generators = Array.from({ length: FOLDS }, (_, fold) => {
    const phrases = collectPhrases(corpus.filter((tree) => tree.fold === fold && tree.isEdited));
    return new TreeGenerator(new Map([...phrases, ...strangers]), random);
  });
  return Array.from({ length: SETTINGS.invented }, (_, i) => ({
    words: generators[i % FOLDS]!.sentence(),
    fold: i % FOLDS,
  }));
}

/** Reads the data folder, and adds invented chat and carelessly typed variants. */
export function gatherMaterial(folder: string, random: Random): Material {
  const corpus = readCorpus(folder, random);
  const invented = inventTrees(folder, corpus, random).map((tree) =>
    random.chance(0.45) ? typeCarelessly(tree, random) : tree,
  );
  const careless = corpus
    .filter(() => random.chance(SETTINGS.carelessShare))
    .map((tree) => typeCarelessly(tree, random));
  // A few invented trees reach the lexicon, to tell it that "text" and "book" are verbs too.
  const attested = [...corpus, ...invented.splice(0, invented.length / 8)];
  return { attested, derived: [...careless, ...invented], kinds: readKinds(folder) };
}
