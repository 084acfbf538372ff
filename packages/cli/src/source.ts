import { createReadStream, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { AnaphorError } from 'anaphor/core';
import { LineError } from 'anaphor/formats';

const LINE_FEED = 0x0a;

/** An error with the place in a file that caused it. Any other than ours is passed through. */
export function located(error: unknown, file: string, line?: number): unknown {
  if (!(error instanceof AnaphorError)) return error;
  const number = error instanceof LineError ? error.line : line;
  const name = file === '-' ? 'standard input' : file;
  return new AnaphorError(error.code, `${name}${number === undefined ? '' : `, line ${number}`}: ${error.message}`);
}

/** A failure of the system in plain words, such as "no such file or directory". */
export function reasonOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** A file, or standard input for "-", as lines of text. */
export class Source {
  readonly #file: string;
  readonly #decoder: TextDecoder;
  readonly #length: number;
  #size = 0;
  #bytesRead = 0;
  #unfinished = '';
  #afterReturn = false;
  #ended = false;

  /** `length` is the most bytes to read of a file. */
  constructor(file: string, encoding = 'utf-8', length = Infinity) {
    this.#length = length;
    this.#file = file;
    this.#decoder = new TextDecoder(encoding, { fatal: true });
  }

  /** How much has been read, from 0 to 1, if the size is known. */
  get share(): number | undefined {
    return this.#size > 0 ? this.#bytesRead / this.#size : undefined;
  }

  /** Whether the bytes have run out. A line or a fault that comes after that is an unfinished last line. */
  get ended(): boolean {
    return this.#ended;
  }

  /** Gives the lines that have arrived, without their endings, whenever some do. Those before a fault come first. */
  async *batches(): AsyncGenerator<string[]> {
    let count = 0;
    for await (const chunk of this.#chunks()) {
      const lines: string[] = [];
      const sound = this.#decode(chunk, lines);
      count += lines.length;
      if (lines.length > 0) yield lines;
      if (sound) continue;
      const advice = 'Save it as UTF-8, or pass --encoding utf-16, windows-1252 or whichever it is.';
      throw new LineError(count + 1, `This is not ${this.#decoder.encoding.toUpperCase()} text. ${advice}`);
    }
  }

  /** The file's bytes, and then undefined. */
  async *#chunks(): AsyncGenerator<Buffer | undefined> {
    try {
      if (this.#file !== '-') this.#size = statSync(this.#file).size;
      for await (const chunk of this.#file === '-'
        ? process.stdin
        : createReadStream(this.#file, { end: this.#length - 1 })) {
        this.#bytesRead += chunk.length;
        yield chunk;
      }
    } catch (error) {
      throw new AnaphorError('invalid-input', `Cannot read it: ${reasonOf(error)}.`);
    }
    this.#ended = true;
    yield undefined;
  }

  /** Decodes a line at a time, so that a bad byte has a line number. Says whether all was well. */
  #decode(chunk: Buffer | undefined, lines: string[]): boolean {
    try {
      for (let start = 0; chunk && start < chunk.length; ) {
        const end = chunk.indexOf(LINE_FEED, start) + 1 || chunk.length;
        this.#split(this.#decoder.decode(chunk.subarray(start, end), { stream: true }), lines);
        start = end;
      }
      if (chunk) return true;
      const last = this.#unfinished + this.#decoder.decode();
      if (last !== '') lines.push(last);
      return true;
    } catch (error) {
      if (error instanceof TypeError) return false;
      throw error;
    }
  }

  #split(text: string, lines: string[]): void {
    if (text === '') return;
    const pieces = (this.#afterReturn && text[0] === '\n' ? text.slice(1) : text).split(/\r\n?|\n/);
    this.#afterReturn = text.endsWith('\r');
    pieces[0] = this.#unfinished + pieces[0];
    this.#unfinished = pieces.pop()!;
    for (const piece of pieces) lines.push(piece);
  }
}
