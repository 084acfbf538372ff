import { fileURLToPath } from 'node:url';
import { type Corpus, take, toJsonLines, wordsIn } from './corpus.js';
import { CLI, medianOf, row, scratch, timeProcess, whole } from './measure.js';

const PEER = fileURLToPath(new URL('compromise.js', import.meta.url));
const FIRST_TURN = [[{ speaker: 'user', text: 'I bought a canoe, and it leaks.' }]];

/** Whole processes, from raw text to output, beside compromise. */
export function processes(corpus: Corpus): void {
  const conversations = take(corpus, 400_000);
  const turns = conversations.flat();
  const input = scratch('turns.jsonl', toJsonLines(conversations));
  const first = scratch('first.jsonl', toJsonLines(FIRST_TURN));

  const [ourStart, peerStart] = [[CLI, 'resolve', '--json'], [PEER]].map((command) =>
    medianOf(9, () => timeProcess(...command, first)),
  );
  row('start to first answer', `${whole(1000 * ourStart!)} ms, ${(ourStart! / peerStart!).toFixed(2)} of compromise's`);

  // A quarter of the words is plenty at compromise's pace.
  const sample = take(corpus, 100_000);
  const peer = wordsIn(sample.flat()) / timeProcess(PEER, scratch('sample.jsonl', toJsonLines(sample)));
  const ours = wordsIn(turns) / medianOf(3, () => timeProcess(CLI, 'resolve', '--json', input));
  row('compromise', `${whole(peer)} words a second`);
  row('resolve --json', `${whole(ours)} words a second, ${(ours / peer).toFixed(1)} times compromise`);

  const log = scratch('turns.log');
  timeProcess(CLI, 'resolve', '--json', '--log', log, input);
  row(
    'replay --json',
    `${whole(turns.length / medianOf(3, () => timeProcess(CLI, 'replay', '--json', log)))} turns a second`,
  );

  const large = scratch('large.jsonl', toJsonLines(take(corpus, 2_000_000)));
  const [alone, shared] = [[], ['--workers', '2']].map((flags) =>
    timeProcess(CLI, 'resolve', '--json', ...flags, large),
  );
  row(
    'resolve --json on 2,000,000 words',
    `${whole(2e6 / alone!)} words a second, ${(2e6 / alone! / peer).toFixed(1)} times compromise`,
  );
  row('the same with --workers 2', `${(alone! / shared!).toFixed(2)} times one core`);
}
