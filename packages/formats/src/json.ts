import { AnaphorError } from 'anaphor/core';
import { isObject, messageToTurn } from './message.js';
import { type FileTurn, LineError, type LineReader, type TurnSink } from './reader.js';
import { roleOf } from './roles.js';

type Members = Readonly<Record<string, unknown>>;
type Place = Pick<FileTurn, 'conversation' | 'record' | 'line'>;

const MESSAGE_LISTS = ['messages', 'conversations', 'turns', 'conversation', 'input'];
const MESSAGE_KEYS = ['content', 'parts', 'value', 'tool_calls', 'function_call', 'refusal', 'kwargs', 'data'];
/** The items of OpenAI's Responses API that are not messages. */
const MACHINERY = /^(?:reasoning|item_reference|compaction|mcp_\w+|\w+_call(?:_output)?)$/;
const OPENS_DOCUMENT = /^\s*(?:\[|\{\s*$|\{.*\[\s*$)/;

function refuse(message: string): never {
  throw new AnaphorError('invalid-input', message);
}

function idOf(value: unknown): string | undefined {
  if (value === undefined || value === null) return undefined;
  if (typeof value === 'string') return value;
  // A longer number has lost digits in parsing, and could join two conversations.
  if (Number.isSafeInteger(value)) return String(value);
  return refuse("A conversation's id must be a string, or a whole number of at most 15 digits.");
}

function keyOf(value: unknown): string | undefined {
  return typeof value === 'string' || Number.isSafeInteger(value) ? String(value) : undefined;
}

function conversationOf(item: Members): string | undefined {
  const given = Array.isArray(item.conversation) ? undefined : item.conversation;
  return idOf(given ?? item.conversation_id ?? item.conversationId);
}

/** The messages of a value that holds a whole conversation. */
function messagesOf(value: unknown): readonly unknown[] | undefined {
  if (Array.isArray(value)) return typeof value[0] === 'string' && roleOf(value[0]) ? undefined : value;
  if (!isObject(value) || typeof value.text === 'string') return undefined;
  return MESSAGE_LISTS.map((key) => value[key]).find(Array.isArray);
}

function turnOf(item: unknown, { conversation: around, record, line }: Place): FileTurn | undefined {
  if (!isObject(item)) {
    const turn = messageToTurn(item);
    return turn && { conversation: around, record, speaker: turn.speaker, text: turn.text, line };
  }
  const conversation = conversationOf(item) ?? around;
  if (typeof item.type === 'string' && MACHINERY.test(item.type)) return undefined;
  const labelled = (item.role ?? item.from) !== undefined && item.speaker === undefined;
  if (!('text' in item) && !MESSAGE_KEYS.some((key) => key in item)) {
    refuse(`A turn needs a "text". This has ${JSON.stringify(Object.keys(item).slice(0, 8))}.`);
  }
  if (labelled || !('text' in item)) {
    // A library passes over a type that it does not know. In a file, that could drop every line unseen.
    const type = roleOf(String(item.type)) || 'kwargs' in item ? item.type : undefined;
    const turn = messageToTurn({ ...item, type, role: item.speaker ?? item.role });
    return turn && { conversation, record, speaker: turn.speaker, text: turn.text, line };
  }
  const { text, sentences, key } = item;
  const speaker = item.speaker ?? 'user';
  if (typeof text !== 'string') refuse('A turn\'s "text" must be a string.');
  if (typeof speaker !== 'string') refuse('A turn\'s "speaker" must be a string.');
  return { conversation, record, speaker, text, sentences: sentences as FileTurn['sentences'], key: keyOf(key), line };
}

/** Where `JSON.parse` stopped. Its message gives a position, or quotes ten characters to each side, or neither. */
function faultOffset(source: string, message: string): number {
  const position = /at position (\d+)/.exec(message)?.[1];
  if (position !== undefined) return Number(position);
  const quoted = /, \.\.\."(.*)"(?:\.\.\.)? is not valid JSON$/s.exec(message)?.[1];
  if (quoted !== undefined) return source.indexOf(quoted) + 10;
  return message.includes('end of JSON') ? source.length : 0;
}

/** Reads JSON Lines or one JSON document, of turns, of messages or of whole conversations. */
export class JsonReader implements LineReader {
  readonly #sink: TurnSink;
  readonly #expectsDocument: boolean;
  #document: string[] | undefined;
  #firstLine = 0;
  #records = 0;

  /** Unless it `expectsDocument`, a first line that is not JSON is a fault, or plainly opens a document. */
  constructor(sink: TurnSink, expectsDocument = false) {
    this.#sink = sink;
    this.#expectsDocument = expectsDocument;
  }

  line(text: string, number: number): void {
    if (this.#document) return void this.#document.push(text);
    const trimmed = text.trim();
    if (trimmed === '') return;
    this.#firstLine ||= number;
    let value: unknown;
    try {
      value = JSON.parse(trimmed);
    } catch (error) {
      const first = number === this.#firstLine;
      if (first && (this.#expectsDocument || OPENS_DOCUMENT.test(text))) {
        this.#document = [text];
        return;
      }
      const hint = first && !trimmed.startsWith('{') ? ' For a transcript, prose or a table, name the format.' : '';
      throw new LineError(number, `This is not JSON (${(error as Error).message}).${hint}`);
    }
    this.#take(value, number);
  }

  end(): void {
    if (!this.#document) return;
    const source = this.#document.join('\n');
    let value: unknown;
    try {
      value = JSON.parse(source.trim());
    } catch (error) {
      const { message } = error as Error;
      const line = this.#firstLine + source.slice(0, faultOffset(source, message)).split('\n').length - 1;
      throw new LineError(line, `This is not JSON (${message.replace(/\s+/g, ' ')}).`);
    }
    this.#take(value, this.#firstLine);
  }

  #take(value: unknown, line: number): void {
    if (typeof value !== 'object' || value === null) {
      throw new LineError(line, 'A turn must be an object, such as {"speaker": "user", "text": "Hello"}.');
    }
    const list = messagesOf(value);
    const records = list?.length && list.every(messagesOf) ? list : [value];
    for (const record of records) {
      const messages = messagesOf(record);
      let place = '';
      try {
        const conversation = messages && isObject(record) ? (conversationOf(record) ?? idOf(record.id)) : undefined;
        const where = { conversation, record: messages && ++this.#records, line };
        for (const [index, item] of (messages ?? [record]).entries()) {
          if (messages) place = `Message ${index + 1} of conversation ${conversation ?? this.#records}: `;
          const turn = turnOf(item, where);
          if (turn) this.#sink(turn);
        }
      } catch (error) {
        throw error instanceof AnaphorError ? new LineError(line, place + error.message) : error;
      }
    }
  }
}
