import type { ParsedSentence } from '../syntax/parsed-sentence.js';

const OPENS_AFTER = /^$|[\s([—–:*_-]/;

/** Follows quotation marks through a turn. A quotation may run over sentences, and ends with its block. */
export class Quotation {
  readonly #text: string;
  #mark = '';
  #block: unknown;

  constructor(text: string) {
    this.#text = text;
  }

  /** For each token of the next sentence, whether it is quoted. Null if none is. */
  read({ block, tokens }: ParsedSentence): boolean[] | null {
    if (block !== this.#block) this.#mark = '';
    this.#block = block;
    if (block.kind === 'quote') return tokens.map(() => true);
    let quoted: boolean[] | null = null;
    for (let i = 0; i < tokens.length; i++) {
      const { lower, start, end, style, xpos } = tokens[i]!;
      if ((lower === '"' || (lower === "'" && xpos !== 'POS')) && style !== 'code') {
        const opens = OPENS_AFTER.test(this.#text.charAt(start - 1)) && /\S/.test(this.#text.charAt(end));
        if (this.#mark === lower && !(opens && /\w/.test(this.#text.charAt(end)))) this.#mark = '';
        else if (
          this.#mark === '' &&
          (opens || this.#text[start] === '“') &&
          (lower === '"' || /\p{Lu}/u.test(this.#text.charAt(end)))
        )
          this.#mark = lower;
      } else if (this.#mark !== '') {
        quoted ??= tokens.map(() => false);
        quoted[i] = true;
      }
    }
    return quoted;
  }
}
