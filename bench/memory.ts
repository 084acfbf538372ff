import { execFileSync } from 'node:child_process';
import { createEngine } from 'anaphor';
import type { Corpus } from './corpus.js';
import { row, whole } from './measure.js';

const LIVE = 1000;
const LOAD = `
import { createConversation } from 'anaphor';
createConversation().say('I bought a canoe, and it leaks.');
console.log(process.memoryUsage.rss());`;

function heap(): number {
  globalThis.gc!();
  return process.memoryUsage().heapUsed;
}

/** What loading costs, what a conversation costs, and whether finished ones leave anything behind. */
export function memory(corpus: Corpus): void {
  const resident = Number(
    execFileSync(process.execPath, ['--input-type=module', '-e', LOAD], { cwd: new URL('..', import.meta.url) }),
  );
  row('resident after loading', `${whole(resident / 1e6)} MB`);

  const engine = createEngine();
  const turns = corpus.flat();
  let next = 0;
  const converse = (): unknown => {
    const chat = engine.open();
    // A copy, as text from a socket would be, so that the conversation pays for it.
    for (let turn = 0; turn < 20; turn++) chat.say(structuredClone(turns[next++ % turns.length]!));
    return chat;
  };
  for (let warm = 0; warm < LIVE; warm++) converse();
  const before = heap();
  const live = Array.from({ length: LIVE }, converse);
  row('a live 20-turn conversation, with its log', `${whole((heap() - before) / live.length / 1000)} KB`);

  const full = heap();
  for (let place = 0; place < 50_000; place++) live[place % LIVE] = converse();
  row(
    'growth over a million turns that come and go',
    `${((heap() - full) / 1e6).toFixed(1)} MB, with ${whole(live.length)} live`,
  );
}
