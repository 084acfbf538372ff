import type { LogEvent, State } from 'anaphor/core';

/** One event of one conversation, with the states on either side of it. */
export interface Update {
  readonly conversation: string;
  readonly event: LogEvent;
  readonly before: State;
  readonly state: State;
}

/** Says that a conversation is over, which frees its memory. If its id comes again, it starts afresh. */
export interface ConversationEnd {
  readonly conversation?: string | undefined;
  readonly end: true;
}
