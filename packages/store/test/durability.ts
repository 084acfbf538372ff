import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { createConversation } from 'anaphor';
import * as core from 'anaphor/core';
import { Conversations } from 'anaphor/store';
import { expect, test } from 'vitest';
import { eventsIn, opened, type Place, textsIn } from './places.js';
import { plainEngine } from './plain-engine.js';

const bin = fileURLToPath(new URL('../../../dist/cli/src/bin.js', import.meta.url));
const writer = fileURLToPath(new URL('writer.js', import.meta.url));
const REMARKS = ['Mira sold the piano.', 'Did she like it?', 'The tuner brought a stool.', 'Where did he put it?'];

async function resolveSlowly(url: string, rounds: object[][]) {
  const running = promisify(execFile)(process.execPath, [bin, 'resolve', '--json', '--store', url], { maxBuffer: 1e8 });
  const { stdin, stdout } = running.child;
  for (const round of rounds) {
    stdin!.write(round.map((turn) => `${JSON.stringify(turn)}\n`).join(''));
    await Promise.race([once(stdout!, 'data'), running]);
  }
  stdin!.end();
  return (await running).stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

async function writeUntilKilled(url: string, round: number) {
  const child = spawn(process.execPath, [writer, url, `${round}`], { stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  let printed = '';
  child.stdout.on('data', (chunk) => {
    printed += chunk;
  });
  // Every tenth dies at some point of starting up, and the rest in mid-flow.
  if (round % 10 > 0) await Promise.race([once(child.stdout, 'data'), closed]);
  await setTimeout(Math.random() * (round % 10 > 0 ? 25 : 300));
  child.kill('SIGKILL');
  expect((await closed)[1]).toBe('SIGKILL');
  return printed.split('\n').slice(0, -1);
}

/** What a store that several processes share must survive. */
export function durability(place: Place) {
  test('four processes on the same 50 conversations lose and double nothing', async () => {
    const url = await place();
    const ids = Array.from({ length: 50 }, (_, index) => `c${index}`);
    const roundsOf = (speaker: string) =>
      Array.from({ length: 6 }, (_, round) =>
        ids.flatMap((conversation) => [
          { conversation, speaker, text: `${REMARKS[round % 4]} (${speaker} ${round})` },
          // All four send this one, as a load balancer's retries would.
          { conversation, speaker: 'assistant', text: `Noted ${round}.`, key: `note-${round}` },
        ]),
      );
    const answers = (
      await Promise.all(['Ana', 'Bo', 'Cy', 'Di'].map((name) => resolveSlowly(url, roundsOf(name))))
    ).flat();
    expect(answers).toHaveLength(4 * 6 * 50 * 2);

    const store = await opened(url);
    for (const id of ids) {
      const turns = (await eventsIn(store, id)).filter((event) => event.type === 'turn');
      expect(turns).toHaveLength(4 * 6 + 6);
      expect(new Set(turns.map(({ text }) => text)).size).toBe(turns.length);
      for (const { conversation, ...answer } of answers) {
        if (conversation === id) expect(answer).toEqual(core.reportTurn(turns[answer.turn]!));
      }
      // Whoever lost a race decided again, so the log is what one writer would have made of this order.
      const alone = createConversation();
      expect(turns).toEqual(turns.map(({ speaker, text }) => alone.say({ speaker, text }).event));
    }
  });

  test('a writer killed 100 times loses no acknowledged turn', { timeout: 400_000 }, async () => {
    const url = await place();
    const acknowledged: string[] = [];
    await Promise.all(
      [0, 50].map(async (first) => {
        for (let round = first; round < first + 50; round++) acknowledged.push(...(await writeUntilKilled(url, round)));
      }),
    );
    const store = await opened(url);
    const chats = new Conversations(store, plainEngine(core));
    const stored: string[] = [];
    for (const id of ['a', 'b', 'c']) {
      const texts = await textsIn(store, id);
      expect((await chats.state(id)).turnCount).toBe(texts.length);
      stored.push(...texts);
    }
    const distinct = new Set(stored);
    expect(acknowledged.length).toBeGreaterThanOrEqual(90);
    expect(acknowledged.filter((text) => !distinct.has(text))).toEqual([]);
    expect(distinct.size).toBe(stored.length);
  });
}
