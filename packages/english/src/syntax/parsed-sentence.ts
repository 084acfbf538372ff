import type { BlockKind, Span, Token } from 'anaphor/core';

/** A token with its Markdown styling. */
export interface StyledToken extends Token {
  /** `markup` is Markdown syntax, a link's target or an emoji: it is in the tree, as a leaf, and in no phrase. */
  readonly style: 'plain' | 'emphasis' | 'code' | 'link' | 'markup';
}

/** The Markdown block that a sentence stands in. Sentences of one block share the object. */
export interface Block {
  readonly kind: BlockKind;
  /** A heading's level, or a list item's indentation in columns. Otherwise 0. */
  readonly level: number;
  /** The number written before an item or heading: 2 in "2. Gull Point" and "### 2. Gull Point". */
  readonly ordinal: number | null;
}

/** A sentence as a dependency tree with one root. */
export interface ParsedSentence extends Span {
  readonly block: Block;
  readonly tokens: readonly StyledToken[];
}
