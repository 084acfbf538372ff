import { readTable } from '../lexicon/sources.js';
import type { Material } from './dialogues/cast.js';
import type { Document } from './document.js';
import { replacementOf } from './rewrite-gold.js';

const THING_CLASSES = /^(artifact|substance|state|cognition|process|phenomenon|food|plant|body|act):/;

/** Questions whose rewrite names what one pronoun meant, and questions whose rewrite only adds to them. */
function borrowQuestions(documents: readonly Document[]): Pick<Material, 'followUps' | 'asides'> {
  const followUps: string[] = [];
  const asides: string[] = [];
  for (const { text, rewrite } of documents.flatMap(({ turns }) => turns)) {
    if (!rewrite || rewrite === text || !/^[\w ,']{12,70}\??$/.test(text)) continue;
    const [pronoun, another] = text.matchAll(/\b(?:it|its|they|them|their|s?he|hi[ms]|her|th(?:is|at|ese|ose))\b/gi);
    if (!pronoun && !/.[A-Z]/.test(text)) asides.push(text);
    if (!pronoun || another || !/^its?$/i.test(pronoun[0]) || !replacementOf(text, rewrite, pronoun.index)) continue;
    const isSubject = /(?:^|\b(?:is|was|did|does|has|can|will) )$/i.test(text.slice(0, pronoun.index));
    const form = pronoun[0].length === 3 ? 'its' : isSubject ? 'it' : 'them';
    followUps.push(`${text.slice(0, pronoun.index)}{topic.${form}}${text.slice(pronoun.index + pronoun[0].length)}`);
  }
  return { followUps, asides };
}

/** Draws on the lexicons, on `texts` for prose and on `dialogues` for questions. */
export function gatherMaterial(data: string, texts: readonly Document[], dialogues: readonly Document[]): Material {
  const names = readTable(data, 'ssa-first-names').map(([name, male, female]) => ({
    name: name!,
    male: Number(male),
    female: Number(female),
  }));
  const commonest = (sex: 'male' | 'female'): string[] =>
    names
      .toSorted((a, b) => b[sex] - a[sex])
      .slice(0, 1500)
      .map(({ name }) => name);
  const inUse = new Set(
    readTable(data, 'bergsma-lin')
      .filter((row) => Number(row[3]) > 60)
      .map(([phrase]) => phrase),
  );
  const topics = readTable(data, 'wordnet-noun-classes')
    .filter(
      ([noun, classes]) =>
        /^[a-z]{4,}[^s]$/.test(noun!) &&
        inUse.has(noun) &&
        THING_CLASSES.test(classes!) &&
        !classes!.includes('person'),
    )
    .map(([noun]) => noun!);
  const prose = texts
    .flatMap(({ turns }) => turns.filter(({ speaker }) => speaker === 'author' || speaker === 'assistant'))
    .flatMap(({ text }) => text.split(/(?<=[a-z]{2}\.) (?=[A-Z])/))
    .filter(
      (sentence) => /^[A-Z][\w ,'-]{25,160}\.$/.test(sentence) && !/\b(I|we|he|she|his|her|him|my)\b/i.test(sentence),
    );
  return { women: commonest('female'), men: commonest('male'), topics, prose, ...borrowQuestions(dialogues) };
}
