import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTreebank } from '../treebank.js';

// Times the built package in processor time, which a busy machine disturbs less than the clock.
const folder = process.argv[2];
if (!folder) {
  console.error('Usage: npm run build && npx tsx training/parser/measure.ts DATA_FOLDER');
  process.exit(2);
}

function milliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const built = new URL('../../dist/english/src/syntax/parse.js', import.meta.url);
const { parse }: typeof import('anaphor/english') = await import(built.href);

function wordsPerSecond(texts: readonly string[]): number {
  let best = 0;
  for (let round = 0; round < 8; round++) {
    const start = milliseconds();
    let words = 0;
    for (const text of texts) for (const sentence of parse(text)) words += sentence.tokens.length;
    best = Math.max(best, (1000 * words) / (milliseconds() - start));
  }
  return Math.round(best / 1000) * 1000;
}

const turns = readFileSync(join(folder, 'dev/canard.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .flatMap((line) => (JSON.parse(line) as { turns: { text: string }[] }).turns.map((turn) => turn.text));
const prose = readTreebank(folder, 'dev', 'ewt').map(({ comments }) =>
  comments.find((comment) => comment.startsWith('text = '))!.slice('text = '.length),
);
console.log(`chat turns under 100 characters: ${wordsPerSecond(turns.filter((turn) => turn.length < 100))} words/s`);
console.log(`EWT sentences: ${wordsPerSecond(prose)} words/s`);
