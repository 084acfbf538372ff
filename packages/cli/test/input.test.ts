import { AIMessage, HumanMessage } from '@langchain/core/messages';
import { expect, test } from 'vitest';
import { type InputOptions, readTurns } from '../src/input.js';
import { jsonLines, workspace } from './command-line.js';

async function read(name: string, content: string | Buffer, options: InputOptions = {}) {
  const { write, path } = workspace();
  write(name, content);
  const turns: string[][] = [];
  for await (const batch of readTurns([path(name)], options)) {
    turns.push(...batch.map(({ conversation, speaker, text }) => [conversation, speaker, text]));
  }
  return turns;
}

const [ask, answer] = ['Is the café "open", then?', 'Yes.\nIt shuts at six.'];
const expected = [
  ['default', 'user', ask],
  ['default', 'assistant', answer],
];
const messages = [
  { role: 'system', content: 'Be brief.' },
  { role: 'user', content: ask },
  { role: 'assistant', content: null, tool_calls: [{ id: '1' }] },
  { role: 'tool', content: '9-18' },
  { type: 'web_search_call', status: 'completed' },
  { role: 'assistant', content: [{ type: 'text', text: answer }] },
];
const shared = {
  conversations: [
    { from: 'human', value: ask },
    { from: 'gpt', value: answer },
  ],
};
const quoted = `"${ask.replaceAll('"', '""')}"`;

const FILES = {
  'turns.jsonl': jsonLines([{ text: ask }, { speaker: 'assistant', text: answer }]),
  'messages.jsonl': jsonLines(messages),
  'lines.json': jsonLines(messages),
  'bare.json': JSON.stringify(messages, null, 2),
  'request.JSON': JSON.stringify({ model: 'm', system: 'Be brief.', messages }, null, 2),
  'no-extension': JSON.stringify({ messages }, null, 2),
  'tuning.jsonl': jsonLines([{ messages }]),
  'langchain.json': JSON.stringify([new HumanMessage(ask), new AIMessage(answer).toDict()]),
  'sharegpt.json': JSON.stringify([shared]),
  'chat.txt': `System: Be brief.\nUser: ${ask}\nAssistant: ${answer}`,
  'titled.md': `# Support chat\nDate: 3 May\n\n**Human:** ${ask}\n\n[10:02] AI:\n${answer}\n`,
  'chat.csv': `speaker,text\nsystem,Be brief.\nuser,${quoted}\nassistant,"${answer}"`,
  'excel.csv': `sep=;\nTranscript;;\n;;\n Message ;No.;ROLE\n${quoted};1;User\n;;\n"${answer}";2;Assistant\n`,
  'chat.tsv': `id\tAuthor\tUtterance\n\tuser\t${ask}\n\tassistant\t"${answer}"\n`,
};

test.each(Object.entries(FILES))('%s reads the same however it was saved', async (name, content) => {
  const saved = [
    content,
    `\ufeff${content}`,
    `\n \n${content}\n\n`,
    ...['\r\n', '\r'].map((end) => content.replaceAll('\n', end)),
  ];
  for (const each of saved) expect(await read(name, each)).toEqual(expected);
  expect(await read(name, Buffer.from(`\ufeff${content}`, 'utf16le'), { encoding: 'utf-16' })).toEqual(expected);
});

test('a line may span reads, at any byte', async () => {
  const text = '😀é'.repeat(40_000);
  expect(await read('a.txt', `Ana: ${text}\r\nBo: ${text}`)).toEqual([
    ['default', 'Ana', text],
    ['default', 'Bo', text],
  ]);
});

test('whole conversations stay apart, with or without ids', async () => {
  const turns = await read('a.jsonl', jsonLines([shared, { id: 7, ...shared }, messages]), { conversation: 'may' });
  expect(turns.map(([id]) => id)).toEqual(['may', 'may', '7', '7', 'may-3', 'may-3']);
});

test('prose is read by the paragraph, whatever colons it has', async () => {
  const paragraphs = [
    'Chapter 1: The mill',
    'Note: it was cold.\nShe had one rule: never wait.',
    'Ana: that was her name.',
  ];
  expect((await read('a.txt', paragraphs.join('\n\n'))).map((turn) => turn[2])).toEqual(paragraphs);
});

test('captions, links and code in a transcript are not speakers', async () => {
  const long = 'Two things.\nWeight: 2 kg\nModel: X200\nhttps://example.com\n```\nuser: root\n```\n- Ana: she knows';
  const turns = await read('a.txt', `We began late.\nUser: Hi\nAssistant: ${long}\nUSER: Thanks`);
  expect(turns.map((turn) => turn.slice(1))).toEqual([
    ['user', 'We began late.'],
    ['user', 'Hi'],
    ['assistant', long],
    ['user', 'Thanks'],
  ]);
});

test('a transcript has any names', async () => {
  const turns = await read('a', 'Dr. Ana de Wit: Hi\nHere is the plan: wait\n李明：Yes\nbo_7 (10:02): ok', {
    format: 'transcript',
  });
  expect(turns.map(([, speaker]) => speaker)).toEqual(['Dr. Ana de Wit', '李明', 'bo_7']);
});

test.each([
  ['a.csv', 'speaker,text\nAna,"one\ntwo"\nBo,Well, no', /line 4: The header has 2 cells, and this row has 3/],
  ['a.tsv', 'speaker\ttext\nAna\t"one\nBo\tsay "two" now\n', /line 2: A quote in this row is not closed/],
  ['a.csv', 'speaker,text\nAna,"one\nBo,two\n', /line 2: A quote in this row is not closed/],
  ['a.csv', 'Ana,Hello\nBo,Hi', /line 1: The table needs a header/],
  ['a.json', '[\n{"text": "one"},\n{"text": "two"},\n]\n\n', /line 4: This is not JSON/],
  ['a.json', '[{"text": "one"}, {"role": "user", "content": 5}]', /Message 2 of conversation 1: .*"content"/],
  ['a.jsonl', '{"type": "chat", "content": "Hi"}', /line 1: A message needs a "role"/],
  ['a.jsonl', '{"conversation": 12345678901234567890, "text": ""}', /at most 15 digits/],
])('a fault in %s is named (%#)', async (name, content, message) => {
  await expect(read(name, content)).rejects.toThrow(message);
});
