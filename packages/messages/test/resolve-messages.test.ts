import { AIMessage, HumanMessage, SystemMessage, ToolMessage } from '@langchain/core/messages';
import { createConversation } from 'anaphor';
import { createMessageResolver, resolveMessages } from 'anaphor/messages';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

const [QUESTION, ANSWER, FOLLOW_UP] = [
  'Is the kayak in stock?',
  'Yes, the kayak is available.',
  'How much does it weigh?',
];
const user = (content) => ({ role: 'user', content });
const assistant = (content) => ({ role: 'assistant', content });
const parts = (text, type = 'text') => [{ type, text }];

/** A resolver, and a function that says how many turns it has decided since the last asking. */
function counting(options = {}) {
  let count = 0;
  const apply = (value, { type }) => {
    if (type === 'turn') count++;
    return value;
  };
  const resolve = createMessageResolver({ ...options, fields: [{ name: 'count', init: () => 0, apply }] });
  return (messages) => {
    count = 0;
    resolve(messages);
    return count;
  };
}

describe('resolveMessages', () => {
  it.each(
    Object.entries({
      'OpenAI chat': [
        { role: 'developer', content: 'Mention the tent.' },
        user(QUESTION),
        { role: 'assistant', content: null, tool_calls: [{ id: '1' }] },
        { role: 'tool', content: 'The warehouse is full.' },
        assistant(ANSWER),
        user(parts(FOLLOW_UP)),
      ],
      'OpenAI responses': [
        user(parts(QUESTION, 'input_text')),
        { type: 'function_call', name: 'stock' },
        assistant(parts(ANSWER, 'output_text')),
        user(parts(FOLLOW_UP, 'input_text')),
      ],
      Anthropic: [
        user(QUESTION),
        assistant([{ type: 'tool_use', id: '1', name: 'stock', input: {} }]),
        user([{ type: 'tool_result', tool_use_id: '1', content: 'The warehouse is full.' }]),
        assistant(parts(ANSWER)),
        user(FOLLOW_UP),
      ],
      'AI SDK UI': [
        { id: '1', role: 'user', parts: parts(QUESTION) },
        { id: '2', role: 'assistant', parts: [...parts('The tent is cheap.', 'reasoning'), ...parts(ANSWER)] },
        { id: '3', role: 'user', parts: parts(FOLLOW_UP) },
      ],
      LangChain: [
        new SystemMessage('Mention the tent.'),
        new HumanMessage(QUESTION),
        new ToolMessage({ content: 'The warehouse is full.', tool_call_id: '1' }),
        new AIMessage(ANSWER),
        ['human', FOLLOW_UP],
      ],
    }),
  )('takes the shape of %s', (_, messages) => {
    expect(resolveMessages(messages)).toMatchObject({
      turn: 2,
      speaker: 'user',
      rewrite: 'How much does the kayak weigh?',
    });
  });

  it('names the message that is wrong', () => {
    expect(() => resolveMessages([user('Hi'), 7])).toThrow(/^messages\[1\]: A message must be/);
    const long = [{ role: 'system', content: '' }, user('a'.repeat(1_000_001)), user('Hi')];
    expect(() => resolveMessages(long)).toThrow(/^messages\[1\]: .*limit/);
    expect(() => resolveMessages([])).toThrow(/No message holds text/);
    expect(() => resolveMessages({ messages: [] })).toThrow(/must be an array/);
    expect(() => createMessageResolver({ cacheBytes: -1 })).toThrow(/cacheBytes/);
  });

  it("knows the application's catalogue in every conversation", () => {
    const resolve = createMessageResolver({ entities: [{ id: 'sku-4', names: ['Tarn Tent'], pronouns: 'it' }] });
    expect(resolve(['Is the Tarn Tent in stock?', FOLLOW_UP]).mentions[0].entity).toBe('sku-4');
  });
});

describe('the cache', () => {
  const history = (length, topic = 'kayak') => Array.from({ length }, (_, i) => user(`The ${topic} costs ${i} euros.`));

  it('makes a repeated, extended or lately edited history cost only its new turns', () => {
    const cost = counting();
    const calls = [history(7), history(7), history(9), history(11), [...history(10), user('Edited.')], history(13)];
    expect(calls.map(cost)).toEqual([7, 0, 2, 2, 2, 2]);
  });

  it('forgets the least recent history when full', () => {
    const cost = counting({ cacheBytes: 200_000 });
    cost(history(3, 'tent'));
    for (let i = 0; i < 50; i++) {
      cost(history(3, `boat ${i}`));
      expect(cost(history(3))).toBe(i === 0 ? 3 : 0);
    }
    expect(cost(history(3, 'tent'))).toBe(3);
  });

  it('does not let one long conversation crowd out the others', () => {
    const cost = counting({ cacheBytes: 1_000_000 });
    cost(history(3, 'tent'));
    for (let length = 1; length < 200; length++) expect(cost(history(length))).toBe(1);
    expect(cost(history(3, 'tent'))).toBe(0);
  });

  it('is not changed by what a caller does to its messages or its result', () => {
    const messages = [user('Where is the lamp?'), user(FOLLOW_UP)];
    const first = resolveMessages(messages);
    first.mentions.length = 0;
    first.rewrite = 'spoiled';
    const again = resolveMessages(messages);
    expect([again.rewrite, again.mentions.length, again.explain().length]).toEqual([
      'How much does the lamp weigh?',
      1,
      1,
    ]);
    messages[0].content = 'Where is the stove?';
    expect(resolveMessages(messages).rewrite).toBe('How much does the stove weigh?');
  });

  it('always gives what a fresh conversation would, whatever came before', () => {
    const texts = [QUESTION, ANSWER, FOLLOW_UP, 'Marta has a tent.', 'She likes it.', 'user', '__proto__', ''];
    const turn = fc.record({ speaker: fc.constantFrom('user', 'assistant'), text: fc.constantFrom(...texts) });
    const step = fc.record({ keep: fc.nat(8), add: fc.array(turn, { minLength: 1, maxLength: 3 }), who: fc.nat(2) });
    fc.assert(
      fc.property(fc.array(step), fc.constantFrom(0, 60_000, 10_000_000), (steps, cacheBytes) => {
        const resolve = createMessageResolver({ cacheBytes });
        const histories = [[], [], []];
        for (const { keep, add, who } of steps) {
          histories[who] = [...histories[who].slice(0, keep), ...add];
          const fresh = createConversation();
          const expected = histories[who].map((each) => fresh.say(each)).at(-1);
          const result = resolve(histories[who].map(({ speaker, text }) => ({ role: speaker, content: text })));
          expect([result.event, result.state]).toEqual([expected.event, expected.state]);
        }
      }),
      { numRuns: 50 },
    );
  });
});
