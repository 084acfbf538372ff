import { createConversation } from 'anaphor';
import { endWhenIdle, resolveTurns } from 'anaphor/rxjs';
import fc from 'fast-check';
import { from, map, Subject } from 'rxjs';
import { TestScheduler } from 'rxjs/testing';
import { describe, expect, it, vi } from 'vitest';

const marbles = (run) => new TestScheduler((actual, expected) => expect(actual).toEqual(expected)).run(run);
const brief = map(({ conversation, result }) => `${conversation}${result.turn} ${result.rewrite}`);
const turn = (conversation, text) => ({ conversation, text });

function collect(inputs, options?) {
  const updates = [];
  from(inputs)
    .pipe(resolveTurns(options))
    .subscribe((update) => updates.push(update));
  return updates;
}

describe('resolveTurns', () => {
  it('keeps interleaved conversations apart, and answers in the same frame', () => {
    marbles(({ cold, expectObservable }) => {
      const source = cold('a-b-c-d|', {
        a: turn('x', 'Where is the kayak?'),
        b: turn('y', 'Where is the tent?'),
        c: turn('x', 'How much does it weigh?'),
        d: turn('y', 'How much does it weigh?'),
      });
      expectObservable(source.pipe(resolveTurns(), brief)).toBe('a-b-c-d|', {
        a: 'x0 Where is the kayak?',
        b: 'y0 Where is the tent?',
        c: 'x1 How much does the kayak weigh?',
        d: 'y1 How much does the tent weigh?',
      });
    });
  });

  it('reports a bad input and goes on, in that conversation too', () => {
    const onError = vi.fn();
    const bad = { b: turn('x', 7), c: null, d: turn(3, 'Hi'), e: turn('x', 'a'.repeat(1_000_001)) };
    marbles(({ cold, expectObservable }) => {
      const source = cold('abcdef|', {
        a: turn('x', 'Where is the kayak?'),
        ...bad,
        f: turn('x', 'How much does it weigh?'),
      });
      expectObservable(source.pipe(resolveTurns({ onError }), brief)).toBe('a----f|', {
        a: 'x0 Where is the kayak?',
        f: 'x1 How much does the kayak weigh?',
      });
    });
    const codes = ['invalid-input', 'invalid-input', 'invalid-input', 'turn-too-long'];
    expect(onError.mock.calls.map(([error]) => error.code)).toEqual(codes);
    expect(onError.mock.calls.map(([, input]) => input)).toEqual(Object.values(bad));
  });

  it('logs failures when nobody listens for them', () => {
    const log = vi.spyOn(console, 'error').mockImplementation(() => {});
    expect(collect([{ text: 'Bye.', end: true }, 'Hello.'])).toHaveLength(1);
    expect(log.mock.calls[0][1].message).toMatch(/"end" must be an input of its own/);
    log.mockRestore();
  });

  it('passes on unsubscription and errors of the source', () => {
    marbles(({ cold, expectObservable, expectSubscriptions }) => {
      const source = cold('a---a', { a: 'Hello.' });
      expectObservable(source.pipe(resolveTurns(), brief), '^-!').toBe('a', { a: 'default0 Hello.' });
      expectSubscriptions(source.subscriptions).toBe('^-!');
      expectObservable(cold('-#').pipe(resolveTurns())).toBe('-#');
    });
  });

  it('gives each subscription conversations of its own', () => {
    marbles(({ hot, expectObservable }) => {
      const results = hot('-a-a', { a: 'Hello.' }).pipe(resolveTurns(), brief);
      const values = { a: 'default0 Hello.', b: 'default1 Hello.' };
      expectObservable(results).toBe('-a-b', values);
      expectObservable(results, '--^').toBe('---a', values);
    });
  });

  it('starts afresh after an end, which silence can bring', () => {
    marbles(({ cold, expectObservable }) => {
      const source = cold('x-y-x-x---y|', { x: turn('x', 'Hi.'), y: turn('y', 'Hi.') });
      expectObservable(source.pipe(endWhenIdle(5), resolveTurns(), brief)).toBe('a-b-c-d---b|', {
        a: 'x0 Hi.',
        b: 'y0 Hi.',
        c: 'x1 Hi.',
        d: 'x2 Hi.',
      });
      const ends = { X: { conversation: 'x', end: true }, Y: { conversation: 'y', end: true } };
      const values = { x: turn('x', 'Hi.'), y: turn('y', 'Hi.'), ...ends };
      expectObservable(cold('xy-x-----x', values).pipe(endWhenIdle(4))).toBe('xy-x-Y-X-x---X', values);
    });
  });

  it('drops the longest silent conversation when full, and can restore it', () => {
    const logs = new Map();
    const onEvict = vi.fn();
    const inputs = [
      turn('x', 'Where is the kayak?'),
      turn('y', 'Hi.'),
      turn('z', 'Hi.'),
      turn('x', 'How much does it weigh?'),
    ];
    const updates = collect(inputs, {
      maxConversations: 2,
      onEvict,
      onEvent: ({ conversation, event }) => logs.set(conversation, [...(logs.get(conversation) ?? []), event]),
      restore: (conversation) => logs.get(conversation),
    });
    expect(onEvict.mock.calls).toEqual([['x'], ['y']]);
    expect(updates[3].result.rewrite).toBe('How much does the kayak weigh?');
    expect(logs.get('x').map(({ type }) => type)).toEqual(['start', 'turn', 'turn']);
    expect(() => resolveTurns({ maxConversations: 0 })).toThrow(/1 or more/);
  });

  it("takes the application's actions in order, each whole or not at all", () => {
    const onError = vi.fn();
    const failing = (conversation) => {
      conversation.showList(['Ridge Stove', 'Fell Lamp']);
      conversation.merge('nobody', 'nothing');
    };
    const inputs = [
      { act: (c) => c.showList(['Tarn Tent', 'Scree Boot']) },
      { act: failing },
      'I want the second one.',
    ];
    expect(collect(inputs, { onError })[0].result.rewrite).toContain('Scree Boot');
    expect(onError).toHaveBeenCalledOnce();
  });

  it('lets a subscriber answer from inside its callback', () => {
    const source = new Subject();
    const seen = [];
    source.pipe(resolveTurns()).subscribe(({ result }) => {
      if (result.turn === 0) source.next('How much does it weigh?');
      seen.push(result.rewrite);
    });
    source.next('Where is the kayak?');
    expect(seen).toEqual(['Where is the kayak?', 'How much does the kayak weigh?']);
  });
});

describe('streamed text', () => {
  it('is resolved at done, at the next turn, at a new speaker, or on completion', () => {
    marbles(({ cold, expectObservable }) => {
      const source = cold('ab.-at----au-|', {
        a: { chunk: 'He' },
        b: { chunk: 'llo.' },
        '.': { done: true },
        t: 'Hi.',
        u: { speaker: 'Oda', chunk: 'Yes.' },
      });
      const said = map(({ result }) => `${result.speaker}: ${result.text}`);
      expectObservable(source.pipe(resolveTurns(), said)).toBe('--a--(bt)--b-(u|)', {
        a: 'assistant: Hello.',
        b: 'assistant: He',
        t: 'user: Hi.',
        u: 'Oda: Yes.',
      });
    });
  });

  it('comes out as if it had arrived whole, however it is chunked and interleaved', () => {
    const pieces = [
      'Dr. Ames met Oda. ',
      'She likes it 🛶! ',
      '\n\n1. **Tarn Tent**\n2. Fell Lamp\n',
      '`a.b` ',
      '\r\n',
    ];
    const text = fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'grapheme' }))).map((a) => a.join(''));
    fc.assert(
      fc.property(text, fc.array(fc.nat(9)), (whole, sizes) => {
        let at = 0;
        const chunks = [...sizes, whole.length].map((size) => {
          at += size;
          return whole.slice(at - size, at);
        });
        const inputs = ['conversation-x', 'conversation-y'].map((conversation) => ({ conversation }));
        const updates = collect([
          ...chunks.flatMap((chunk) => inputs.map((each) => ({ ...each, chunk }))),
          ...inputs.map((each) => ({ ...each, text: 'Is it hers?' })),
        ]);
        const direct = createConversation();
        const expected = [direct.say({ speaker: 'assistant', text: whole }), direct.say('Is it hers?')];
        expect(updates.map(({ event }) => event)).toEqual([...expected, ...expected].map(({ event }) => event));
      }),
    );
  });

  it('is refused past the limit of a turn', () => {
    const onError = vi.fn();
    const chunks = Array.from({ length: 30 }, () => ({ chunk: 'a'.repeat(100_000) }));
    expect(collect([...chunks, 'Hello.'], { onError }).map(({ result }) => result.turn)).toEqual([0]);
    expect(onError.mock.calls.map(([error]) => error.code)).toEqual(['turn-too-long']);
  });
});
