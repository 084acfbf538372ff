import { lowerCase } from '../../packages/english/src/syntax/draft-token.js';
import { CLASS_BITS, ENTRY_BITS, findSlot, hashWord } from '../../packages/english/src/syntax/words.js';
import { readTable } from '../lexicon/sources.js';
import { type Tree, tally } from './corpus.js';

const SLOTS = 2 ** 17;
const COMMON_NAME = 3000;
const RARE_NAME = 300;

/** Gives each new item the next number. */
export function intern<Item>(items: Item[], item: Item): number {
  const index = items.indexOf(item);
  return index < 0 ? items.push(item) - 1 : index;
}

/** Sorts words into kinds: WordNet's commonest class for a noun, or a sort of name. */
export function readKinds(folder: string): Map<string, number> {
  const common = new Map<string, string>();
  const proper = new Map<string, string>();
  for (const [noun = '', senses = ''] of readTable(folder, 'wordnet-noun-classes')) {
    if (!/^[A-Za-z]{2,14}$/.test(noun)) continue;
    const ranked = senses.split(' ').map((sense) => sense.split(':'));
    const kind = ranked.sort((a, b) => Number(b[1]) - Number(a[1]))[0]![0]!;
    if (noun === noun.toLowerCase()) common.set(noun, kind);
    else proper.set(noun.toLowerCase(), kind === 'location' ? 'place name' : 'name');
  }
  const kinds = new Map([...proper, ...common]);
  for (const [name = '', male, female] of readTable(folder, 'ssa-first-names')) {
    const bearers = Number(male) + Number(female);
    const word = name.toLowerCase();
    if (common.has(word)) {
      if (bearers >= 10 * COMMON_NAME) kinds.set(word, 'first name or noun');
    } else if (bearers >= (proper.has(word) ? COMMON_NAME : RARE_NAME)) kinds.set(word, 'first name');
  }
  const names = [''];
  return new Map([...kinds].map(([word, kind]) => [word, intern(names, kind)]));
}

/** The tags that a word takes at all often, the commonest first, and whether it has been seen enough to tell. */
function classOf(tags: readonly string[]): string {
  const usual = [...tally(tags)].filter(([, count]) => count >= 0.04 * tags.length).sort((a, b) => b[1] - a[1]);
  const [first, ...rest] = usual.slice(0, 3).map(([tag]) => tag);
  return [tags.length < 3 ? 'rare' : tags.length < 30 ? 'seen' : 'common', first, ...rest.sort()].join('|');
}

/** Builds the table that `Words` reads. `classes` numbers the word classes, alike for every lexicon built with it. */
export function buildLexicon(
  trees: readonly Tree[],
  kinds: Map<string, number>,
  classes: string[],
): Int32Array<ArrayBuffer> {
  const tagsByWord = new Map<number, { word: string; tags: string[] }>();
  for (const { text, tag } of trees.flatMap((tree) => tree.words)) {
    const word = lowerCase(text);
    const hash = hashWord(word);
    if (!tagsByWord.has(hash)) tagsByWord.set(hash, { word, tags: [] });
    tagsByWord.get(hash)!.tags.push(tag);
  }
  const lexicon = new Int32Array(SLOTS);
  const add = (word: string, wordClass: number): void => {
    const hash = hashWord(word);
    const kind = kinds.get(word) ?? kinds.get(word.replace(/ies$/, 'y').replace(/s$/, '')) ?? 0;
    if (wordClass >> CLASS_BITS || kind >> (ENTRY_BITS - CLASS_BITS))
      throw new Error('The lexicon has too many classes.');
    lexicon[findSlot(lexicon, hash)] ||= ((hash >>> ENTRY_BITS) << ENTRY_BITS) | (kind << CLASS_BITS) | wordClass;
  };
  for (const { word, tags } of tagsByWord.values()) add(word, intern(classes, classOf(tags)));
  for (const word of kinds.keys()) add(word, 0);
  return lexicon;
}
