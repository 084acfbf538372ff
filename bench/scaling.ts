import { resolvers } from 'anaphor';
import { type Corpus, take, toJsonLines } from './corpus.js';
import { CLI, row, scratch, timeProcess } from './measure.js';

const USUAL_WORDS = 20_000;

const quote = (cell: string): string => `"${cell.replaceAll('"', '""')}"`;
const asMessages = (corpus: Corpus): unknown[] =>
  corpus.map((turns) => ({ messages: turns.map(({ speaker, text }) => ({ role: speaker, content: text })) }));
const asShareGpt = (corpus: Corpus): unknown[] =>
  corpus.map((turns) => ({
    conversations: turns.map(({ speaker, text }) => ({ from: speaker === 'user' ? 'human' : 'gpt', value: text })),
  }));

const WRITERS: Record<string, (corpus: Corpus) => string> = {
  'turns.jsonl': toJsonLines,
  'messages.json': (corpus) => JSON.stringify(asMessages(corpus)),
  'sharegpt.json': (corpus) => JSON.stringify(asShareGpt(corpus)),
  'table.csv': (corpus) =>
    `speaker,text\n${corpus
      .flat()
      .map(({ speaker, text }) => `${speaker},${quote(text)}\n`)
      .join('')}`,
  'transcript.txt': (corpus) =>
    corpus
      .flat()
      .map(({ speaker, text }) => `${speaker}: ${text.replace(/\s+/g, ' ')}\n`)
      .join(''),
};

/** Each resolver, reader and command at a usual size and at ten times that. A ratio above 10 would be a fault. */
export function scaling(corpus: Corpus): void {
  const compare = (what: string, file: string, ...command: string[]): void => {
    const [usual, tenfold] = [1, 10].map((times) =>
      timeProcess(CLI, ...command, scratch(file, WRITERS[file]!(take(corpus, times * USUAL_WORDS)))),
    );
    row(what, `${usual!.toFixed(2)} s, and ${tenfold!.toFixed(2)} s at ten times the size`);
  };
  for (const name of Object.keys(resolvers))
    compare(`--resolver ${name}`, 'turns.jsonl', 'resolve', '--json', '--resolver', name);
  for (const file of Object.keys(WRITERS).slice(1)) compare(`reading ${file}`, file, 'resolve', '--json');
  compare('resolve --state --explain', 'turns.jsonl', 'resolve', '--state', '--explain');
  compare('parse', 'turns.jsonl', 'parse');
  compare('inspect', 'turns.jsonl', 'inspect', '-o', scratch('page.html'));
}
