import type { Token } from 'anaphor/core';

/** All that the models read of a token. */
export type Spelling = Pick<Token, 'text' | 'lower'>;

/** What the models know of a word, each as one integer. Those from `tag` on are filled in as parsing goes on. */
export const ATTRIBUTES = [
  'word', // one value for all that the treebanks lack
  'class', // the tags that the treebanks give it
  'kind', // first name, place, artefact and so on
  'shape',
  'prefix',
  'suffix1',
  'suffix2',
  'suffix3',
  'suffix4',
  'tag',
  'pos', // the universal part of the tag
  'rival', // the tagger's second choice, if it was close
  'lead', // how close, from 0 to 7
  'key', // the word if it is a function word, otherwise its tag
  'landmark', // the tag of the next verb, conjunction or mark
  'outlook', // the next three of those, by sort
  'enclosure', // whether a quotation or a bracket is open
  'relation',
] as const;

/** Where each attribute lies among a word's cells. */
export const CELL = Object.fromEntries(ATTRIBUTES.map((name, i) => [name, i])) as Record<
  (typeof ATTRIBUTES)[number],
  number
>;

/** The most tokens that a sentence may hold. */
export const MAX_WORDS = 150;
/** Cells per word. */
export const STRIDE = ATTRIBUTES.length;
/** Blank words on either side of a sentence, so that features need no bounds checks. */
export const PADDING = 3;
/** The position of a word that is not there. */
export const NONE = -PADDING;

/** How a lexicon entry is packed: the class, then the kind, then a fingerprint of the word. */
export const CLASS_BITS = 11;
/** The bits of an entry below its fingerprint. */
export const ENTRY_BITS = 16;

const FNV_PRIME = 0x01000193;

/** Hashes a stretch of a word, with all digits alike. Never 0. */
export function hashWord(lower: string, start = 0, end = lower.length): number {
  let hash = 0x2545f491;
  for (let i = start; i < end; i++) {
    const code = lower.charCodeAt(i);
    hash = Math.imul(hash ^ (code >= 48 && code <= 57 ? 48 : code), FNV_PRIME);
  }
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  return hash ^ (hash >>> 13) || 1;
}

/** Finds a word's slot in an open-addressed lexicon, or the empty slot where it would go. */
export function findSlot(lexicon: Int32Array, hash: number): number {
  const mask = lexicon.length - 1;
  let slot = Math.imul(hash, FNV_PRIME) & mask;
  while (lexicon[slot] !== 0 && (lexicon[slot]! ^ hash) >>> ENTRY_BITS !== 0) slot = (slot + 1) & mask;
  return slot;
}

/** The first four runs of capitals, small letters, digits and marks: "McCoy" is XxXx. */
function shapeOf(text: string, lower: string): number {
  let shape = text.length === 1 ? 2 : 1;
  let previous = 0;
  for (let i = 0; i < text.length && shape < 4096; i++) {
    const code = lower.charCodeAt(i);
    let sort = 5;
    if (code >= 48 && code <= 57) sort = 3;
    else if (code === 45) sort = 4;
    else if ((code >= 97 && code <= 122) || (code >= 0xc0 && code < 0x2000)) sort = code === text.charCodeAt(i) ? 2 : 1;
    if (sort !== previous) shape = shape * 8 + sort;
    previous = sort;
  }
  return shape;
}

/**
 * A sentence as the models see it: one flat array of integers, with a row for each word. A word whose tag is in doubt
 * has a second row, {@link Words.rivalOffset} further on, which reads it the other way.
 */
export class Words {
  length = 0;
  /** How the sentence is typed: whether it starts with a capital, has one later, and ends in a mark. */
  manner = 0;
  readonly cells: Int32Array;

  constructor(capacity: number) {
    this.cells = new Int32Array(2 * (capacity + PADDING) * STRIDE);
  }

  get rivalOffset(): number {
    return this.length + PADDING;
  }

  /** Copies one row over another. */
  copy(from: number, to: number): void {
    for (let cell = 0; cell < STRIDE; cell++) this.set(to, cell, this.get(from, cell));
  }

  get(position: number, cell: number): number {
    return this.cells[(position + PADDING) * STRIDE + cell]!;
  }

  set(position: number, cell: number, value: number): void {
    this.cells[(position + PADDING) * STRIDE + cell] = value;
  }

  /** Replaces the sentence. */
  load(tokens: readonly Spelling[], lexicon: Int32Array): void {
    const cells = this.cells;
    this.length = tokens.length;
    this.manner = 0;
    cells.fill(0, PADDING * STRIDE, (tokens.length + 2 * PADDING) * STRIDE);
    for (let i = 0; i < tokens.length; i++) {
      const { text, lower } = tokens[i]!;
      const at = (i + PADDING) * STRIDE;
      const size = lower.length;
      const hash = hashWord(lower);
      const entry = lexicon[findSlot(lexicon, hash)]! & ((1 << ENTRY_BITS) - 1);
      const wordClass = entry & ((1 << CLASS_BITS) - 1);
      cells[at + CELL.word] = wordClass === 0 ? 2 : hash;
      cells[at + CELL.class] = wordClass + 1;
      cells[at + CELL.kind] = entry >> CLASS_BITS;
      cells[at + CELL.shape] = shapeOf(text, lower);
      cells[at + CELL.prefix] = hashWord(lower, 0, Math.min(3, size));
      for (let n = 1; n <= 4; n++) cells[at + CELL.suffix1 + n - 1] = hashWord(lower, Math.max(0, size - n));
      if (size > 1 && text.charCodeAt(0) !== lower.charCodeAt(0)) this.manner |= i === 0 ? 1 : 2;
    }
    const last = tokens[tokens.length - 1]?.lower;
    if (last === '?') this.manner |= 4;
    else if (last === '.' || last === '!') this.manner |= 8;
  }
}
