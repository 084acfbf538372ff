import { readFileSync } from 'node:fs';
import { Random } from '../training/random.js';
import { generate } from '../training/ranker/dialogues/generate.js';

export interface Turn {
  readonly speaker: string;
  readonly text: string;
}

/** Conversations, each a list of turns. */
export type Corpus = readonly (readonly Turn[])[];

const MATERIAL = {
  women: 'Anna Maria Priya Chloe Fatima Ingrid Rosa Mei Helen Zoe'.split(' '),
  men: 'Omar David Kenji Lucas Peter Ivan Samuel Tariq Hugo Felix'.split(' '),
  topics: 'glacier enzyme tariff turbine vaccine sonnet reef alloy algorithm compost pension orbit'.split(' '),
  followUps: ['Who studies {topic.them}?', 'What do experts say about {topic.them}?'],
  asides: ['What are the alternatives?', 'Any recent findings?'],
  prose: [
    'The details vary from one region to another.',
    'Most guides recommend starting with a small amount.',
    'Early studies found little effect, but they were small.',
    'The price depends on the season and on the supplier.',
  ],
};

export function wordsIn(turns: readonly Turn[]): number {
  return turns.reduce((sum, { text }) => sum + (text.match(/\S+/g)?.length ?? 0), 0);
}

/** Files with one `{"turns": [{"speaker", "text"}]}` a line or, with no files, generated dialogue. */
export function loadCorpus(files: readonly string[]): Corpus {
  const random = new Random(7);
  const documents: { turns: readonly Turn[] }[] =
    files.length > 0
      ? files.flatMap((file) =>
          readFileSync(file, 'utf8')
            .trim()
            .split('\n')
            .map((line) => JSON.parse(line)),
        )
      : (['errands', 'services', 'enquiries'] as const).flatMap((genre) => generate(genre, 1400, MATERIAL, random));
  return random.shuffle(documents).map(({ turns }) => turns.map(({ speaker, text }) => ({ speaker, text })));
}

/** Conversations that hold at least so many words. A small corpus is gone through again. */
export function take(corpus: Corpus, words: number): Corpus {
  const taken: Corpus[number][] = [];
  for (let left = words; left > 0; left -= wordsIn(taken.at(-1)!)) taken.push(corpus[taken.length % corpus.length]!);
  return taken;
}

export function toJsonLines(corpus: Corpus): string {
  return corpus
    .flatMap((turns, id) => turns.map((turn) => `${JSON.stringify({ conversation: `c${id}`, ...turn })}\n`))
    .join('');
}
