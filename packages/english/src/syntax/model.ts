import { type PackedWeights, unpackArray } from '../weights.js';
import { Beam } from './beam.js';
import { Classifier, expandTable } from './classifier.js';
import type { DraftToken } from './draft-token.js';
import { Labeller } from './labeller.js';
import { Tagger, type TagSet } from './tagger.js';
import { CELL, MAX_WORDS, type Spelling, Words } from './words.js';

/** The part of the parser's weights that is not an array. */
export interface ParserMeta extends TagSet {
  /** The base-2 logarithm of each weight table's size. */
  readonly bits: Readonly<Record<'tagger' | 'transitions' | 'labeller', number>>;
  readonly relations: readonly string[];
  readonly relationsByContext: readonly (readonly number[])[];
  /** The tagger's margin below which its second choice counts. */
  readonly doubt: number;
  /** The beam's width, and how far behind the best path another may fall. */
  readonly width: number;
  readonly reach: number;
}

/** The tagger, the parser and the labeller, run one after another. */
export class SyntaxModel {
  readonly #meta: ParserMeta;
  readonly #lexicon: Int32Array;
  readonly #tagger: Tagger;
  readonly #beam: Beam;
  readonly #labeller: Labeller;
  readonly #nameTag: number;
  readonly #words = new Words(MAX_WORDS);
  readonly #heads = new Int32Array(MAX_WORDS);

  constructor(weights: PackedWeights<ParserMeta>) {
    const { meta } = weights;
    const classifier = (name: keyof ParserMeta['bits']): Classifier =>
      new Classifier(expandTable(unpackArray<Int16Array<ArrayBuffer>>(weights, name), meta.bits[name]));
    this.#meta = meta;
    this.#lexicon = unpackArray<Int32Array<ArrayBuffer>>(weights, 'lexicon');
    this.#tagger = new Tagger(meta, classifier('tagger'), meta.doubt);
    this.#beam = new Beam(classifier('transitions'), meta.width, meta.reach);
    this.#labeller = new Labeller(meta.relationsByContext, classifier('labeller'));
    this.#nameTag = meta.tags.findIndex(([upos, xpos]) => upos === 'PROPN' && xpos === 'NNP');
  }

  /** Fills in the tags, heads and relations of 1 to {@link MAX_WORDS} tokens. */
  annotate(tokens: readonly DraftToken[]): void {
    const words = this.#words;
    const heads = this.#heads;
    const hasCode = tokens.some(isCode);
    words.load(spellings(tokens, hasCode), this.#lexicon);
    this.#tagger.tag(words);
    for (let i = 0; hasCode && i < tokens.length; i++) {
      if (isCode(tokens[i]!)) this.#tagger.assign(words, i, this.#nameTag);
    }
    this.#beam.search(words, heads);
    this.#labeller.label(words, heads);
    for (let i = 0; i < tokens.length; i++) {
      const token = tokens[i]!;
      const { tags, relations } = this.#meta;
      token.head = heads[i]!;
      token.relation = relations[words.get(i, CELL.relation)]!;
      let tag = tags[words.get(i, CELL.tag)]!;
      // What looks like a pronoun inside a name or a compound is a noun like its head: "Richard I", "gold mine".
      if (tag[1] === 'PRP' && (token.relation === 'flat' || token.relation === 'compound')) {
        const headTag = tags[words.get(token.head, CELL.tag)]!;
        if (headTag[1].startsWith('NN')) tag = headTag;
      }
      token.upos = tag[0];
      token.xpos = tag[1];
    }
  }
}

/** What the models see in place of inline code. */
const UNKNOWN_NAME = { text: 'Zorvex', lower: 'zorvex' };

function isCode(token: DraftToken): boolean {
  return token.style === 'code';
}

function hasNoSmallLetter({ text }: DraftToken): boolean {
  return text === text.toUpperCase();
}

/** How the models see the tokens. Capitals say nothing in a sentence that has only those. */
function spellings(tokens: readonly DraftToken[], hasCode: boolean): readonly Spelling[] {
  if (hasCode) return tokens.map((token) => (isCode(token) ? UNKNOWN_NAME : token));
  const isShouted =
    tokens.length > 1 &&
    tokens.every(hasNoSmallLetter) &&
    tokens.filter(({ text, lower }) => text !== lower).length > 1;
  return isShouted ? tokens.map(({ lower }) => ({ text: lower, lower })) : tokens;
}
