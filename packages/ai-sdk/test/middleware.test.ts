import { generateText, jsonSchema, simulateReadableStream, stepCountIs, streamText, wrapLanguageModel } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';
import { anaphorMiddleware } from 'anaphor/ai-sdk';
import { describe, expect, it, vi } from 'vitest';

const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };
const finish = { finishReason: { unified: 'stop' }, usage, providerMetadata: { maker: { cached: true } } };
const reply = { content: [{ type: 'text', text: 'No.' }], warnings: [], ...finish };
const toolCall = { ...reply, content: [{ type: 'tool-call', toolCallId: '1', toolName: 'weigh', input: '{}' }] };
const history = [
  { role: 'user', content: 'Is the kayak in stock?' },
  { role: 'assistant', content: 'Yes, the kayak is available.' },
];
const messages = [...history, { role: 'user', content: 'How much does it weigh?' }];
const image = { type: 'image', image: new Uint8Array([1]), mediaType: 'image/png' };

function setUp(options?, replies = [reply]) {
  const chunks = [
    { type: 'text-start', id: '1' },
    { type: 'text-delta', id: '1', delta: 'No.' },
    { type: 'text-end', id: '1' },
    { type: 'finish', ...finish },
  ];
  const mock = new MockLanguageModelV3({
    doGenerate: async () => replies[mock.doGenerateCalls.length - 1] ?? reply,
    doStream: async () => ({ stream: simulateReadableStream({ chunks }) }),
  });
  const sent = (call = 0) => mock.doGenerateCalls[call].prompt.findLast(({ role }) => role === 'user').content;
  return { mock, sent, model: wrapLanguageModel({ model: mock, middleware: anaphorMiddleware(options) }) };
}

describe('anaphorMiddleware', () => {
  it('by default leaves the prompt alone, and reports in the metadata', async () => {
    const { mock, model } = setUp();
    const { providerMetadata } = await generateText({ model, system: 'Be brief.', messages });
    await generateText({ model: mock, system: 'Be brief.', messages });
    expect(mock.doGenerateCalls[0].prompt).toEqual(mock.doGenerateCalls[1].prompt);
    expect(providerMetadata).toMatchObject({
      maker: { cached: true },
      anaphor: {
        query: 'How much does the kayak weigh?',
        referents: [{ text: 'it', name: 'the kayak', start: 14, end: 16 }],
      },
    });
  });

  it('does the same for a stream', async () => {
    const result = streamText({ model: setUp().model, messages });
    expect(await result.text).toBe('No.');
    expect(await result.providerMetadata).toMatchObject({
      maker: {},
      anaphor: { query: 'How much does the kayak weigh?' },
    });
  });

  it('tells the application once a message, and adds the note at every tool step', async () => {
    const onResolve = vi.fn();
    const { model, sent } = setUp({ onResolve, note: true }, [toolCall, reply]);
    const tools = { weigh: { inputSchema: jsonSchema({}), execute: async () => 'The scale is broken.' } };
    await generateText({ model, messages, tools, stopWhen: stepCountIs(2), providerOptions: { app: { chat: 7 } } });
    expect(onResolve.mock.calls).toMatchObject([
      [
        { query: 'How much does the kayak weigh?' },
        { result: { turn: 2 }, params: { providerOptions: { app: { chat: 7 } } } },
      ],
    ]);
    expect(sent().map(({ text }) => text)).toEqual([
      'How much does it weigh?',
      expect.stringContaining('"it" refers to "the kayak"'),
    ]);
    expect(sent(1)).toEqual(sent(0));
  });

  it('adds no note where nothing needs one', async () => {
    const { model, sent } = setUp({ note: true });
    await generateText({ model, prompt: 'Hello!' });
    expect(sent()).toHaveLength(1);
  });

  it("adds the application's own note", async () => {
    const { model, sent } = setUp({ note: async ({ query }) => `Found for: ${query}` });
    await generateText({ model, messages });
    expect(sent()[1].text).toBe('Found for: How much does the kayak weigh?');
  });

  it('rewrites when asked, and keeps other parts and keys', async () => {
    const { model, sent } = setUp({ rewrite: true });
    const words = { type: 'text', text: 'How much does it weigh?', providerOptions: { maker: { cache: true } } };
    await generateText({ model, messages: [...history, { role: 'user', content: [image, words] }] });
    expect(sent()).toMatchObject([{ type: 'file' }, { ...words, text: 'How much does the kayak weigh?' }]);
  });

  it('keeps simultaneous conversations apart', async () => {
    const { model } = setUp({ onResolve: () => new Promise((resolve) => setTimeout(resolve)) });
    const ask = (thing) =>
      generateText({ model, messages: [{ role: 'user', content: `Where is the ${thing}?` }, messages[2]] });
    const answers = await Promise.all(['tent', 'stove'].map(ask));
    const queries = answers.map(({ providerMetadata }) => providerMetadata.anaphor.query);
    expect(queries).toEqual(['How much does the tent weigh?', 'How much does the stove weigh?']);
  });

  it('lets through a message without words, and one that is too long', async () => {
    const [onResolve, onError] = [vi.fn(), vi.fn()];
    const { model } = setUp({ onResolve, onError });
    await generateText({ model, messages: [...history, { role: 'user', content: [image] }] });
    expect((await generateText({ model, prompt: 'a'.repeat(1_000_001) })).text).toBe('No.');
    expect(onResolve).not.toHaveBeenCalled();
    expect(onError.mock.calls).toMatchObject([[{ code: 'turn-too-long' }]]);
  });
});
