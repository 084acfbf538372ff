import { type LogEvent, startEvent } from 'anaphor/core';
import { importEvents } from 'anaphor/store';
import { expect, test } from 'vitest';
import { all, eventsIn, opened, type Place } from './places.js';
import { plainTurn } from './plain-engine.js';

const start = startEvent([]);
const turn = (number: number, text = `turn ${number}`) => plainTurn(number, text) as LogEvent;
const at = (version: number, origin = 'first') => ({ origin, version });
const conflict = { code: 'version-conflict' };

/** What every store must do. */
export function contract(place: Place) {
  const fresh = async () => opened(await place());

  test('reads back what was appended, in pages', async () => {
    const store = await fresh();
    expect(await store.read('c', 0, 10)).toBeUndefined();
    const turns = Array.from({ length: 1200 }, (_, number) => turn(number));
    await store.append('c', at(0), [{ events: [start] }, { events: turns }]);
    expect(await store.read('c', 2, 2)).toEqual({ ...at(1201), events: [turn(1), turn(2)] });
    expect(await store.read('c', 1201, 5)).toEqual({ ...at(1201), events: [] });
    expect(await eventsIn(store, 'c')).toEqual([start, ...turns]);
  });

  test('refuses a version that is behind or ahead, and stores nothing of it', async () => {
    const store = await fresh();
    await store.append('c', at(0), [{ events: [start, turn(0)] }]);
    for (const version of [0, 1, 3]) {
      await expect(store.append('c', at(version), [{ events: [turn(1)] }])).rejects.toMatchObject(conflict);
    }
    await expect(store.append('missing', at(2), [{ events: [turn(1)] }])).rejects.toMatchObject(conflict);
    expect(await all(store.list())).toEqual([{ conversation: 'c', version: 2 }]);
  });

  test('lets one of many racing appends win, and leaves other conversations alone', async () => {
    const store = await fresh();
    const ids = ['a', 'a', 'b', 'a', 'b', 'c'];
    const answers = await Promise.allSettled(
      ids.map((id, i) => store.append(id, at(0, `${i}`), [{ events: [start] }])),
    );
    expect(ids.filter((_, i) => answers[i]!.status === 'fulfilled')).toEqual(['a', 'b', 'c']);
  });

  test('takes a key once in each conversation, and finds its events', async () => {
    const store = await fresh();
    for (const id of ['c', 'd']) await store.append(id, at(0), [{ key: 'k', events: [start, turn(0)] }]);
    const again = [
      { key: 'new', events: [turn(1)] },
      { key: 'k', events: [turn(2)] },
    ];
    await expect(store.append('c', at(2), again)).rejects.toMatchObject(conflict);
    expect(await store.find('c', ['k', 'new'])).toEqual(new Map([['k', [start, turn(0)]]]));
  });

  test('keeps any id, key and text exactly', async () => {
    const store = await fresh();
    const names = [
      '',
      '__proto__',
      'A',
      'a',
      'a ',
      "'; DROP TABLE x; --",
      'nul\0',
      '\ud800',
      '\udc00',
      '😀',
      '$1',
      '\\',
      '1.0',
      '1',
    ];
    for (const name of names) await store.append(name, at(0), [{ key: name, events: [start, turn(0, name)] }]);
    for (const name of names) expect((await store.find(name, names)).get(name)).toEqual([start, turn(0, name)]);
    expect((await all(store.list())).map(({ conversation }) => conversation).sort()).toEqual(names.toSorted());
    await expect(store.append('x'.repeat(1001), at(0), [{ events: [start] }])).rejects.toThrow('at most 1000 bytes');
  });

  test('lists more conversations than one query gives', async () => {
    const store = await fresh();
    await Promise.all(Array.from({ length: 2100 }, (_, i) => store.append(`c${i}`, at(0), [{ events: [start] }])));
    expect(new Set((await all(store.list())).map(({ conversation }) => conversation)).size).toBe(2100);
  });

  test('deletes a conversation with its keys and snapshot, and keeps stale writers out', async () => {
    const store = await fresh();
    for (const id of ['c', 'd']) await store.append(id, at(0), [{ key: 'k', events: [start] }]);
    await store.saveSnapshot('c', 'first', 'one');
    await store.saveSnapshot('c', 'first', 'two');
    expect(await store.loadSnapshot('c')).toBe('two');

    expect(await store.delete(['c', 'missing'])).toEqual(['c']);
    await store.saveSnapshot('c', 'first', 'late');
    expect([await store.read('c', 0, 1), await store.loadSnapshot('c')]).toEqual([undefined, undefined]);
    expect(await all(store.list())).toEqual([{ conversation: 'd', version: 1 }]);

    await store.append('c', at(0, 'second'), [{ key: 'k', events: [start] }]);
    await expect(store.append('c', at(1), [{ events: [turn(0)] }])).rejects.toMatchObject(conflict);
  });

  test('an import can be run again and extended, but never mixes two logs', async () => {
    const store = await fresh();
    expect(await importEvents(store, 'c', 0, [start, turn(0)])).toBe(2);
    expect(await importEvents(store, 'c', 0, [start, turn(0), turn(1)])).toBe(1);
    await expect(importEvents(store, 'c', 0, [start, turn(0, 'other')])).rejects.toMatchObject(conflict);
    expect(await eventsIn(store, 'c')).toEqual([start, turn(0), turn(1)]);
  });
}
