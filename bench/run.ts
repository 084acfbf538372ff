// npm run bench -- [--only PART,PART] [CORPUS.jsonl...]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { type Corpus, loadCorpus, wordsIn } from './corpus.js';
import { latency } from './latency.js';
import { whole } from './measure.js';
import { memory } from './memory.js';
import { processes } from './processes.js';
import { scaling } from './scaling.js';
import { stores } from './stores.js';

const PARTS = new Map<string, (corpus: Corpus) => unknown>(
  Object.entries({ processes, latency, memory, stores, scaling }),
);

const { values, positionals } = parseArgs({ allowPositionals: true, options: { only: { type: 'string' } } });
const corpus = loadCorpus(positionals);
const turns = corpus.flat();
console.log(
  `${cpus()[0]?.model}, Node ${process.version}: ${whole(turns.length)} turns, ${whole(wordsIn(turns))} words`,
);
for (const name of values.only?.split(',') ?? PARTS.keys()) {
  const part = PARTS.get(name);
  if (!part) throw new Error(`There is no part "${name}". Choose from: ${[...PARTS.keys()].join(', ')}.`);
  console.log(`\n${name}`);
  await part(corpus);
}
