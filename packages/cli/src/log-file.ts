import { statSync } from 'node:fs';
import { AnaphorError, type LogEvent } from 'anaphor/core';
import { Progress } from './progress.js';
import { located, Source } from './source.js';
import { warn } from './terminal.js';

const OPENING = /^\{"conversation":("(?:[^"\\]|\\.){0,1000}"),"type":"(\w+)"/;

/** What of a conversation the rest of the log will need. */
export type Keep = 'history' | 'state' | 'nothing';

/** A line of a log file, not yet parsed. */
export interface LogLine {
  readonly text: string;
  readonly line: number;
  /** Empty if the line is damaged. */
  readonly conversation: string;
  readonly keep: Keep;
}

/** What a first reading of a log found. */
interface Survey {
  /** The log may still be growing, and the second reading must stop where this one did. */
  readonly length: number;
  readonly lookingBack: Set<string>;
  readonly lastLines: Map<string, number>;
}

/** A line's conversation and type. Our own lines open with them, which saves parsing the rest. */
function glance(text: string): { conversation: string; type: string } | undefined {
  try {
    const opening = OPENING.exec(text);
    const { conversation, type } = opening
      ? { conversation: JSON.parse(opening[1]!), type: opening[2] }
      : JSON.parse(text);
    return { conversation: String(conversation), type };
  } catch {
    return undefined;
  }
}

/** Undefined where the log can be read only once. */
async function survey(file: string, types: readonly string[]): Promise<Survey | undefined> {
  let found: Survey | undefined;
  try {
    const stats = file === '-' ? undefined : statSync(file);
    if (!stats?.isFile() || stats.size === 0) return undefined;
    found = { length: stats.size, lookingBack: new Set(), lastLines: new Map() };
    let line = 0;
    for await (const texts of new Source(file, 'utf-8', stats.size).batches()) {
      for (const seen of texts.map(glance)) {
        line++;
        if (seen) found.lastLines.set(seen.conversation, line);
        if (seen && types.includes(seen.type)) found.lookingBack.add(seen.conversation);
      }
    }
  } catch {
    // The second reading stops at the same fault, and reports it after the lines before it.
  }
  return found;
}

function keepAfter(found: Survey | undefined, conversation: string, line: number): Keep {
  if (found?.lastLines.get(conversation) === line) return 'nothing';
  return found?.lookingBack.has(conversation) === false ? 'state' : 'history';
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

/**
 * The lines of a log, in batches. A torn last line is reported and left out. A file is read ahead once, to learn
 * where each conversation ends, and which have events of the types that look back and so need their history.
 */
export async function* readLogLines(
  file: string,
  lookingBack: readonly LogEvent['type'][] = ['rewind'],
): AsyncGenerator<LogLine[]> {
  const found = await survey(file, lookingBack);
  const source = new Source(file, 'utf-8', found?.length);
  const progress = new Progress('events');
  let line = 0;
  const reportTorn = (at: number): void => {
    const torn = new AnaphorError('damaged-log', 'The last line is torn, as by a crash. It is left out.');
    warn((located(torn, file, at) as Error).message);
  };
  try {
    for await (const texts of source.batches()) {
      const lines: LogLine[] = [];
      for (const text of texts) {
        const conversation = glance(text)?.conversation ?? '';
        line++;
        if (source.ended && isTorn(text)) reportTorn(line);
        else if (text.trim() !== '')
          lines.push({ text, line, conversation, keep: keepAfter(found, conversation, line) });
      }
      yield lines;
      progress.add(lines.length, source.share);
    }
  } catch (error) {
    if (!source.ended) throw located(error, file);
    reportTorn(line + 1);
  } finally {
    progress.end();
  }
}
