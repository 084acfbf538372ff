import { ProseReader } from './prose.js';
import type { LineReader, TurnSink } from './reader.js';
import { roleOf } from './roles.js';
import { speakerLabel } from './speaker-label.js';
import { TranscriptReader } from './transcript.js';

/** How many lines with text it looks at before it settles for prose. */
const LOOKAHEAD = 40;
const MOST_TITLE_LINES = 4;

/** Reads a transcript or prose, whichever the opening lines show it to be. */
export class TextReader implements LineReader {
  readonly #sink: TurnSink;
  readonly #held: [text: string, number: number][] = [];
  #reader: LineReader | undefined;
  #lines = 0;
  #labels = 0;

  constructor(sink: TurnSink) {
    this.#sink = sink;
  }

  line(text: string, number: number): void {
    if (this.#reader) this.#reader.line(text, number);
    else this.#inspect(text, number);
  }

  #inspect(text: string, number: number): void {
    this.#held.push([text, number]);
    if (text.trim() === '') return;
    const label = speakerLabel(text)?.label;
    this.#lines++;
    if (label !== undefined) this.#labels++;
    if (this.#labels > 1 || (label !== undefined && roleOf(label))) this.#settle(true);
    else if (this.#lines > (this.#labels === 0 ? MOST_TITLE_LINES : LOOKAHEAD)) this.#settle(false);
  }

  end(): void {
    if (!this.#reader) this.#settle(this.#labels === this.#lines);
    this.#reader!.end();
  }

  #settle(isTranscript: boolean): void {
    this.#reader = new (isTranscript ? TranscriptReader : ProseReader)(this.#sink);
    for (const [text, number] of this.#held.splice(0)) this.#reader.line(text, number);
  }
}
