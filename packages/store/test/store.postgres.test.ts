import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { promisify } from 'node:util';
import * as core from 'anaphor/core';
import { Conversations, openStore } from 'anaphor/store';
import pg from 'pg';
import { expect, test } from 'vitest';
import { contract } from './contract.js';
import { durability } from './durability.js';
import { opened, textsIn } from './places.js';
import { plainEngine } from './plain-engine.js';

const { ANAPHOR_POSTGRES_URL: server, ANAPHOR_POSTGRES_CONTROL: control } = process.env;
if (!server || !control) throw new Error('Run these tests through .ci/postgres, which starts a throwaway server.');

async function postgresPlace() {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const client = new pg.Client(server);
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`).finally(() => client.end());
  return new URL(name, server).href;
}

contract(postgresPlace);
durability(postgresPlace);

test('a wrong password gets a clear error that does not repeat it', async () => {
  const url = Object.assign(new URL(server), { password: 'hunter2' }).href;
  const error = await openStore(url).catch((thrown) => thrown);
  expect(error.message).toMatch(/^Cannot use the PostgreSQL database postgres at 127.0.0.1:\d+: password auth/);
  expect(`${error.stack} ${error.cause}`).not.toContain('hunter2');
});

test.each(['fast', 'immediate'])('after a %s stop in mid-flow, errors are clear and work goes on', async (mode) => {
  const url = await postgresPlace();
  const chats = new Conversations(await opened(url), plainEngine(core));
  const say = (id: string, turn: number) => chats.say(id, `turn ${turn}`, { key: `${turn}` });
  const ids = ['a', 'b', 'c', 'd'];
  await Promise.all(ids.map((id) => say(id, 0)));

  const interrupted = ids.map(async (id) => {
    for (let turn = 1; ; turn++) {
      const error = await say(id, turn).then(
        () => undefined,
        (thrown) => thrown,
      );
      if (error) return { id, turn, error };
    }
  });
  await promisify(execFile)(control, ['stop', '-m', mode]);
  const failures = await Promise.all(interrupted);
  await expect(say('a', -1)).rejects.toThrow(/Cannot use the PostgreSQL database .*ECONNREFUSED/);
  await promisify(execFile)(control, ['start']);

  for (const { id, turn, error } of failures) {
    expect(error.code).toBe('store-unavailable');
    expect(error.message).not.toContain(new URL(url).password);
    // The turn that failed may have been committed or not. Its key makes a retry right either way.
    expect((await say(id, turn)).turn).toBe(turn);
    await say(id, turn + 1);
    expect(await textsIn(chats.store, id)).toEqual(Array.from({ length: turn + 2 }, (_, each) => `turn ${each}`));
  }
});
