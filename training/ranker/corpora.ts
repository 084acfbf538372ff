import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Random } from '../random.js';
import { readTreebank } from '../treebank.js';
import { type Genre, generate } from './dialogues/generate.js';
import type { Document } from './document.js';
import { gatherMaterial } from './material.js';

/** Documents of one kind, and how much each of their pronouns counts. */
export interface Corpus {
  readonly name: string;
  readonly weight: number;
  /** Whether people labelled it. Probabilities are calibrated mostly on such text. */
  readonly natural: boolean;
  readonly documents: readonly Document[];
}

export function readSuite(path: string): Document[] {
  return readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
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
  const [gum, qrecc, questions] = [suite('gum'), suite('qrecc'), suite('canard')];
  const material = gatherMaterial(data, [...gum, ...qrecc], [...qrecc, ...questions]);
  const typed = (documents: Document[], share: number): Document[] =>
    documents.map((each) => (random.chance(share) ? careless(each) : each));
  const canard = questions.map((each) => (random.chance(0.4) ? answered(each, material.prose, random) : each));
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
    natural('gum', 2.2, gum),
    natural('litbank', 0.8, suite('litbank')),
    natural('gap', 3, suite('gap')),
    natural('vispro', 2.5, typed(suite('vispro'), 0.1)),
    natural('canard', 0.2, typed(canard, 0.15)),
    natural('qrecc', 1.5, typed(qrecc, 0.15)),
    natural('gecor', 1, suite('gecor')),
    generated('errands', 0.3, 2500),
    generated('services', 0.3, 1500),
    generated('enquiries', 0.25, 1200),
    generated('searches', 0.25, 1400),
    generated('statements', 0.5, 1500),
  ];
}

const SENTENCES_A_DOCUMENT = 20;

/** The natural corpora and the other treebanks, as documents of plain text. */
export function plainText(data: string, corpora: readonly Corpus[]): string[][] {
  const documents = corpora
    .filter(({ natural }) => natural)
    .flatMap((corpus) => corpus.documents.map(({ turns }) => turns.map(({ text }) => text)));
  const sentences = ['ewt', 'pud', 'eslspok', 'childes', 'atis']
    .flatMap((name) => readTreebank(data, 'train', name))
    .flatMap(({ comments }) =>
      comments.filter((comment) => comment.startsWith('text = ')).map((comment) => comment.slice('text = '.length)),
    );
  for (let at = 0; at < sentences.length; at += SENTENCES_A_DOCUMENT)
    documents.push(sentences.slice(at, at + SENTENCES_A_DOCUMENT));
  return documents;
}
