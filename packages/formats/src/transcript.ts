import { LineError, type LineReader, type TurnSink } from './reader.js';
import { roleOf, speakerOf } from './roles.js';
import { type SpeakerLabel, speakerLabel } from './speaker-label.js';

const MOST_LINES_ABOVE = 40;
const LONGEST_TITLE = 120;
/** These are also ordinary captions in an answer, as in "Model: X200". */
const WEAK_ROLES = /^(?:model|function|observation|developer)$/i;

interface OpenTurn {
  readonly speaker: string | undefined;
  readonly lines: string[];
  readonly line: number;
  readonly indented: boolean;
}

/** Reads "Name: text" lines. Any other line goes on with the turn above it. */
export class TranscriptReader implements LineReader {
  readonly #sink: TurnSink;
  /** Each speaker's first spelling, by its lower case. */
  readonly #names = new Map<string, string>();
  readonly #above: { readonly text: string; readonly line: number }[] = [];
  #turn: OpenTurn | undefined;
  #inCode = false;

  constructor(sink: TurnSink) {
    this.#sink = sink;
  }

  line(text: string, number: number): void {
    const found = speakerLabel(text);
    if (found && this.#opensTurn(found)) this.#open(found, number);
    else if (this.#turn) this.#turn.lines.push(text.trimEnd());
    else if (text.trim() !== '' && this.#above.push({ text: text.trim(), line: number }) > MOST_LINES_ABOVE) this.end();
    if (/^\s*```[^`]*$/.test(this.#turn?.lines.at(-1) ?? '')) this.#inCode = !this.#inCode;
  }

  end(): void {
    if (this.#turn) this.#close(this.#turn);
    else if (this.#above.length > 0) {
      throw new LineError(
        this.#above[0]!.line,
        'A transcript\'s turns begin "Name: ". For text without speakers, use prose.',
      );
    }
  }

  #opensTurn({ label, rest, indented }: SpeakerLabel): boolean {
    if (!this.#turn) return true;
    if (indented && !this.#turn.indented) return false;
    const key = label.toLowerCase();
    // Code may hold "user: root", but a fence that was never closed must not swallow the rest of the file.
    if (this.#inCode) return this.#names.get(key) === label;
    if (this.#names.has(key)) return true;
    // Between a user and an assistant, a new label in an answer is a caption: "Weight: 2 kg".
    const inAnswer = this.#turn.speaker === 'assistant' && (this.#names.has('user') || this.#names.has('human'));
    if (roleOf(label)) return !(inAnswer && WEAK_ROLES.test(label));
    return !inAnswer && (rest !== '' || this.#turn.lines[0] === '');
  }

  #open({ label, rest, indented }: SpeakerLabel, line: number): void {
    this.#close(this.#turn ?? this.#preamble());
    const name = this.#names.get(label.toLowerCase()) ?? label;
    this.#names.set(label.toLowerCase(), name);
    this.#turn = { speaker: speakerOf(name), lines: [rest.trimEnd()], line, indented };
    this.#inCode = false;
  }

  /** Above the first speaker, a title is skipped. Sentences may be somebody's words, so they are kept. */
  #preamble(): OpenTurn {
    const said = this.#above.filter(({ text }) => text.length > LONGEST_TITLE || /[.?!]["”']?$/.test(text));
    const lines = said.map(({ text }) => text);
    return { speaker: said[0] && 'user', lines, line: said[0]?.line ?? 0, indented: false };
  }

  #close({ speaker, lines, line }: OpenTurn): void {
    if (speaker !== undefined) this.#sink({ conversation: undefined, speaker, text: lines.join('\n').trim(), line });
  }
}
