import { PRONOUNS } from '../lexicon/pronouns.js';
import { wordSet } from '../lexicon/word-set.js';
import type { Block, ParsedSentence, StyledToken } from '../syntax/parsed-sentence.js';
import { isWord, titleWords } from './casing.js';
import { isPronominal, type Phrase, type Phrases } from './phrase.js';
import type { Tree } from './tree.js';

const LONGEST_TITLE = 10;
const ENDS_TITLE = wordSet(': ( | , ; . ! ? – — -- " by');

const LABELS = wordSet('option step tip method day plan choice idea approach recipe');
const AFTER_LABEL = wordSet(': . - – —');

/** The start of a list item. */
export interface ItemStart {
  /** Its place in the list, from 1. */
  readonly place: number;
  /** Its first word, after any label such as "Option 2:". */
  readonly first: number;
}

/** The number in a label such as "Option 2:" or "b)" at an index, and the label's length. */
function labelAt(tokens: readonly StyledToken[], i: number): [ordinal: number, length: number] | undefined {
  const [word, next, after] = [tokens[i]!.lower, tokens[i + 1]?.lower ?? '', tokens[i + 2]?.lower ?? ''];
  if (next === ')' && /^[a-j]$/.test(word)) return [word.charCodeAt(0) - 96, 2];
  if (!LABELS.has(word) || !AFTER_LABEL.has(after)) return undefined;
  return /^[a-j]$/.test(next) ? [next.charCodeAt(0) - 96, 3] : /^\d\d?$/.test(next) ? [Number(next), 3] : undefined;
}

/** Numbers the items of a turn's lists. Details beneath an item are not items themselves. */
export class ListCounter {
  #block: Block | undefined;
  /** The first item of the open list. */
  #opening: Block | undefined;
  #written: number | null = null;
  #count = 0;

  /** The item that the sentence opens, if it opens one. */
  read({ block, tokens }: ParsedSentence): ItemStart | null {
    const start = tokens.findIndex(isWord);
    if (start < 0 || block.kind === 'code') return null;
    // A table may number its rows in a column of their own.
    if (block.kind === 'row' && /^\d\d?$/.test(tokens[start]!.lower) && tokens.findLastIndex(isWord) === start)
      return null;
    const previous = this.#block;
    this.#block = block;
    const [ordinal, length] = (block.kind === 'row' ? undefined : labelAt(tokens, start)) ?? [0, 0];
    const first = length === 0 ? start : tokens.findIndex((token, i) => i >= start + length && isWord(token));
    let place: number | null = null;
    if (length > 0 && first >= 0)
      place = this.#place({ kind: 'heading', level: block.kind === 'heading' ? block.level : 6, ordinal }, previous);
    else if (block !== previous) place = this.#place(block, previous);
    return place === null ? null : { place, first: Math.max(first, start) };
  }

  #place(block: Block, previous: Block | undefined): number | null {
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
        block.kind === 'heading' ? opening?.kind !== 'heading' || block.level <= opening.level : !isNumbered;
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

/** Claims the words that open a list item as one phrase, if they are a title. */
export function claimItemTitle(phrases: Phrases, block: Block, first: number): void {
  const { tree } = phrases;
  const { tokens } = tree;
  if (first > tokens.findIndex(isWord)) phrases.exclude(0, first - 1);
  const { style } = tokens[first]!;
  let last = first;
  while (!endsTitle(tree, last + 1, style)) if (++last - first > LONGEST_TITLE) return;
  if (last > first && tree.word(last) === '.') last--;
  const words = tokens.slice(first, last + 1);
  const hasPronoun = words.some(({ lower }) => PRONOUNS.has(lower));
  const capitals = titleWords(tokens, first, last);
  // One ordinary word before a colon is a topic: "Flour: rye works fastest".
  const isTopic = first === last && tree.isOrdinary(first) && tree.word(tree.skipMarkup(last + 1, 1)) === ':';
  const isSetApart =
    style !== 'plain' || block.kind === 'heading' || block.kind === 'row' || tree.word(first - 1) === '"';
  if (style === 'code' || (capitals > Number(hasPronoun) && !isTopic)) phrases.claim('name', first, last);
  else if (!hasPronoun && (isSetApart || isTopic || !words.some((_, i) => tree.isNoun(first + i))))
    phrases.claim('bare', first, last);
}

/** Marks the item's title: the mention that opens it, or else what it is about, as in "Visit the Louvre". */
export function markItem(mentions: readonly Phrase[], { first, place }: ItemStart): void {
  const nominals = mentions.filter(({ form }) => !isPronominal(form));
  const title = nominals.find((phrase) => phrase.first === first) ?? nominals[0];
  if (title) title.item = place;
}

/** Marks the items of a list in running text: "(1) the castle or (2) the tower". */
export function markInlineItems(tree: Tree, mentions: readonly Phrase[]): void {
  const items: Phrase[] = [];
  for (const phrase of mentions) {
    const isNext = tree.word(phrase.first - 1) === ')' && tree.word(phrase.first - 2) === String(items.length + 1);
    if (isNext && phrase.form !== 'group' && !isPronominal(phrase.form)) items.push(phrase);
  }
  if (items.length > 1) for (const [i, phrase] of items.entries()) phrase.item = i + 1;
}
