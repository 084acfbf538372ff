import { setTimeout } from 'node:timers/promises';
import { createConversation, createEngine } from 'anaphor';
import * as core from 'anaphor/core';
import { Conversations, MemoryStore, openConversations } from 'anaphor/store';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { all, eventsIn, textsIn } from './places.js';
import { plainEngine } from './plain-engine.js';

const engine = createEngine();
const REMARKS = ['Mira sold the piano.', 'Did she like it?', 'I met Tomas Okafor in Lyon.', 'He tunes them.', ''];

/** A state as comparable data. */
function view(state: core.State) {
  const { archive, ...rest } = core.toSnapshot(state);
  return { ...rest, byId: state.archive.byId.toObject(), byAlias: state.archive.byAlias.toObject() };
}

async function withTurns(count: number) {
  const store = new MemoryStore();
  const chats = new Conversations(store, plainEngine(core));
  for (let turn = 0; turn < count; turn++) await chats.say('c', `turn ${turn}`);
  return { store, chats, reopen: () => new Conversations(store, plainEngine(core)) };
}

test('a stored conversation answers as one in memory does', async () => {
  const chats = await openConversations('memory:', engine);
  const plain = createConversation();
  for (const text of REMARKS) expect(await chats.say('c', text)).toEqual({ ...plain.say(text) });
  expect(await chats.edit('c', 1, 'Is it old?')).toEqual({ ...plain.edit(1, 'Is it old?') });
  const lamp = { id: 'sku-1', names: ['Arc lamp'] };
  expect((await chats.update('c', (chat) => chat.introduce(lamp))).result).toEqual(plain.introduce(lamp));
  expect(await eventsIn(chats.store, 'c')).toEqual(plain.events);
});

test('a retried request is stored once and answered alike, on any server', async () => {
  const store = new MemoryStore();
  const [one, two] = [new Conversations(store, engine), new Conversations(store, engine)];
  const say = (chats: typeof one) => chats.say('c', 'Mira sold it.', { key: 'm1' });
  const [first, ...others] = await Promise.all([say(one), say(one), say(two)]);
  await one.say('c', 'Later.');
  expect([...others, await say(two)]).toEqual([first, first, first]);
  await expect(two.say('c', 'Other words.', { key: 'm1' })).rejects.toThrow('used for another request');
  expect(await textsIn(store, 'c')).toEqual(['Mira sold it.', 'Later.']);
});

test('a writer with a stale state decides again, and a reader sees the newest', async () => {
  const store = new MemoryStore();
  const [one, two] = [new Conversations(store, engine), new Conversations(store, engine)];
  await one.say('c', 'Hello.');
  await two.say('c', 'My aunt called.');
  expect(await one.say('c', 'What did she want?')).toMatchObject({ turn: 2, rewrite: 'What did my aunt want?' });
  expect((await two.state('c')).turnCount).toBe(3);
});

test('an update that throws stores nothing, and spoils no other', async () => {
  const chats = new Conversations(new MemoryStore(), engine);
  const answers = await Promise.allSettled([
    chats.say('c', 'First.'),
    chats.say('c', 'x'.repeat(1_000_001)),
    chats.update('c', (chat) => [chat.say('Half done.'), chat.rewind(9)]),
    chats.update('c', async (chat) => chat.say('Async.')),
    chats.say('c', 'Second.'),
    chats.say('never', 'x'.repeat(1_000_001)),
  ]);
  expect(answers.map(({ status }) => status === 'fulfilled')).toEqual([true, false, false, false, true, false]);
  expect(await all(chats.store.list())).toEqual([{ conversation: 'c', version: 3 }]);
});

test('a deleted conversation does not live on in another server', async () => {
  const { chats, reopen } = await withTurns(2);
  const other = reopen();
  await other.delete('c');
  await Promise.all(['new 0', 'new 1'].map((text) => other.say('c', text)));
  await chats.say('c', 'new 2');
  expect((await chats.state('c')).recentTurns.map(({ text }) => text)).toEqual(['new 2', 'new 1', 'new 0']);
  await other.delete('c');
  expect((await chats.say('c', 'again')).turn).toBe(0);
});

test('reopening reads only a short tail, even to edit one of the last turns', async () => {
  const { store, reopen } = await withTurns(1000);
  const read = vi.spyOn(store, 'read');
  await reopen().edit('c', 990, 'changed');
  expect(Math.min(...read.mock.calls.map(([, from]) => from))).toBeGreaterThan(800);
});

test('any turn can be reached, however old', async () => {
  const { chats, reopen } = await withTurns(600);
  expect((await chats.state('c', 3)).recentTurns[0]!.text).toBe('turn 2');
  await chats.fork('c', 'copy', 2);
  await reopen().edit('c', 5, 'changed');
  expect((await chats.say('c', 'next')).turn).toBe(6);
  expect((await reopen().state('c')).recentTurns.map(({ text }) => text).slice(0, 3)).toEqual([
    'next',
    'changed',
    'turn 4',
  ]);
  expect(await textsIn(chats.store, 'c')).toHaveLength(602);
  expect(await textsIn(chats.store, 'copy')).toEqual(['turn 0', 'turn 1']);
});

test('a damaged snapshot, or one made with other fields, is passed over', async () => {
  const { store, reopen } = await withTurns(300);
  const counter: core.Field<number> = { name: 'counter', init: () => 0, apply: (count) => count + 1 };
  const counting = new Conversations(store, { ...plainEngine(core), fields: [counter] });
  const sound = (await store.loadSnapshot('c'))!;
  expect((await counting.state('c')).field(counter)).toBe(300);
  for (const damaged of [sound.slice(0, 200), sound.replace('"sentenceCount":0', '"sentenceCount":7')]) {
    await store.saveSnapshot('c', (await store.read('c', 0, 0))!.origin, damaged);
    expect(await reopen().state('c')).toMatchObject({ turnCount: 300, sentenceCount: 0 });
  }
});

test('idle conversations leave memory and come back', async () => {
  const chats = new Conversations(new MemoryStore(), plainEngine(core), { maxBytes: 100_000, idleMilliseconds: 50 });
  await Promise.all(Array.from({ length: 200 }, (_, index) => chats.say(`c${index}`, 'hello')));
  await setTimeout(1);
  expect(chats.resident).toBeLessThan(25);
  await vi.waitFor(() => expect(chats.resident).toBe(0));
  expect((await chats.say('c0', 'back')).turn).toBe(1);
});

test('snapshot plus tail equals a full replay, and decides alike', async () => {
  const step = fc.record({ turns: fc.integer({ min: 1, max: 90 }), back: fc.nat(100), reopens: fc.boolean() });
  const property = fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 7 }), async (steps) => {
    const store = new MemoryStore();
    const plain = engine.open();
    let chats = new Conversations(store, engine);
    for (const { turns, back, reopens } of steps) {
      if (reopens) chats = new Conversations(store, engine);
      const serial = plain.events.length;
      const operation = (chat: typeof plain) => {
        if (back % 2 === 0) chat.rewind(Math.max(0, chat.state.turnCount - back));
        chat.introduce({ id: `sku-${serial}`, names: [`Model ${serial}`] });
        for (let i = 0; i < turns; i++) chat.say(`${REMARKS[(i + back) % 5]} Ask Dr. Vo${'n'.repeat(i % 50)}e.`);
      };
      operation(plain);
      await chats.update('c', operation);
    }
    const events = await eventsIn(store, 'c');
    expect(events).toEqual(plain.events);
    expect(view(await new Conversations(store, engine).state('c'))).toEqual(
      view(core.replay(events, engine.fields).state),
    );
  });
  await fc.assert(property, { numRuns: 12, endOnFailure: true });
});
