import { AnaphorError, adoptEvent, type LogEvent } from 'anaphor/core';
import { isObject } from './message.js';

/** One line of a log file. */
export interface LogEntry {
  readonly conversation: string;
  readonly event: LogEvent;
}

/** The JSON value that a log file holds for an event: the event, with its conversation's id as the first member. */
export function toLogLine(conversation: string, event: LogEvent): { readonly conversation: string } & LogEvent {
  return { conversation, ...event };
}

/** Reads and checks one line of a log file. */
export function parseLogLine(line: string): LogEntry {
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch (error) {
    throw new AnaphorError('damaged-log', `The log is damaged: this is not JSON (${(error as Error).message}).`);
  }
  if (!isObject(value) || (value.type === undefined && value.version === undefined)) {
    throw new AnaphorError('damaged-log', 'This is not an event. A log is what "resolve --log" or "export" writes.');
  }
  // The event comes first, so that a newer format is named as such whatever else has changed in it.
  const { conversation, ...rest } = value;
  const event = adoptEvent(rest);
  if (typeof conversation === 'string') return { conversation, event };
  throw new AnaphorError('damaged-log', 'The log is damaged: this event has no "conversation".');
}
