import { createEngine } from 'anaphor';
import { type Corpus, take, wordsIn } from './corpus.js';
import { quantile, row, timeCall } from './measure.js';

const milliseconds = (value: number): string => `${value.toFixed(2)} ms`;

/** Single turns in the library, warm. */
export function latency(corpus: Corpus): void {
  const engine = createEngine();
  const times: number[] = [];
  const conversations = take(corpus, 400_000);
  conversations.forEach((turns, place) => {
    const chat = engine.open();
    for (const turn of turns) {
      const time = timeCall(() => chat.say(turn));
      if (place > conversations.length / 4 && Math.abs(wordsIn([turn]) - 12) <= 1) times.push(time);
    }
  });
  row(
    'a turn of 11 to 13 words',
    `median ${milliseconds(quantile(times, 0.5))}, 99th percentile ${milliseconds(quantile(times, 0.99))}`,
  );

  const replies = corpus.flat().filter((turn) => turn.speaker === 'assistant' && wordsIn([turn]) > 8);
  const words = replies.flatMap(({ text }) => text.split(' '));
  const answers = Array.from({ length: Math.min(100, Math.floor(words.length / 500)) }, (_, place) => {
    const chat = engine.open();
    chat.say(corpus[place % corpus.length]![0]!);
    const text = words.slice(500 * place, 500 * (place + 1)).join(' ');
    return timeCall(() => chat.say({ speaker: 'assistant', text }));
  });
  if (answers.length > 0) row('a 500-word answer', `median ${milliseconds(quantile(answers, 0.5))}`);

  // The same turns are timed from both states, turn about, so that only the history differs.
  const turns = corpus.flat();
  const long = engine.open();
  for (let turn = 0; turn < 100_000; turn++) long.say(turns[turn % turns.length]!);
  const chats = [long.fork(100), long];
  const totals = [0, 0];
  for (const turn of turns.slice(-500))
    for (const which of [0, 1, 1, 0]) totals[which]! += timeCall(() => chats[which]!.say(turn));
  row('turn 100,000 against turn 100', `${(totals[1]! / totals[0]!).toFixed(2)} times`);
}
