import { closeSync, fsyncSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { AnaphorError, type LogEvent } from 'anaphor/core';
import { toLogLine } from 'anaphor/formats';
import { reasonOf } from './source.js';
import { jsonLine } from './terminal.js';

/** A conversation's events as lines of a log file. */
export function logLines(conversation: string, events: readonly LogEvent[]): string {
  let lines = '';
  for (const event of events) lines += jsonLine(toLogLine(conversation, event));
  return lines;
}

/** A new log file. It never opens one that exists. */
export class LogWriter {
  readonly #path: string;
  readonly #descriptor: number;
  #empty = true;

  constructor(path: string) {
    this.#path = path;
    try {
      this.#descriptor = openSync(path, 'ax');
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw this.#failure(error);
      const advice = 'Name a new file, or use --store to continue conversations.';
      throw new AnaphorError('invalid-option', `${path} exists already, and a log is never overwritten. ${advice}`);
    }
  }

  write(lines: string): void {
    try {
      writeFileSync(this.#descriptor, lines);
      this.#empty &&= lines === '';
    } catch (error) {
      throw this.#failure(error);
    }
  }

  /** Does work that writes the log, and closes it. If that fails before the first line, no file is left in the way. */
  async during(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (this.#empty) rmSync(this.#path);
      throw error;
    } finally {
      fsyncSync(this.#descriptor);
      closeSync(this.#descriptor);
    }
  }

  #failure(error: unknown): AnaphorError {
    return new AnaphorError('invalid-option', `Cannot write the log ${this.#path}: ${reasonOf(error)}.`);
  }
}
