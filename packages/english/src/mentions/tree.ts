import { lookUpWord } from '../lexicon/look-up.js';
import { singular } from '../lexicon/singular.js';
import { UNKNOWN_WORD, type WordFacts } from '../lexicon/word-facts.js';
import type { StyledToken } from '../syntax/parsed-sentence.js';

/** How many steps any walk over a tree or along a phrase takes at most, which keeps analysis linear. */
export const REACH = 24;

/** A sentence's dependency tree, which the mention finder may mend. The tokens themselves are never changed. */
export class Tree {
  readonly tokens: readonly StyledToken[];
  readonly heads: number[] = [];
  readonly relations: string[] = [];
  readonly #tags: string[] = [];
  readonly #fineTags: string[] = [];
  readonly #facts: (WordFacts | null)[] = [];
  readonly #firstChild: number[] = [];
  readonly #nextSibling: number[] = [];
  /** For each token, the head of the unit that it has been fused into. */
  readonly #units: number[] = [];

  constructor(tokens: readonly StyledToken[]) {
    this.tokens = tokens;
    for (let i = 0; i < tokens.length; i++) {
      this.heads.push(tokens[i]!.head);
      this.relations.push(tokens[i]!.relation);
      this.#tags.push(tokens[i]!.upos);
      this.#fineTags.push(tokens[i]!.xpos);
      this.#facts.push(null);
      this.#firstChild.push(-1);
      this.#nextSibling.push(-1);
      this.#units.push(i);
    }
  }

  /** The lower-case word at an index, or "" outside the sentence. */
  word(i: number): string {
    return i >= 0 && i < this.tokens.length ? this.tokens[i]!.lower : '';
  }

  /** The universal tag at an index, or "" outside the sentence. */
  upos(i: number): string {
    return i >= 0 && i < this.tokens.length ? this.#tags[i]! : '';
  }

  /** The Penn tag at an index, or "" outside the sentence. */
  xpos(i: number): string {
    return i >= 0 && i < this.tokens.length ? this.#fineTags[i]! : '';
  }

  /** The relation at an index, or "" outside the sentence. */
  relation(i: number): string {
    return i >= 0 && i < this.tokens.length ? this.relations[i]! : '';
  }

  /** What the lexicon knows of the word at an index. */
  facts(i: number): WordFacts {
    if (i < 0 || i >= this.tokens.length) return UNKNOWN_WORD;
    this.#facts[i] ??= lookUpWord(this.tokens[i]!.lower);
    return this.#facts[i];
  }

  /** Whether the word, or its singular, is an ordinary word and seldom a name. */
  isOrdinary(i: number): boolean {
    const { common, proper } = this.facts(i);
    return !proper && (common || lookUpWord(singular(this.word(i))).common);
  }

  isNoun(i: number): boolean {
    return this.upos(i) === 'NOUN' || this.upos(i) === 'PROPN';
  }

  retag(i: number, upos: string, xpos: string): void {
    this.#tags[i] = upos;
    this.#fineTags[i] = xpos;
  }

  /** Puts a word in its head's place, and the head beneath it. */
  rotate(i: number, head: number, relation: string): void {
    this.attach(i, this.heads[head]!, this.relations[head]!);
    this.attach(head, i, relation);
  }

  /** Whether the token is Markdown syntax or an emoji. */
  isMarkup(i: number): boolean {
    return i >= 0 && i < this.tokens.length && this.tokens[i]!.style === 'markup';
  }

  /** The next index in a direction that is not markup. It may lie outside the sentence. */
  skipMarkup(i: number, step: 1 | -1): number {
    let at = i;
    for (let n = 0; n < REACH && this.isMarkup(at); n++) at += step;
    return at;
  }

  /** Whether no space comes between a token and the one before it. */
  isGlued(i: number): boolean {
    return i > 0 && i < this.tokens.length && this.tokens[i]!.start === this.tokens[i - 1]!.end;
  }

  /** Makes a run of tokens one unit, whatever the parser made of it, and returns its head. */
  fuse(first: number, last: number): number {
    let head = last;
    let least = Number.POSITIVE_INFINITY;
    for (let i = last; i >= first && first < last; i--) {
      if (this.heads[i]! >= first && this.heads[i]! <= last) continue;
      let depth = 0;
      for (let at = this.heads[i]!; at >= 0 && depth < REACH; at = this.heads[at]!) depth++;
      if (depth < least) [head, least] = [i, depth];
    }
    for (let i = first; i <= last; i++) {
      this.#units[i] = head;
      if (i !== head) this.attach(i, head, 'flat');
    }
    return head;
  }

  attach(i: number, head: number, relation: string): void {
    this.heads[i] = head;
    this.relations[i] = relation;
  }

  /** Indexes the children, once mending is over. */
  seal(): void {
    for (let i = this.tokens.length - 1; i >= 0; i--) {
      if (this.heads[i]! < 0) continue;
      const head = this.#units[this.heads[i]!]!;
      this.heads[i] = head === i ? -1 : head;
      if (head === i) continue;
      this.#nextSibling[i] = this.#firstChild[head]!;
      this.#firstChild[head] = i;
    }
  }

  firstChild(i: number): number {
    return i < 0 ? -1 : this.#firstChild[i]!;
  }

  nextSibling(i: number): number {
    return this.#nextSibling[i]!;
  }

  /** The first child whose relation is this one or a subtype of it, or -1. */
  child(i: number, relation: string): number {
    for (let c = this.firstChild(i), n = 0; c >= 0 && n < REACH; c = this.#nextSibling[c]!, n++) {
      if (this.is(c, relation)) return c;
    }
    return -1;
  }

  has(i: number, relation: string): boolean {
    return this.child(i, relation) >= 0;
  }

  /** Whether a token's relation is this one or a subtype of it. */
  is(i: number, relation: string): boolean {
    const own = this.relations[i]!;
    return own === relation || (own.charCodeAt(relation.length) === 58 && own.startsWith(relation));
  }

  /** The last token of a subtree. */
  rightEdge(i: number): number {
    let edge = i;
    for (let n = 0; n < REACH; n++) {
      const from = edge;
      for (let c = this.firstChild(from), k = 0; c >= 0 && k < REACH; c = this.#nextSibling[c]!, k++) {
        if (c > edge) edge = c;
      }
      if (edge === from) break;
    }
    return edge;
  }
}
