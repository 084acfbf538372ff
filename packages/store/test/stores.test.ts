import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { createClient } from '@libsql/client';
import * as core from 'anaphor/core';
import { Conversations, openStore } from 'anaphor/store';
import { describe, expect, test } from 'vitest';
import { contract } from './contract.js';
import { eventsIn, opened, sqlitePlace } from './places.js';
import { plainEngine } from './plain-engine.js';

describe('memory', () => contract(() => 'memory:'));

describe('SQLite', () => {
  contract(sqlitePlace);

  test('deleted text is in none of the files, even while the database is open', async () => {
    const url = sqlitePlace();
    const chats = new Conversations(await opened(url), plainEngine(core));
    const ids = Array.from({ length: 24 }, (_, index) => `person-${index}-`);
    for (let turn = 0; turn < 160; turn++) {
      const padding = (index: number) => 'x'.repeat((turn * 131 + index * 977) % (turn % 9 === 0 ? 6000 : 300));
      await Promise.all(ids.map((id, i) => chats.say(id, `${id} ${padding(i)} ${id}`, { key: `${id}${turn}` })));
    }
    const folder = dirname(url.slice('file:'.length));
    const isOnDisk = (id: string) => readdirSync(folder).some((name) => readFileSync(join(folder, name)).includes(id));
    expect(await chats.store.loadSnapshot(ids[0]!)).toContain(ids[0]);
    const left: string[] = [];
    for (const id of ids) {
      expect(isOnDisk(id)).toBe(true);
      await chats.delete(id);
      if (isOnDisk(id)) left.push(id);
    }
    expect(left).toEqual([]);
  });

  test('two stores in one process can share a file', async () => {
    const url = sqlitePlace();
    const stores = await Promise.all([opened(url), opened(url)]);
    const servers = stores.map((store) => new Conversations(store, plainEngine(core)));
    await Promise.all(
      servers.map(async (chats) => {
        for (let turn = 0; turn < 20; turn++) await chats.say('c', 'hello');
      }),
    );
    expect(await eventsIn(stores[0], 'c')).toHaveLength(41);
  });

  test('a turn waits while another connection holds the lock', async () => {
    const url = sqlitePlace();
    const chats = new Conversations(await opened(url), plainEngine(core));
    const client = createClient({ url });
    const holding = await client.transaction('write');
    await Promise.all([chats.say('c', 'patient'), setTimeout(300).then(() => holding.commit())]);
    client.close();
    expect(await eventsIn(chats.store, 'c')).toHaveLength(2);
  });

  test('a damaged or missing event is named', async () => {
    const url = sqlitePlace();
    const store = await opened(url);
    const chats = new Conversations(store, plainEngine(core));
    await Promise.all(['one', 'two', 'three'].map((text) => chats.say('c', text)));
    const client = createClient({ url });
    await client.execute("UPDATE anaphor_events SET event = '{' WHERE position = 2");
    await expect(eventsIn(store, 'c')).rejects.toThrow('Event 2 of the conversation "c" is damaged');
    await client.execute('DELETE FROM anaphor_events WHERE position = 1');
    await expect(eventsIn(store, 'c')).rejects.toThrow('Event 1 of the conversation "c" is missing');
    client.close();
  });

  test('says why a file cannot be opened', async () => {
    await expect(openStore(`${sqlitePlace()}/below/chat.db`)).rejects.toThrow('no such folder');
    await expect(openStore(sqlitePlace(), { create: false })).rejects.toThrow('no such file');
  });
});

test.each(['mysql://me:hunter2@db/chat', 'postgres://me:12/hunter2@db/chat', 'postgres://me:hunter2@[db/chat'])(
  'the error for %s keeps the password to itself',
  async (url) => {
    const error = await openStore(url).catch((thrown) => thrown);
    expect(error.code).toBe('invalid-option');
    expect(`${error.stack} ${error.cause}`).not.toContain('hunter2');
  },
);
