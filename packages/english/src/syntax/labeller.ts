import type { Classifier } from './classifier.js';
import { Features } from './features.js';
import { type Choice, UPOS } from './tagger.js';
import { CELL, MAX_WORDS, NONE, type Words } from './words.js';

// d is the dependent, h its head and g the head's head. dl, dl2 and dr are its outer children, hl is the head's
// first child, and elder and younger are the siblings before and after it.
const features = new Features(
  'd h g dl dl2 dr hl elder younger before after',
  'side distance children siblings taken',
  `side+d.tag side+d.word side+h.word side+d.tag+h.tag side+d.word+h.tag side+d.tag+h.word d.word+h.word
   distance+d.pos+h.pos side+d.tag+children side+d.pos+h.pos+children side+d.key+h.tag+siblings side+d.pos+h.pos+taken
   dl.key+d.tag+h.pos dl.key+dl2.key+h.pos dl.key+h.word+d.pos dl.key+d.word dl.key+h.tag+taken dr.key+d.pos+h.pos
   side+elder.relation+elder.key+d.pos side+younger.key+d.pos+h.tag younger.word+h.tag+d.pos younger.pos+h.word+d.pos+side
   g.pos+h.relation+h.tag+d.key before.key+d.pos+h.pos+side after.key+d.pos+h.pos+side hl.key+d.pos+h.tag+side
   side+d.kind+h.pos+children side+d.kind+h.kind+d.pos side+d.tag+d.rival+h.pos side+h.tag+h.rival+d.pos
   side+d.shape+h.shape+d.pos side+d.class+h.pos side+h.class+d.pos`,
);

const HEAD_SORTS = Uint8Array.from(['', ...UPOS], (upos) => ['VERB', 'NOUN', 'PROPN'].indexOf(upos) + 1);

/** The index of a word's list of possible relations: by its tag, its side, and whether its head is a verb or a noun. */
export function relationContext(words: Words, position: number, head: number): number {
  return 8 * words.get(position, CELL.tag) + 2 * HEAD_SORTS[words.get(head, CELL.pos)]! + (head < position ? 1 : 0);
}

/** Names the relations of a finished tree, from left to right. Relation 0 is `root`. */
export class Labeller {
  readonly #classifier: Classifier;
  readonly #relationsByContext: readonly (readonly number[])[];
  readonly #firstChild = new Int32Array(MAX_WORDS);
  readonly #lastChild = new Int32Array(MAX_WORDS);
  readonly #elder = new Int32Array(MAX_WORDS);
  readonly #younger = new Int32Array(MAX_WORDS);
  readonly #childTags = new Int32Array(MAX_WORDS);
  readonly #taken = new Int32Array(MAX_WORDS);

  constructor(relationsByContext: readonly (readonly number[])[], classifier: Classifier) {
    this.#relationsByContext = relationsByContext;
    this.#classifier = classifier;
  }

  #link(words: Words, heads: Int32Array): void {
    for (let i = 0; i < words.length; i++) {
      this.#firstChild[i] = this.#lastChild[i] = this.#younger[i] = NONE;
      this.#childTags[i] = this.#taken[i] = 0;
      words.set(i, CELL.relation, 0);
    }
    for (let i = 0; i < words.length; i++) {
      const head = heads[i]!;
      if (head < 0) continue;
      const elder = this.#lastChild[head]!;
      this.#elder[i] = elder;
      if (elder === NONE) this.#firstChild[head] = i;
      else this.#younger[elder] = i;
      this.#lastChild[head] = i;
      if (i < head) this.#childTags[head]! |= 1 << words.get(i, CELL.pos);
    }
  }

  /** Gives every word its relation. */
  label(words: Words, heads: Int32Array, choice?: Choice): void {
    const { positions, values } = features;
    this.#link(words, heads);
    for (let i = 0; i < words.length; i++) {
      const head = heads[i]!;
      if (head < 0) continue;
      const candidates = this.#relationsByContext[relationContext(words, i, head)]!;
      let relation = candidates[0]!;
      if (candidates.length > 1) {
        const first = this.#firstChild[i]!;
        positions[0] = i;
        positions[1] = head;
        positions[2] = heads[head]!;
        positions[3] = first;
        positions[4] = first === NONE ? NONE : this.#younger[first]!;
        positions[5] = this.#lastChild[i]!;
        positions[6] = this.#firstChild[head]!;
        positions[7] = this.#elder[i]!;
        positions[8] = this.#younger[i]!;
        positions[9] = i - 1;
        positions[10] = i + 1;
        values[0] = head < i ? 1 : 0;
        values[1] = Math.max(-5, Math.min(5, head - i));
        values[2] = this.#childTags[i]!;
        values[3] = this.#childTags[head]!;
        values[4] = this.#taken[head]!;
        const hashes = features.extract(words);
        relation = choice ? choice(hashes, candidates, i) : this.#classifier.choose(hashes, candidates);
      }
      words.set(i, CELL.relation, relation);
      if (relation <= CORE_RELATIONS.length) this.#taken[head]! |= 1 << relation;
    }
  }
}

/** The relations that follow `root` in a model's list. The labeller remembers which of them a head already has. */
export const CORE_RELATIONS = 'nsubj nsubj:pass obj iobj expl cop aux:pass ccomp xcomp'.split(' ');
