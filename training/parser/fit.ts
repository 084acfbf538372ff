import type { PackedWeights } from 'anaphor/english';
import { Classifier } from '../../packages/english/src/syntax/classifier.js';
import { lowerCase } from '../../packages/english/src/syntax/draft-token.js';
import { CORE_RELATIONS, relationContext } from '../../packages/english/src/syntax/labeller.js';
import type { ParserMeta } from '../../packages/english/src/syntax/model.js';
import { Tagger, type TagSet } from '../../packages/english/src/syntax/tagger.js';
import { CELL, Words } from '../../packages/english/src/syntax/words.js';
import { packWeights } from '../pack-weights.js';
import type { Random } from '../random.js';
import { FOLDS, type Tree, tally } from './corpus.js';
import { type Example, learnRelations, learnTags, learnTransitions } from './learn.js';
import { buildLexicon, intern } from './lexicon.js';
import { actionsFor, projectivise } from './oracle.js';
import { SETTINGS } from './settings.js';

/** What the parser learns from. */
export interface Material {
  /** The trees whose words go into the lexicon. */
  readonly attested: readonly Tree[];
  /** Variants and invented trees, whose counts would mislead it. */
  readonly derived: readonly Tree[];
  readonly kinds: Map<string, number>;
}

/** The labels that are not flukes among those seen, the commonest first. */
function usual(seen: readonly number[], share: number): number[] {
  const ranked = [...tally(seen)].sort((a, b) => b[1] - a[1]);
  return ranked.filter(([, count]) => count >= share * seen.length).map(([label]) => label);
}

/** The tags that each class of word takes. A class with few examples borrows from those with its commonest tag. */
function possibleTags(examples: readonly Example[], classes: readonly string[], tags: string[]): number[][] {
  const seen: number[][] = [[], ...classes.map(() => [])];
  for (const example of examples) {
    for (const [i, tag] of example.tags.entries()) seen[example.words.get(i, CELL.class)]!.push(tag);
  }
  const tagsOf = (wordClass: number): string[] => classes[wordClass - 1]?.split('|').slice(1) ?? [];
  const borrowed = tags.map((tag) =>
    usual(
      seen.flatMap((found, wordClass) => (tagsOf(wordClass)[0] === tag && found.length < 3000 ? found : [])),
      0.005,
    ),
  );
  return seen.map((found, wordClass) => {
    const own = tagsOf(wordClass).map((tag) => tags.indexOf(tag));
    return [...new Set([...own, ...usual(found, 0.002), ...(found.length < 300 ? (borrowed[own[0]!] ?? []) : [])])];
  });
}

function possibleRelations(examples: readonly Example[], tagCount: number, fallback: number): number[][] {
  const seen = Array.from({ length: 8 * tagCount }, (): number[] => []);
  for (const { words, heads, relations } of examples) {
    for (const [i, head] of heads.entries()) {
      if (head >= 0 && relations[i]) seen[relationContext(words, i, head)]!.push(relations[i]);
    }
  }
  return seen.map((found) => (found.length > 0 ? usual(found, 0.002) : [fallback]));
}

/** Tags each fold with a tagger that has not seen it, so that the parser learns what mistakes to expect. */
function jackknife(examples: readonly Example[], tagSet: TagSet, doubt: number, random: Random): void {
  const taggers = Array.from({ length: FOLDS }, (_, fold) => {
    const others = examples.filter((example) => example.fold !== fold);
    return new Tagger(tagSet, new Classifier(learnTags(others, tagSet, random)), doubt);
  });
  for (const { words, fold } of examples) taggers[fold]!.tag(words);
}

/** The weights that are not zero, as `expandTable` reads them. */
function compactTable(weights: Int8Array): Int16Array<ArrayBuffer> {
  const entries: number[] = [];
  let previous = 0;
  for (let at = 0; at < weights.length; at++) {
    if (weights[at] === 0 && at - previous < 255) continue;
    entries.push((weights[at]! << 8) | (at - previous));
    previous = at;
  }
  return Int16Array.from(entries);
}

/** Trains the whole parser. */
export function fitParser(
  { attested, derived, kinds }: Material,
  random: Random,
  report: (stage: string) => void,
): PackedWeights<ParserMeta> {
  const classes = [''];
  const tags = ['X XX'];
  const relations = ['root', ...CORE_RELATIONS, 'dep'];
  const lexicon = buildLexicon(attested, kinds, classes);
  const lexicons = Array.from({ length: FOLDS }, (_, fold) =>
    buildLexicon(
      attested.filter((tree) => tree.fold !== fold),
      kinds,
      classes,
    ),
  );
  const examples = [...attested, ...derived].map(({ words: gold, fold }): Example => {
    const words = new Words(gold.length);
    words.load(
      gold.map(({ text }) => ({ text, lower: lowerCase(text) })),
      lexicons[fold]!,
    );
    const heads = Int32Array.from(gold, (word) => word.head);
    const projective = projectivise(heads);
    return {
      words,
      fold,
      heads,
      tags: gold.map((word) => intern(tags, word.tag)),
      relations: gold.map((word) => intern(relations, word.relation)),
      projective,
      actions: actionsFor(projective),
    };
  });
  const tagSet: TagSet = {
    tags: tags.map((tag) => tag.split(' ') as [string, string]),
    tagsByClass: possibleTags(examples, classes, tags),
  };
  const doubt = SETTINGS.tagger.doubt * SETTINGS.tagger.scale;
  report(`tagger, on ${examples.length} sentences`);
  const tagger = learnTags(examples, tagSet, random);
  jackknife(examples, tagSet, doubt, random);
  report('transitions');
  const transitions = learnTransitions(examples, random);
  report('labeller');
  const relationsByContext = possibleRelations(examples, tags.length, relations.indexOf('dep'));
  const labeller = learnRelations(examples, relationsByContext, random);
  const { width, reach } = SETTINGS.search;
  const bits = {
    tagger: SETTINGS.tagger.bits,
    transitions: SETTINGS.transitions.bits,
    labeller: SETTINGS.labeller.bits,
  };
  const meta = {
    ...tagSet,
    bits,
    relations,
    relationsByContext,
    doubt,
    width,
    reach: reach * SETTINGS.transitions.scale,
  };
  return packWeights('parser', meta, {
    lexicon,
    tagger: compactTable(tagger),
    transitions: compactTable(transitions),
    labeller: compactTable(labeller),
  });
}
