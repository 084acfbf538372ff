import { AnaphorError } from 'anaphor/core';
import { speakerOf } from './roles.js';

/** What somebody said in a chat message. */
export interface MessageTurn {
  /** "user", "assistant", or a person's name where the message gives one. */
  readonly speaker: string;
  /** The message's text parts, joined by {@link PART_SEPARATOR}. */
  readonly text: string;
  /** Whether the assistant or a person spoke. */
  readonly role: 'user' | 'assistant';
}

/** What stands between the text parts of a message in its turn's text. */
export const PART_SEPARATOR = '\n\n';

type Members = Readonly<Record<string, unknown>>;

const TEXT_PARTS: ReadonlySet<unknown> = new Set(['text', 'input_text', 'output_text']);
const LANGCHAIN_SPEAKERS: ReadonlySet<unknown> = new Set(['human', 'ai', 'user', 'assistant']);

export function isObject(value: unknown): value is Members {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The words of one part of a message's content. Undefined for an image, a tool call, reasoning and the like. */
export function partText(part: unknown): string | undefined {
  if (typeof part === 'string') return part;
  if (!isObject(part) || typeof part.text !== 'string') return undefined;
  return TEXT_PARTS.has(
    String(part.type ?? 'text')
      .trim()
      .toLowerCase(),
  )
    ? part.text
    : undefined;
}

function textOf(content: unknown): string | undefined {
  if (typeof content === 'string') return content;
  if (content === null || content === undefined) return undefined;
  if (!Array.isArray(content)) {
    throw new AnaphorError('invalid-input', 'A message\'s "content" must be a string or an array of parts.');
  }
  const texts = content.map(partText).filter((text) => text !== undefined);
  return texts.length > 0 ? texts.join(PART_SEPARATOR) : undefined;
}

/** LangChain saves a message as `{ id: [..., 'HumanMessage'], kwargs }` or as `{ type, data }`. */
function unwrap(message: Members): Members {
  const { id, kwargs, type, data } = message;
  if (Array.isArray(id) && isObject(kwargs)) return { role: String(id.at(-1)).replace(/Message.*/, ''), ...kwargs };
  return typeof type === 'string' && isObject(data) && 'content' in data ? { ...data, type } : message;
}

function membersOf(message: unknown): Members {
  if (typeof message === 'string') return { role: 'user', content: message };
  if (isObject(message)) return unwrap(message);
  if (Array.isArray(message) && message.length === 2) return { role: message[0], content: message[1] };
  throw new AnaphorError('invalid-input', 'A message must be an object, a [role, content] pair or a string.');
}

/**
 * Reads a message of OpenAI (Chat and Responses), Anthropic, the AI SDK (model and UI), LangChain or ShareGPT.
 * It gives undefined where nobody speaks: instructions, tool calls and results, and messages with no text part.
 */
export function messageToTurn(message: unknown): MessageTurn | undefined {
  const members = membersOf(message);
  const { type, name } = members;
  const label = members.role ?? members.from ?? (LANGCHAIN_SPEAKERS.has(type) ? type : undefined);
  // The Responses API has many kinds of item with no role, and none of them is speech.
  if (label === undefined && typeof type === 'string') return undefined;
  if (typeof label !== 'string') throw new AnaphorError('invalid-input', 'A message needs a "role" that is a string.');
  const speaker = speakerOf(label);
  if (speaker === undefined) return undefined;

  const text = textOf(members.parts ?? members.content ?? members.value ?? members.text);
  const callsTools = Array.isArray(members.tool_calls) && members.tool_calls.length > 0;
  if (text === undefined || (text === '' && callsTools)) return undefined;
  // Frameworks put their own labels, such as a graph node's, in an assistant's name.
  if (speaker === 'assistant') return { speaker, text, role: 'assistant' };
  return { speaker: typeof name === 'string' && name !== '' ? name : speaker, text, role: 'user' };
}
