import type { Classifier } from './classifier.js';
import { Features } from './features.js';
import { CELL, NONE, type Words } from './words.js';

/** The universal tags. The first nine mark words that say more by their form than by their tag. */
export const UPOS = 'ADP AUX CCONJ DET PART PRON PUNCT SCONJ SYM ADJ ADV INTJ NOUN NUM PROPN VERB X'.split(' ');
const FUNCTION_TAGS = 9;

/** The sorts of word that show where clauses start and end. */
const LANDMARKS = [/``|''/, /RB-$/, / (?:VB[DPZ]|MD)$/, / VB$/, / VB[GN]$/, /^CCONJ/, /^SCONJ| W| TO$/, /^PUNCT [,:]/];
const QUOTE = 1;
const BRACKET = 2;

const features = new Features(
  'w p1 p2 n1 n2 n3 first verb',
  'manner place',
  `place w.word w.class w.kind+w.class w.kind+w.shape+manner w.prefix w.suffix1 w.suffix2 w.suffix3 w.suffix4
   w.shape+manner+place w.class+w.shape+manner+place w.suffix2+w.shape+w.class w.word+w.shape+place
   p1.tag p1.tag+p2.tag p1.tag+w.word p1.tag+w.class p1.word p2.word p1.word+w.word p1.word+w.class p1.suffix3
   n1.word n2.word n1.class n1.word+w.word n1.class+w.word n1.word+w.class n1.class+w.class n1.suffix3
   n1.class+n2.class p1.tag+n1.class p1.tag+w.class+n1.class w.word+n2.class w.word+n1.class+n2.class n3.class+w.word
   p1.shape+w.shape+n1.shape w.kind+n1.kind+p1.kind p1.key+p2.key+w.class p1.tag+w.suffix2 w.word+n1.kind+n1.suffix1
   verb.word+w.class verb.tag+p1.tag+w.class verb.word+w.word verb.key+first.key+p1.pos`,
);

/** What the tagger needs besides weights. Tag 0 stands for no word. */
export interface TagSet {
  /** Each tag as a universal and a Penn tag. */
  readonly tags: readonly (readonly [upos: string, xpos: string])[];
  /** The tags that a word may have, by its class. */
  readonly tagsByClass: readonly (readonly number[])[];
}

/** Picks one of the candidate classes for the word at a position. Training puts its teacher here. */
export type Choice = (hashes: Int32Array, candidates: readonly number[], position: number) => number;

/** Tags words from left to right, with a universal and a Penn tag at once. */
export class Tagger {
  readonly #tagsByClass: TagSet['tagsByClass'];
  readonly #pos: Uint8Array;
  readonly #landmarkSorts: Uint8Array;
  readonly #isVerb: readonly boolean[];
  readonly #classifier: Classifier;
  readonly #doubt: number;

  /** A second choice within `doubt` of the first is passed on to the parser. */
  constructor({ tags, tagsByClass }: TagSet, classifier: Classifier, doubt: number) {
    this.#tagsByClass = tagsByClass;
    this.#pos = Uint8Array.from(tags, ([upos]) => UPOS.indexOf(upos) + 1);
    this.#landmarkSorts = Uint8Array.from(tags, (tag) => LANDMARKS.findIndex((sort) => sort.test(tag.join(' '))) + 1);
    this.#isVerb = tags.map(([upos]) => upos === 'VERB' || upos === 'AUX');
    this.#classifier = classifier;
    this.#doubt = doubt;
  }

  /** Gives a word its tag and the attributes that follow from it. */
  assign(words: Words, position: number, tag: number): void {
    const pos = this.#pos[tag]!;
    words.set(position, CELL.tag, tag);
    words.set(position, CELL.pos, pos);
    words.set(position, CELL.rival, 0);
    words.set(position, CELL.key, pos <= FUNCTION_TAGS ? (words.get(position, CELL.word) + pos) | 0 : tag);
  }

  #addRival(words: Words, position: number, tag: number, rival: number): void {
    const row = position + words.rivalOffset;
    words.set(position, CELL.lead, Math.floor((8 * this.#classifier.margin) / this.#doubt));
    words.set(position, CELL.rival, rival);
    words.copy(position, row);
    this.assign(words, row, rival);
    words.set(row, CELL.rival, tag);
  }

  /** Tags every word. */
  tag(words: Words, choice?: Choice): void {
    const { positions, values } = features;
    const classifier = this.#classifier;
    let verb = NONE;
    values[0] = words.manner;
    for (let i = 0; i < words.length; i++) {
      const candidates = this.#tagsByClass[words.get(i, CELL.class)]!;
      let tag = candidates[0]!;
      let rival = 0;
      if (candidates.length > 1) {
        positions[0] = i;
        positions[1] = i - 1;
        positions[2] = i - 2;
        positions[3] = i + 1;
        positions[4] = i + 2;
        positions[5] = i + 3;
        positions[6] = i === 0 ? NONE : 0;
        positions[7] = verb;
        values[1] = i === 0 ? 0 : 1;
        const hashes = features.extract(words);
        tag = choice ? choice(hashes, candidates, i) : classifier.choose(hashes, candidates);
        if (classifier.margin < this.#doubt) rival = classifier.runnerUp;
      }
      this.assign(words, i, tag);
      if (rival) this.#addRival(words, i, tag, rival);
      if (this.#isVerb[tag]) verb = i;
    }
    this.#survey(words);
  }

  /** Tells each word what lies beyond the parser's window, which spares it many dead ends. */
  #survey(words: Words): void {
    let landmark = 0;
    let outlook = 0;
    let enclosure = 0;
    for (let i = words.length - 1; i >= 0; i--) {
      const tag = words.get(i, CELL.tag);
      const sort = this.#landmarkSorts[tag]!;
      const rows = words.get(i, CELL.rival) ? 2 : 1;
      if (sort === QUOTE) enclosure ^= 1;
      if (sort === BRACKET) enclosure ^= 2;
      for (let row = i, n = 0; n < rows; n++, row += words.rivalOffset) {
        words.set(row, CELL.landmark, landmark);
        words.set(row, CELL.outlook, outlook);
        words.set(row, CELL.enclosure, enclosure);
      }
      if (sort === 0) continue;
      landmark = tag;
      if ((outlook & 15) !== sort) outlook = ((outlook << 4) | sort) & 0xfff;
    }
  }
}
