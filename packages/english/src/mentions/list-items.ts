import { PRONOUNS } from '../lexicon/pronouns.js';
import { wordSet } from '../lexicon/word-set.js';
import type { Block, ParsedSentence, StyledToken } from '../syntax/parsed-sentence.js';
import { isWord, titleWords } from './casing.js';
import { isPronominal, type Phrase, type Phrases } from './phrase.js';
import type { Tree } from './tree.js';

const LONGEST_TITLE = 10;
const ENDS_TITLE = wordSet(': ( | , ; . ! ? – — -- " by');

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

function endsTitle(tree: Tree, i: number, style: StyledToken['style']): boolean {
  const word = tree.word(i);
  if (tree.tokens[i]?.style !== style || (word === '-' && !tree.isGlued(i))) return true;
  return style === 'plain' ? ENDS_TITLE.has(word) : word === ':' || word === '(' || word === '"';
}

/** Claims the words that open a list item as one phrase, if they are a title. Returns the title's first token. */
export function claimItemTitle(phrases: Phrases, block: Block): number {
  const { tree } = phrases;
  const { tokens } = tree;
  const first = tokens.findIndex(isWord);
  const { style } = tokens[first]!;
  let last = first;
  while (!endsTitle(tree, last + 1, style)) if (++last - first > LONGEST_TITLE) return first;
  if (last > first && tree.word(last) === '.') last--;
  const words = tokens.slice(first, last + 1);
  const hasPronoun = words.some(({ lower }) => PRONOUNS.has(lower));
  const capitals = titleWords(tokens, first, last);
  // One ordinary word before a colon is a topic: "Flour: rye works fastest".
  const isTopic = first === last && tree.isOrdinary(first) && tree.word(tree.skipMarkup(last + 1, 1)) === ':';
  const isSetApart = style !== 'plain' || block.kind !== 'item' || tree.word(first - 1) === '"';
  if (style === 'code' || (capitals > Number(hasPronoun) && !isTopic)) phrases.claim('name', first, last);
  else if (!hasPronoun && (isSetApart || isTopic || !words.some((_, i) => tree.isNoun(first + i))))
    phrases.claim('bare', first, last);
  return first;
}

/** Marks the item's title: the mention that opens it, or else what it is about, as in "Visit the Louvre". */
export function markItem(mentions: readonly Phrase[], first: number, item: number): void {
  const nominals = mentions.filter(({ form }) => !isPronominal(form));
  const title = nominals.find((phrase) => phrase.first === first) ?? nominals[0];
  if (title) title.item = item;
}
