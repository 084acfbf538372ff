import { extname } from 'node:path';
import { MAX_TURN_LENGTH } from 'anaphor/core';
import {
  type FileTurn,
  JsonReader,
  LineError,
  type LineReader,
  ProseReader,
  TextReader,
  TranscriptReader,
  type TurnSink,
} from 'anaphor/formats';
import { Progress } from './progress.js';
import { located, Source } from './source.js';

/** Readers of whole documents find all their turns at once. They are passed on this many at a time. */
const MOST_IN_BATCH = 1024;

/** How to read conversations. */
export interface InputOptions {
  readonly format?: string | undefined;
  readonly encoding?: string | undefined;
  /** The id for conversations that the input does not name. */
  readonly conversation?: string | undefined;
}

/** A turn, with its conversation settled and the file that it came from. */
export interface InputTurn extends Omit<FileTurn, 'record'> {
  readonly conversation: string;
  readonly file: string;
}

/** `format` is the name of a format or an extension. */
async function readerFor(format: string, sink: TurnSink): Promise<LineReader> {
  if (['csv', 'tsv', 'tab'].includes(format)) return new (await import('./csv.js')).CsvReader(sink);
  if (['text', 'txt', 'md', 'markdown'].includes(format)) return new TextReader(sink);
  if (format === 'transcript') return new TranscriptReader(sink);
  if (format === 'prose') return new ProseReader(sink);
  return new JsonReader(sink, ['json', 'openai', 'anthropic', 'sharegpt'].includes(format));
}

function settle(turn: FileTurn, file: string, unnamed = 'default'): InputTurn {
  const { record = 1, speaker, text, sentences, key, line } = turn;
  if (text.length > MAX_TURN_LENGTH) {
    const [length, limit] = [text.length, MAX_TURN_LENGTH].map((count) => count.toLocaleString('en'));
    throw new LineError(line, `The turn has ${length} characters, and the limit is ${limit}. Split it.`);
  }
  const conversation = turn.conversation ?? (record > 1 ? `${unnamed}-${record}` : unnamed);
  return { conversation, speaker, text, sentences, key, line, file };
}

async function* readFile(file: string, options: InputOptions, progress: Progress): AsyncGenerator<InputTurn[]> {
  const source = new Source(file, options.encoding);
  const found: InputTurn[] = [];
  const format = options.format ?? extname(file).slice(1).toLowerCase();
  const reader = await readerFor(format, (turn) => found.push(settle(turn, file, options.conversation)));
  function* drain(): Generator<InputTurn[]> {
    const turns = found.splice(0);
    for (let start = 0; start < turns.length; start += MOST_IN_BATCH) {
      const batch = turns.slice(start, start + MOST_IN_BATCH);
      yield batch;
      progress.add(batch.length, source.share === 1 ? (start + batch.length) / turns.length : source.share);
    }
  }

  try {
    let number = 0;
    for await (const lines of source.batches()) {
      for (const line of lines) reader.line(line, ++number);
      yield* drain();
    }
    reader.end();
    yield* drain();
  } catch (error) {
    yield* drain();
    throw located(error, file);
  }
}

/**
 * Reads the turns of files in any format, or of standard input if there are none, and shows progress.
 * Each batch holds the turns that have arrived. The turns before a fault are given before it is thrown.
 */
export async function* readTurns(files: readonly string[], options: InputOptions): AsyncGenerator<InputTurn[]> {
  const progress = new Progress('turns');
  try {
    for (const file of files.length > 0 ? files : ['-']) {
      // Separate files are separate conversations, unless they or the caller say otherwise.
      const conversation = options.conversation ?? (files.length > 1 ? file : undefined);
      yield* readFile(file, { ...options, conversation }, progress);
    }
  } finally {
    progress.end();
  }
}
