import type { Random } from '../random.js';
import type { GoldWord, Tree } from './corpus.js';

/** Keeps the words at the given indexes, in that order. None of them may hang on a word that is left out. */
export function rearrange(words: readonly GoldWord[], order: readonly number[]): GoldWord[] {
  return order.map((i) => ({ ...words[i]!, head: order.indexOf(words[i]!.head) }));
}

function withoutMarks(words: readonly GoldWord[], drops: (word: GoldWord, i: number) => boolean): GoldWord[] {
  const isNeeded = (i: number): boolean => words[i]!.head < 0 || words.some((word) => word.head === i);
  return rearrange(
    words,
    [...words.keys()].filter((i) => !drops(words[i]!, i) || isNeeded(i)),
  );
}

/** The sentence as someone in a hurry would type it. */
export function typeCarelessly({ words, fold }: Tree, random: Random): Tree {
  const dropsEnd = random.chance(0.7);
  const dropsCommas = random.chance(0.3);
  const dropsApostrophes = random.chance(0.3);
  const keptCapitals = random.pick([0, 0, 0, 1, Number.POSITIVE_INFINITY]);
  const kept = withoutMarks(
    words,
    ({ tag }, i) => (dropsEnd && tag === 'PUNCT .' && i === words.length - 1) || (dropsCommas && tag === 'PUNCT ,'),
  );
  const retype = (word: GoldWord, i: number): GoldWord => {
    const text = i < keptCapitals ? word.text : word.text.toLowerCase();
    const isClitic = /^(?:n['’]t|['’](?:s|m|re|ve))$/.test(text) && word.tag !== 'PART POS';
    return { ...word, text: dropsApostrophes && isClitic ? text.replace(/['’]/, '') : text };
  };
  return { words: kept.map(retype), fold };
}
