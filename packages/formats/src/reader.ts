import { AnaphorError, type SentenceInput } from 'anaphor/core';

/** A turn as a file gives it. */
export interface FileTurn {
  /** The conversation's id, where the file has one. */
  readonly conversation: string | undefined;
  /** In a file of whole conversations, the place of this one, from 1. */
  readonly record?: number | undefined;
  readonly speaker: string;
  readonly text: string;
  /** The analysis, where the file brings its own. The engine checks it. */
  readonly sentences?: readonly SentenceInput[] | undefined;
  /** An idempotency key, for a store. */
  readonly key?: string | undefined;
  /** The line on which it starts, from 1. */
  readonly line: number;
}

/** Takes the turns that a reader finds. */
export type TurnSink = (turn: FileTurn) => void;

/** Is fed a file line by line, and hands each turn to its sink as soon as the turn is complete. */
export interface LineReader {
  /** Takes a line without its ending, and its number from 1. */
  line(text: string, number: number): void;
  end(): void;
}

/** A fault in a file. */
export class LineError extends AnaphorError {
  /** The line at fault, from 1. */
  readonly line: number;

  constructor(line: number, message: string) {
    super('invalid-input', message);
    this.line = line;
  }
}
