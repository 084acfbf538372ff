import { AIMessage, ChatMessage, HumanMessage, SystemMessage, ToolMessage } from '@langchain/core/messages';
import { messageToTurn } from 'anaphor/formats';
import { expect, test } from 'vitest';

const text = 'Is it open?';

test.each([
  ['user', text],
  ['user', ['human', text]],
  ['user', { role: 'user', content: [{ type: 'image_url' }, { type: 'text', text }] }],
  ['user', { type: 'message', role: 'user', content: [{ type: 'input_text', text }] }],
  [
    'user',
    {
      role: 'user',
      content: [
        { type: 'tool_result', content: 'x' },
        { type: 'text', text },
      ],
    },
  ],
  ['user', { from: 'human', value: text }],
  ['user', new HumanMessage(text).toDict()],
  ['Ana', { role: 'user', name: 'Ana', content: text }],
  ['Ana', new HumanMessage({ content: text, name: 'Ana' })],
  ['Ana', new ChatMessage(text, 'Ana')],
  ['assistant', { role: 'assistant', content: [{ type: 'output_text', text }] }],
  [
    'assistant',
    {
      role: 'assistant',
      parts: [
        { type: 'reasoning', text: 'Hm' },
        { type: 'text', text },
      ],
    },
  ],
  ['assistant', new AIMessage({ content: text, name: 'model' })],
  ['assistant', JSON.parse(JSON.stringify(new AIMessage(text)))],
])('%s speaks in shape %#', (speaker, message) => {
  expect(messageToTurn(message)).toMatchObject({ speaker, text });
});

test.each([
  { role: 'developer', content: text },
  { role: 'assistant', content: null, tool_calls: [{}] },
  { role: 'user', content: [{ type: 'tool_result', content: [{ type: 'text', text }] }] },
  { type: 'function_call_output', output: text },
  new SystemMessage(text),
  new ToolMessage({ content: text, tool_call_id: '1' }),
  new AIMessage({ content: '', tool_calls: [{ name: 'look', args: {} }] }),
])('nobody speaks in shape %#', (message) => {
  expect(messageToTurn(message)).toBeUndefined();
});

test('several text parts are paragraphs, and an empty message is still a turn', () => {
  expect(messageToTurn({ role: 'user', content: ['One', { type: 'text', text: 'Two' }] })?.text).toBe('One\n\nTwo');
  expect(messageToTurn({ role: 'user', content: '' })?.text).toBe('');
});

test.each([null, 7, { content: text }, { role: 'user', content: 7 }])('%j is refused', (message) => {
  expect(() => messageToTurn(message)).toThrow(/A message/);
});
