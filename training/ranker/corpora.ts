import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Random } from '../random.js';
import type { Material } from './dialogues/cast.js';
import { type Genre, generate } from './dialogues/generate.js';
import type { Document } from './document.js';

/** Documents of one kind, and how much each of their pronouns counts. */
export interface Corpus {
  readonly name: string;
  readonly weight: number;
  /** Whether people labelled it. Probabilities are calibrated mostly on such text. */
  readonly natural: boolean;
  readonly documents: readonly Document[];
}

const THING_CLASSES = /^(artifact|substance|state|cognition|process|phenomenon|food|plant|body|act):/;

export function readSuite(path: string): Document[] {
  return readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

function readTable(data: string, name: string): string[][] {
  const text = String(gunzipSync(readFileSync(join(data, 'lexicon', `${name}.tsv.gz`))));
  return text
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t'));
}

function gatherMaterial(data: string, texts: readonly Document[]): Material {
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
  return { women: commonest('female'), men: commonest('male'), topics, prose };
}

/** As people type in a hurry. Offsets stay as they are. */
function careless(document: Document): Document {
  const turns = document.turns.map((turn) => ({
    ...turn,
    text: turn.text.replace(/[A-Z]/g, (letter) => letter.toLowerCase()).replace(/[.?]$/, ''),
  }));
  return { ...document, turns };
}

/** Puts an unrelated answer after each question of a corpus that has none, so that the topic must outlast it. */
function answered(document: Document, prose: readonly string[], random: Random): Document {
  const answer = (): string => Array.from({ length: 1 + random.below(2) }, () => random.pick(prose)).join(' ');
  return { turns: document.turns.flatMap((turn) => [turn, { speaker: 'assistant', text: answer() }]) };
}

/** All that the ranker is trained on. */
export function loadCorpora(data: string, random: Random): Corpus[] {
  const suite = (name: string): Document[] => readSuite(join(data, 'train', `${name}.jsonl`));
  const [gum, qrecc] = [suite('gum'), suite('qrecc')];
  const material = gatherMaterial(data, [...gum, ...qrecc]);
  const typed = (documents: Document[], share: number): Document[] =>
    documents.map((each) => (random.chance(share) ? careless(each) : each));
  const canard = suite('canard').map((each) => (random.chance(0.4) ? answered(each, material.prose, random) : each));
  const natural = (name: string, weight: number, documents: Document[]): Corpus => ({
    name,
    weight,
    natural: true,
    documents,
  });
  const generated = (genre: Genre, weight: number, count: number): Corpus => ({
    name: genre,
    weight,
    natural: false,
    documents: typed(generate(genre, count, material, random), 0.3),
  });
  return [
    natural('gum', 1.5, gum),
    natural('litbank', 0.8, suite('litbank')),
    natural('gap', 2, suite('gap')),
    natural('vispro', 1.5, typed(suite('vispro'), 0.1)),
    natural('canard', 0.4, typed(canard, 0.15)),
    natural('qrecc', 1.5, typed(qrecc, 0.15)),
    natural('gecor', 1, suite('gecor')),
    generated('errands', 0.5, 2500),
    generated('services', 0.5, 1500),
    generated('enquiries', 0.5, 1200),
    generated('searches', 0.5, 1200),
    generated('statements', 0.5, 1500),
  ];
}
