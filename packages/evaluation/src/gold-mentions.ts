import { AnaphorError } from 'anaphor/core';
import type { ConlluSentence } from 'anaphor/english';

/** An opening bracket with its fields, perhaps closed at once, or a closing bracket with its id. */
const BRACKET = /\(([^()]+)(\))?|([^()]+)\)/g;

/** An annotated mention, by the indices of its words in the sentence. */
export interface WordRange {
  readonly chain: string;
  /** The corpus's entity type, such as `person`, or "". */
  readonly type: string;
  readonly first: number;
  last: number;
}

/** Reads the `Entity=` brackets of one document's sentences, in order. */
export class BracketReader {
  readonly #typeField: number;
  /** The mentions still open, by the id as written. The innermost is last. */
  readonly #open = new Map<string, { range: WordRange; sentence: ConlluSentence; line: number }[]>();

  /** `fields` is the value of the `global.Entity` comment, which names what a bracket holds. */
  constructor(fields: string) {
    this.#typeField = fields.split('-').findIndex((name) => name === 'etype' || name === 'entity');
  }

  /** The mentions that begin in a sentence. One that runs on into the next is cut short, and elided ones are left out. */
  read(sentence: ConlluSentence): WordRange[] {
    const nodes = [
      ...sentence.words.map((node, at) => ({ node, first: at, last: at })),
      ...sentence.emptyNodes.map((node) => ({ node, first: node.after + 1, last: node.after })),
    ].sort((a, b) => a.node.line - b.node.line);
    const ranges: WordRange[] = [];
    for (const { node, first, last } of nodes) {
      for (const [, opening, closedAtOnce, closing] of (node.misc.get('Entity') ?? '').matchAll(BRACKET)) {
        const fields = (opening ?? closing!).split('-');
        const id = fields[0]!;
        const open = this.#open.get(id) ?? [];
        this.#open.set(id, open);
        if (opening) {
          // Each part of a discontinuous mention, "e5[1/2]", counts as a mention.
          const chain = id.replace(/\[.*/, '');
          const range = { chain, type: fields[this.#typeField] ?? '', first, last: sentence.words.length - 1 };
          ranges.push(range);
          open.push({ range, sentence, line: node.line });
        }
        if (opening && !closedAtOnce) continue;
        const closed = open.pop() ?? refuse(node.line, `entity ${id} is closed but was never opened`);
        if (closed.sentence === sentence) closed.range.last = last;
      }
    }
    return ranges.filter(({ first, last }) => first <= last);
  }

  /** Checks that the document left nothing open. */
  finish(): void {
    for (const [id, [unclosed]] of this.#open) if (unclosed) refuse(unclosed.line, `entity ${id} is never closed`);
  }
}

export function refuse(line: number, cause: string): never {
  throw new AnaphorError('invalid-input', `CoNLL-U line ${line}: ${cause}.`);
}
