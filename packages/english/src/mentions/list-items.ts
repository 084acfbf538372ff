import type { Block, ParsedSentence } from '../syntax/parsed-sentence.js';
import { isWord, titleWords } from './casing.js';
import type { Phrase, Phrases } from './phrase.js';

const LONGEST_TITLE = 10;
const ENDS_TITLE = /^(?:[:(|,;.!?–—]|--)$/;

/** Numbers the items of a turn's lists. Details beneath an item are not items themselves. */
export class ListCounter {
  #block: Block | undefined;
  /** The first item of the open list. */
  #opening: Block | undefined;
  #written: number | null = null;
  #count = 0;

  /** The place of the item that the sentence opens, if it opens one. */
  read({ block, tokens }: ParsedSentence): number | null {
    const previous = this.#block;
    if (block === previous || !tokens.some(isWord)) return null;
    this.#block = block;
    const opening = this.#opening;
    const isNumbered = opening !== undefined && opening.ordinal !== null;
    if (block.kind === 'row' && previous?.kind !== 'row') {
      // The header. A table beneath a numbered heading is a detail of that item, or repeats the list.
      this.#opening = block;
      this.#count = 0;
      return null;
    }
    if (block.kind !== 'item' && block.kind !== 'row' && block.ordinal === null) {
      const closes =
        block.kind === 'heading'
          ? opening?.kind !== 'heading' || block.level <= opening.level
          : !isNumbered && block.kind !== 'code';
      if (closes) this.#opening = undefined;
      return null;
    }
    const isPeer =
      opening?.kind === block.kind &&
      block.level <= opening.level + (block.kind === 'item' ? 1 : 0) &&
      isNumbered === (block.ordinal !== null);
    if (!isPeer) {
      const isDetail =
        opening &&
        block.kind === 'item' &&
        opening.kind !== 'row' &&
        (opening.kind === 'heading' || block.level > opening.level + 1 || (isNumbered && previous?.kind === 'item'));
      if (isDetail) return null;
      this.#opening = block;
      this.#count = 0;
      this.#written = null;
    }
    // Markdown lets every item be written "1."
    const repeats = block.ordinal === this.#written && previous?.kind === 'item';
    this.#count = block.ordinal === null || repeats ? this.#count + 1 : Math.max(1, block.ordinal);
    this.#written = block.ordinal;
    return this.#count;
  }
}

/** Claims the words that open a list item as one phrase, if they are a title. Returns the title's first token. */
export function claimItemTitle(phrases: Phrases, block: Block): number {
  const { tree } = phrases;
  const { tokens } = tree;
  let first = 0;
  while (first < tokens.length && !isWord(tokens[first]!)) first++;
  const { style } = tokens[first]!;
  const continues = (i: number): boolean =>
    tokens[i]?.style === style &&
    tree.word(i) !== '"' &&
    !(tree.word(i) === '-' && !tree.isGlued(i)) &&
    !ENDS_TITLE.test(tree.word(i)) &&
    !(style === 'plain' && tree.word(i) === 'by');
  let last = first;
  while (last - first < LONGEST_TITLE && continues(last + 1)) last++;
  if (continues(last + 1)) return first;
  const capitals = titleWords(tokens, first, last);
  const isSetApart = style !== 'plain' || block.kind !== 'item' || tree.word(first - 1) === '"';
  if (capitals > 0 && (capitals > 1 || first < last || tree.upos(first) !== 'PRON')) phrases.claim('name', first, last);
  else if (style === 'code') phrases.claim('name', first, last);
  else if (isSetApart && tokens.slice(first, last + 1).every(({ upos }) => upos !== 'PRON' && upos !== 'DET'))
    phrases.claim('bare', first, last);
  return first;
}

/** Marks the widest mention that opens the item as its title. */
export function markItem(mentions: readonly Phrase[], first: number, item: number): void {
  const title = mentions.find(
    (phrase) => phrase.first === first && phrase.form !== 'pronoun' && phrase.form !== 'demonstrative',
  );
  if (title) title.item = item;
}
