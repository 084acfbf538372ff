import { AnaphorError } from 'anaphor/core';
import { LRUCache } from 'lru-cache';

/** What the operators that hold conversations have in common. */
export interface StreamOptions {
  /** The most conversations to hold. Past it, the one that has been silent longest is dropped. The default is 10,000. */
  readonly maxConversations?: number | undefined;
  /** Is told of each conversation dropped for want of room. */
  readonly onEvict?: ((conversation: string) => void) | undefined;
  /** Is told of each input that failed. The stream goes on without it. The default writes to `console.error`. */
  readonly onError?: ((error: Error, input: unknown) => void) | undefined;
}

/** The conversation that an input belongs to. Inputs that name none share "default". */
export function conversationOf(input: unknown): string {
  const conversation = (input as { conversation?: unknown } | null)?.conversation ?? 'default';
  if (typeof conversation === 'string') return conversation;
  throw new AnaphorError('invalid-input', `"conversation" must be a string, not a ${typeof conversation}.`);
}

export function reportFailure({ onError }: StreamOptions, error: unknown, input: unknown): void {
  if (onError) onError(error as Error, input);
  else console.error('anaphor skipped an input:', error);
}

export function checkStreamOptions({ maxConversations = 1 }: StreamOptions): void {
  if (maxConversations >= 1) return;
  throw new AnaphorError('invalid-option', `maxConversations must be 1 or more, not ${maxConversations}.`);
}

/** What one subscription holds for each of its conversations. */
export function liveConversations<Held extends object>(
  { maxConversations = 10_000, onEvict }: StreamOptions,
  beforeEviction?: (held: Held) => void,
): LRUCache<string, Held> {
  return new LRUCache<string, Held>({
    // Unlike `max`, a size limit allocates nothing ahead.
    maxSize: Math.min(Math.floor(maxConversations), Number.MAX_SAFE_INTEGER),
    sizeCalculation: () => 1,
    disposeAfter(held: Held, conversation: string, reason: LRUCache.DisposeReason): void {
      if (reason !== 'evict') return;
      beforeEviction?.(held);
      onEvict?.(conversation);
    },
  });
}
