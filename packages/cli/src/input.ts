import { type FileTurn, JsonReader, type LineReader, type TurnSink } from 'anaphor/formats';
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
export interface InputTurn extends Pick<FileTurn, 'speaker' | 'text' | 'sentences' | 'line'> {
  readonly conversation: string;
  readonly file: string;
}

async function readerFor(file: string, format: string | undefined, sink: TurnSink): Promise<LineReader> {
  return new JsonReader(sink, format === 'json' || file.endsWith('.json'));
}

async function* readFile(file: string, options: InputOptions, progress: Progress): AsyncGenerator<InputTurn[]> {
  const source = new Source(file, options.encoding);
  const found: InputTurn[] = [];
  const reader = await readerFor(
    file,
    options.format,
    ({ conversation, record = 1, speaker, text, sentences, line }) => {
      conversation ??= `${options.conversation ?? 'default'}${record > 1 ? `-${record}` : ''}`;
      found.push({ conversation, speaker, text, sentences, line, file });
    },
  );
  function* drain(): Generator<InputTurn[]> {
    const turns = found.splice(0);
    for (let start = 0; start < turns.length; start += MOST_IN_BATCH) {
      const batch = turns.slice(start, start + MOST_IN_BATCH);
      yield batch;
      progress.add(batch.length, turns.length > batch.length ? undefined : source.share);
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
