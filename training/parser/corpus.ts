import type { ConlluSentence } from 'anaphor/english';
import { MAX_WORDS } from '../../packages/english/src/syntax/words.js';
import type { Random } from '../random.js';
import { readTreebank } from '../treebank.js';
import { SETTINGS } from './settings.js';

/** A word of a training tree. */
export interface GoldWord {
  readonly text: string;
  readonly lemma?: string;
  /** The universal and Penn tags, with a space between. */
  readonly tag: string;
  readonly head: number;
  readonly relation: string;
}

/** A training tree. Variants of a sentence share its fold, so that neither gives the other away. */
export interface Tree {
  readonly words: readonly GoldWord[];
  readonly fold: number;
  /** Whether it is from EWT or GUM, whose annotation is the most careful. */
  readonly isEdited?: boolean;
}

/** How many parts the data is cut into, so that each is seen through a lexicon and a tagger made from the rest. */
export const FOLDS = 4;
/** Neighbouring sentences share rare words, so they share a fold. */
const RUN = 120;

const PENN_VARIANTS = new Map([
  ['?', '.'],
  ['!', '.'],
  ['"', '``'],
]);
const RELATION_VARIANTS = new Map([
  ['obl:tmod', 'obl:unmarked'],
  ['obl:npmod', 'obl:unmarked'],
  ['nmod:tmod', 'nmod:unmarked'],
  ['nmod:npmod', 'nmod:unmarked'],
  ['flat:foreign', 'flat'],
]);

function toWords(sentence: ConlluSentence): GoldWord[] {
  return sentence.words.map(({ form, lemma, upos, xpos, head, relation }) => ({
    text: form,
    lemma,
    tag: `${upos} ${PENN_VARIANTS.get(xpos) ?? xpos}`,
    head: head ?? -1,
    relation: RELATION_VARIANTS.get(relation) ?? relation,
  }));
}

function isAdultSpeech({ comments, words }: ConlluSentence): boolean {
  return words.length > 3 && !comments.some((comment) => /^speaker_role = .*Child/.test(comment));
}

/** Counts equal items. */
export function tally<Item>(items: Iterable<Item>): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** Reads the treebanks. EWT and GUM set the conventions: other trees are kept only if they use the same labels. */
export function readCorpus(folder: string, random: Random): Tree[] {
  const read = (name: string): ConlluSentence[] => readTreebank(folder, 'train', name);
  const main = [...read('ewt'), ...read('gum')].map(toWords);
  const tags = tally(main.flat().map((word) => word.tag));
  const relations = new Set(main.flat().map((word) => word.relation));
  const speech = read('childes').filter((sentence) => isAdultSpeech(sentence) && random.chance(SETTINGS.childesShare));
  const others = [...read('pud'), ...read('eslspok'), ...speech].map(toWords);
  const isUsual = (word: GoldWord): boolean => (tags.get(word.tag) ?? 0) >= 12 && relations.has(word.relation);
  const edited = new Set(main);
  return [...main, ...others]
    .filter((words) => words.length <= MAX_WORDS && words.every(isUsual))
    .filter((words) => words.filter((word) => word.head < 0).length === 1)
    .map((words, i) => ({ words, fold: Math.floor(i / RUN) % FOLDS, isEdited: edited.has(words) }));
}
