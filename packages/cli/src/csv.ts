import { type Columns, findColumns, LineError, type LineReader, rowToTurn, type TurnSink } from 'anaphor/formats';
import { Parser } from 'csv-parse';
import { parse } from 'csv-parse/sync';

const DELIMITERS = [',', ';', '\t', '|'];
const MOST_LINES_ABOVE_HEADER = 30;
/** The parser holds a row back until it has seen what follows. Lines hold no CR, so these read as empty rows. */
const ROW_END = '\n\r\r\r';

function rowOf(source: string, delimiter: string, relaxed: boolean): string[] | undefined {
  try {
    return parse(source, { delimiter, relax_quotes: relaxed, ltrim: delimiter !== '\t', record_delimiter: '\n' })[0];
  } catch {
    return undefined;
  }
}

/** Reads CSV or TSV. The first line that names a text column is the header, and shows the delimiter. */
export class CsvReader implements LineReader {
  readonly #sink: TurnSink;
  #table: { readonly columns: Columns; readonly delimiter: string; readonly parser: Parser } | undefined;
  #cells: string[] | undefined;
  /** The lines of the row under way, or those above the header. */
  #lines: string[] = [];
  #firstLine = 0;

  constructor(sink: TurnSink) {
    this.#sink = sink;
  }

  line(text: string, number: number): void {
    if (this.#lines.length === 0 && text.trim() === '') return;
    if (this.#lines.push(text) === 1) this.#firstLine = number;
    if (this.#table) this.#row(text, this.#table.parser, this.#table);
    else if (this.#lines.length > MOST_LINES_ABOVE_HEADER) this.end();
    else this.#header(text);
  }

  end(): void {
    if (this.#lines.length === 0) return;
    if (this.#table) throw this.#strayQuote();
    throw new LineError(this.#firstLine, 'The table needs a header that names its columns, such as "speaker,text".');
  }

  #header(text: string): void {
    const [best] = DELIMITERS.flatMap((delimiter) => {
      const columns = findColumns(rowOf(text, delimiter, true) ?? []);
      return columns ? [{ columns, delimiter }] : [];
    }).sort((a, b) => b.columns.count - a.columns.count);
    if (!best) return;
    const parser = new Parser({
      delimiter: best.delimiter,
      record_delimiter: ['\n', '\r'],
      ltrim: best.delimiter !== '\t',
      relax_quotes: true,
      skip_empty_lines: true,
      relax_column_count: true,
      on_record: (cells: string[]) => {
        this.#cells = cells;
        return null;
      },
    });
    this.#table = { ...best, parser: parser.on('error', () => {}) };
    this.#lines = [];
  }

  #row(text: string, parser: Parser, { columns, delimiter }: { columns: Columns; delimiter: string }): void {
    parser.write(text + ROW_END);
    if (parser.errored) throw this.#strayQuote();
    if (!this.#cells) return;
    // Loose quotes within a line are harmless. Across lines they would join rows, so those are read again strictly.
    const cells = this.#lines.length === 1 ? this.#cells : rowOf(this.#lines.join('\n'), delimiter, false);
    if (!cells) throw this.#strayQuote();
    this.#cells = undefined;
    this.#lines = [];
    const turn = rowToTurn(cells, columns, this.#firstLine);
    if (turn) this.#sink(turn);
  }

  #strayQuote(): LineError {
    return new LineError(
      this.#firstLine,
      'A quote in this row is not closed where its cell ends. Write a quote in text as "".',
    );
  }
}
