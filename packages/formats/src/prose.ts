import type { LineReader, TurnSink } from './reader.js';

/** Reads plain prose. Each paragraph is a turn of one speaker. */
export class ProseReader implements LineReader {
  readonly #sink: TurnSink;
  #lines: string[] = [];
  #firstLine = 0;

  constructor(sink: TurnSink) {
    this.#sink = sink;
  }

  line(text: string, number: number): void {
    if (text.trim() === '') this.end();
    else if (this.#lines.push(text.trimEnd()) === 1) this.#firstLine = number;
  }

  end(): void {
    if (this.#lines.length === 0) return;
    const text = this.#lines.join('\n').trim();
    this.#lines = [];
    this.#sink({ conversation: undefined, speaker: 'user', text, line: this.#firstLine });
  }
}
