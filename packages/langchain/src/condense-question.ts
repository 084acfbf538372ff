import type { LanguageModelLike } from '@langchain/core/language_models/base';
import type { BaseMessageLike } from '@langchain/core/messages';
import { StringOutputParser } from '@langchain/core/output_parsers';
import { type BasePromptTemplate, ChatPromptTemplate } from '@langchain/core/prompts';
import { type Runnable, type RunnableConfig, type RunnableInterface, RunnableLambda } from '@langchain/core/runnables';
import { AnaphorError, type TurnResult } from 'anaphor';
import { createMessageResolver, type MessageResolverOptions } from 'anaphor/messages';
import { isUnsure } from './unsure.js';

/** What a history-aware retriever is invoked with. */
export interface ChatInput {
  readonly input: string;
  /** Messages, or the "Human: … AI: …" text that LangChain's `getBufferString` makes of them. */
  readonly chat_history?: readonly BaseMessageLike[] | string | undefined;
}

/** How to condense, and when to ask a language model. */
export interface CondenseOptions extends MessageResolverOptions {
  /** Rewrites the turns that anaphor is unsure of. Without it, unsure words stay as they are. */
  readonly llm?: LanguageModelLike | undefined;
  /** The prompt for `llm`. It is given the whole input. The default asks for a standalone question. */
  readonly rephrasePrompt?: BasePromptTemplate | undefined;
  /** Says which turns go to `llm`. The default is {@link isUnsure}. */
  readonly unsure?: ((result: TurnResult) => boolean) | undefined;
}

/** The parameters of LangChain's function of the same name, with the model and its prompt made optional. */
export interface HistoryAwareRetrieverOptions<Found> extends CondenseOptions {
  readonly retriever: RunnableInterface<string, Found>;
}

const INSTRUCTION =
  'Rewrite my last message so that it can be understood without the conversation. ' +
  'Do not answer it. Reply with the rewritten message and nothing else.';

function messagesOf(history: ChatInput['chat_history']): readonly BaseMessageLike[] {
  if (typeof history !== 'string') return history ?? [];
  const [unlabelled = '', ...pieces] = history.split(/(?:^|\r?\n)(Human|User|AI|Assistant|System|Tool): ?/);
  const messages: BaseMessageLike[] = unlabelled === '' ? [] : [unlabelled];
  for (let i = 0; i < pieces.length; i += 2) messages.push([pieces[i]!.toLowerCase(), pieces[i + 1]!]);
  return messages;
}

function rephraser(llm: LanguageModelLike, prompt: BasePromptTemplate | undefined): Runnable<ChatInput, string> {
  const standard = RunnableLambda.from((chat: ChatInput) => ({ ...chat, history: messagesOf(chat.chat_history) })).pipe(
    ChatPromptTemplate.fromMessages([
      ['placeholder', '{history}'],
      ['human', '{input}'],
      ['human', INSTRUCTION],
    ]),
  );
  return ((prompt ?? standard) as Runnable).pipe(llm).pipe(new StringOutputParser());
}

/** A runnable from `{ input, chat_history }` to a search query that stands alone. */
export function condenseQuestion(options: CondenseOptions = {}): Runnable<ChatInput, string> {
  const { llm, rephrasePrompt, unsure = isUnsure } = options;
  const resolve = createMessageResolver(options);
  const fallback = llm && rephraser(llm, rephrasePrompt);

  return RunnableLambda.from(async (chat: ChatInput, config: RunnableConfig): Promise<string> => {
    const history = messagesOf(chat?.chat_history);
    if (typeof chat?.input !== 'string' || !Array.isArray(history)) {
      throw new AnaphorError('invalid-input', 'Expected { input, chat_history }: a string, and an array of messages.');
    }
    const result = resolve([...history, chat.input]);
    if (!fallback || !unsure(result)) return result.rewrite;
    return (await fallback.invoke(chat, config)).trim() || result.rewrite;
  }).withConfig({ runName: 'anaphor_condense_question' });
}

/** A drop-in for LangChain's function of this name, which calls the language model only for unsure turns. */
export async function createHistoryAwareRetriever<Found>(
  options: HistoryAwareRetrieverOptions<Found>,
): Promise<Runnable<ChatInput, Found>> {
  return condenseQuestion(options).pipe(options.retriever).withConfig({ runName: 'history_aware_retriever' });
}
