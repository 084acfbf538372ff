import { createConversation } from 'anaphor';
import { ambiguities, focusChanges, foldEvents, resolveTurns, transitions } from 'anaphor/rxjs';
import { from, lastValueFrom, map, toArray } from 'rxjs';
import { TestScheduler } from 'rxjs/testing';
import { describe, expect, it, vi } from 'vitest';

const marbles = (run) => new TestScheduler((actual, expected) => expect(actual).toEqual(expected)).run(run);
const all = (stream) => lastValueFrom(stream.pipe(toArray()));

describe('foldEvents', () => {
  const live = createConversation();
  live.say('Where is the kayak?');
  live.say('How much does it weigh?');
  live.edit(1, 'Is it red?');

  it('reaches the live state from JSON, through a rewind', async () => {
    const entries = JSON.parse(JSON.stringify(live.events)).map((event) => ({ event }));
    const updates = await all(from(entries).pipe(foldEvents()));
    expect(updates.map(({ state }) => state.turnCount)).toEqual([0, 1, 2, 1, 2]);
    expect(updates.at(-1).state).toEqual(live.state);
  });

  it('skips a damaged, repeated or startless event and serves the rest', () => {
    const onError = vi.fn();
    const [start, first, second] = live.events.map((event) => ({ conversation: 'x', event }));
    const values = { s: start, a: first, b: second, y: { ...first, conversation: 'y' }, d: { ...start, event: {} } };
    marbles(({ cold, expectObservable }) => {
      const counts = cold('saydab|', values).pipe(
        foldEvents({ onError }),
        map(({ state }) => `${state.turnCount}`),
      );
      expectObservable(counts).toBe('01---2|');
    });
    const codes = onError.mock.calls.map(([error]) => error.code);
    expect(codes).toEqual(['unknown-conversation', 'invalid-event', 'invalid-event']);
  });
});

describe('signals', () => {
  const story = { a: 'Marta bought a kayak.', b: 'She smiled. She left.', c: 'Thanks.', d: 'The tent is green.' };

  it('give a transition for each sentence', () => {
    marbles(({ cold, expectObservable }) => {
      const kinds = cold('ab---d|', story).pipe(
        resolveTurns(),
        transitions(),
        map(({ turn, start, transition }) => `${turn}:${start} ${transition}`),
      );
      const values = { a: '0:0 no-cb', b: '1:0 continue', c: '1:12 continue', d: '2:0 no-cb' };
      expectObservable(kinds).toBe('a(bc)d|', values);
    });
  });

  it('give the focus only when it changes', () => {
    marbles(({ cold, expectObservable }) => {
      const changes = cold('abcd|', story).pipe(
        resolveTurns(),
        focusChanges(),
        map(({ from: old, to }) => [old?.name, to.name]),
      );
      expectObservable(changes).toBe('a--d|', { a: [undefined, 'Marta'], d: ['Marta', 'the tent'] });
    });
  });

  it('give what is ambiguous, the same live and from the log', async () => {
    const log = [];
    const turns = from(['The kayak is beside the tent.', 'How much does it weigh?']);
    const found = await all(turns.pipe(resolveTurns({ threshold: 1, onEvent: (e) => log.push(e) }), ambiguities()));
    expect(found).toMatchObject([{ conversation: 'default', turn: 1, speaker: 'user', text: 'it' }]);
    expect(found[0].candidates.map(({ name }) => name)).toContain('the kayak');
    expect(await all(from(log).pipe(foldEvents(), ambiguities()))).toEqual(found);
  });
});
