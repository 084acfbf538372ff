import { ERASE_LINE } from './terminal.js';

const MILLISECONDS_BETWEEN_UPDATES = 250;

/** A running count on standard error. It shows only on a terminal that the results are not going to. */
export class Progress {
  readonly #unit: string;
  readonly #visible: boolean;
  #count = 0;
  #shownAt = performance.now();

  /** `unit` is a plural, such as "turns". A command that prints nothing until it ends passes `quiet`. */
  constructor(unit: string, quiet = false) {
    this.#unit = unit;
    this.#visible = process.stderr.isTTY === true && (quiet || !process.stdout.isTTY);
  }

  /** Counts more work. `share` is how much of the whole is done, from 0 to 1, where that is known. */
  add(count: number, share?: number): void {
    this.#count += count;
    if (!this.#visible || performance.now() - this.#shownAt < MILLISECONDS_BETWEEN_UPDATES) return;
    this.#shownAt = performance.now();
    const percent = share === undefined ? '' : ` (${Math.floor(100 * share)}%)`;
    process.stderr.write(`${ERASE_LINE}${this.#count.toLocaleString('en')} ${this.#unit}${percent}`);
  }

  /** Takes the count off the screen. */
  end(): void {
    if (this.#visible) process.stderr.write(ERASE_LINE);
  }
}
