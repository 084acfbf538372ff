import { Document } from '@langchain/core/documents';
import { AIMessage, getBufferString, HumanMessage, SystemMessage } from '@langchain/core/messages';
import { ChatPromptTemplate } from '@langchain/core/prompts';
import { BaseRetriever } from '@langchain/core/retrievers';
import { FakeListChatModel } from '@langchain/core/utils/testing';
import { condenseQuestion, createHistoryAwareRetriever, isUnsure } from 'anaphor/langchain';
import { resolveMessages } from 'anaphor/messages';
import { describe, expect, it } from 'vitest';

const chat_history = [
  new SystemMessage('Mention the tent.'),
  new HumanMessage('Is the kayak in stock?'),
  new AIMessage('Yes.\nThe kayak is available.'),
];
const followUp = { input: 'How much does it weigh?', chat_history };

class EchoRetriever extends BaseRetriever {
  lc_namespace = [];
  _getRelevantDocuments = async (query) => [new Document({ pageContent: query })];
}

function model(response = ' From the model. ') {
  const prompts = [];
  const handleChatModelStart = (_, [messages]) => prompts.push(messages.map(({ content }) => content));
  return {
    prompts,
    llm: new FakeListChatModel({ responses: [response] }),
    callbacks: [{ handleChatModelStart, awaitHandlers: true }],
  };
}

describe('condenseQuestion', () => {
  it('takes the history as messages, as their text, or not at all', async () => {
    const inputs = [
      followUp,
      { ...followUp, chat_history: getBufferString(chat_history) },
      { input: 'How much does it weigh?' },
    ];
    expect(await condenseQuestion().batch(inputs)).toEqual([
      'How much does the kayak weigh?',
      'How much does the kayak weigh?',
      'How much does it weigh?',
    ]);
  });

  it('does not call the model when sure, or with no history', async () => {
    const { llm, prompts, callbacks } = model();
    const inputs = [
      followUp,
      { input: 'How much does it weigh?', chat_history: [] },
      { input: 'Thanks!', chat_history },
    ];
    const queries = await condenseQuestion({ llm }).batch(inputs, { callbacks });
    expect(queries).toEqual(['How much does the kayak weigh?', 'How much does it weigh?', 'Thanks!']);
    expect(prompts).toEqual([]);
  });

  it('calls it when unsure, under the callbacks of the run', async () => {
    const { llm, prompts, callbacks } = model();
    const chat = { input: 'How much does it {weigh}?', chat_history: [['human', 'The kayak is beside the tent.']] };
    expect(await condenseQuestion({ llm, threshold: 1 }).invoke(chat, { callbacks })).toBe('From the model.');
    expect(prompts).toEqual([
      ['The kayak is beside the tent.', 'How much does it {weigh}?', expect.stringMatching(/^Rewrite/)],
    ]);
  });

  it("uses the caller's prompt and test, and its own rewrite if the model says nothing", async () => {
    const { llm, prompts, callbacks } = model(' ');
    const rephrasePrompt = ChatPromptTemplate.fromMessages([['human', 'In {language}: {input}']]);
    const condense = condenseQuestion({ llm, rephrasePrompt, unsure: () => true });
    expect(await condense.invoke({ ...followUp, language: 'Welsh' }, { callbacks })).toBe(
      'How much does the kayak weigh?',
    );
    expect(prompts).toEqual([['In Welsh: How much does it weigh?']]);
  });

  it('says what it expects', async () => {
    await expect(condenseQuestion().invoke({ question: 'Hi' })).rejects.toThrow(/Expected \{ input, chat_history \}/);
  });
});

it.each([
  ['How are you?', false],
  ['Thanks!', false],
  ['Who is Marta Østby?', false],
  ['Where is she?', true],
  ['What happened?', true],
])('after a greeting, isUnsure of "%s" is %s', (text, expected) => {
  expect(isUnsure(resolveMessages(['Hello.', text]))).toBe(expected);
});

it('createHistoryAwareRetriever searches for the standalone question', async () => {
  const retriever = await createHistoryAwareRetriever({ retriever: new EchoRetriever() });
  expect(await retriever.invoke(followUp)).toMatchObject([{ pageContent: 'How much does the kayak weigh?' }]);
});
