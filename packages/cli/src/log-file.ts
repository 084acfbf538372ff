import { closeSync, fsyncSync, openSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { AnaphorError, type LogEvent } from 'anaphor/core';
import { parseLogLine, toLogLine } from 'anaphor/formats';
import { Progress } from './progress.js';
import { located, reasonOf, Source } from './source.js';
import { jsonLine, warn } from './terminal.js';

/** A line of a log file, not yet parsed. */
export interface LogLine {
  readonly text: string;
  readonly line: number;
}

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

/** Whether a last line is the start of an event, or the zeros that a crash can leave in its place. */
function isTorn(text: string): boolean {
  try {
    JSON.parse(text);
    return false;
  } catch {
    return text.startsWith('{') || text.startsWith('\0');
  }
}

/** The lines of a log, in batches. A torn last line is reported and left out. */
export async function* readLogLines(file: string): AsyncGenerator<LogLine[]> {
  const source = new Source(file);
  const progress = new Progress('events');
  let count = 0;
  const reportTorn = (line: number): void => {
    const torn = new AnaphorError('damaged-log', 'The last line is torn, as by a crash. It is left out.');
    warn((located(torn, file, line) as Error).message);
  };
  try {
    for await (const texts of source.batches()) {
      const lines = texts.map((text) => ({ text, line: ++count })).filter(({ text }) => text.trim() !== '');
      if (source.ended && lines[0] && isTorn(lines[0].text)) reportTorn(count);
      else yield lines;
      progress.add(lines.length, source.share);
    }
  } catch (error) {
    if (!source.ended) throw located(error, file);
    reportTorn(count + 1);
  } finally {
    progress.end();
  }
}

/**
 * The conversations of a log that have events of some types, found by reading it ahead. Only those need more
 * than their latest state. Undefined stands for all, where the log can be read only once.
 */
export async function conversationsWith(file: string, types: readonly string[]): Promise<Set<string> | undefined> {
  const found = new Set<string>();
  const marks = types.map((type) => `"${type}"`);
  try {
    if (file === '-' || !statSync(file).isFile()) return undefined;
    for await (const lines of new Source(file).batches()) {
      for (const line of lines) {
        if (!marks.some((mark) => line.includes(mark))) continue;
        const { conversation, event } = parseLogLine(line);
        if (types.includes(event.type)) found.add(conversation);
      }
    }
  } catch {
    // The real reading stops at the same fault, and reports it after the lines before it.
  }
  return found;
}
