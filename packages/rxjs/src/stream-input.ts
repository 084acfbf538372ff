import { AnaphorError, type Conversation, type TurnInput } from 'anaphor';
import type { ConversationEnd } from './update.js';

/** A whole turn. */
export type StreamTurn = Exclude<TurnInput, string> & { readonly conversation?: string | undefined };

/**
 * A piece of a turn that is still arriving. The turn is resolved at `done`, or when anything else happens in its
 * conversation, or when the stream completes.
 */
export interface StreamChunk {
  readonly conversation?: string | undefined;
  /** The default is the speaker of the chunk before, or else "assistant". */
  readonly speaker?: string | undefined;
  readonly chunk?: string | undefined;
  readonly done?: boolean | undefined;
}

/** Something for the application to do in its place among the turns, such as `showList`, `correct` or `rewind`. */
export interface StreamAction {
  readonly conversation?: string | undefined;
  /** Its changes count only if it returns. It must not be asynchronous. */
  readonly act: (conversation: Conversation) => void;
}

/** What `resolveTurns` takes. A bare string is a turn of "user" in the conversation "default". */
export type StreamInput = string | StreamTurn | StreamChunk | StreamAction | ConversationEnd;

export function isEnd(input: unknown): input is ConversationEnd {
  if ((input as ConversationEnd | null)?.end !== true) return false;
  const extra = ['text', 'chunk', 'act', 'event'].find((key) => key in (input as object));
  if (extra)
    throw new AnaphorError('invalid-input', `"end" must be an input of its own, after the one with "${extra}".`);
  return true;
}

export function isAction(input: unknown): input is StreamAction {
  return typeof (input as StreamAction | null)?.act === 'function';
}

export function isChunk(input: unknown): input is StreamChunk {
  return typeof input === 'object' && input !== null && !('text' in input) && ('chunk' in input || 'done' in input);
}
