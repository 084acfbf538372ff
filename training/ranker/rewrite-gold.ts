const FUNCTION_WORDS = new Set(
  'a an the of in on at to for from with by about as and or s is are was were that this his her their its'.split(' '),
);

interface Word {
  readonly word: string;
  readonly start: number;
}

function wordsOf(text: string): Word[] {
  return [...text.matchAll(/[\p{L}\p{N}]+/gu)].map((match) => ({ word: match[0].toLowerCase(), start: match.index }));
}

/** The words of a name that tell it from others. */
export function contentOf(text: string): string[] {
  return wordsOf(text)
    .filter(({ word }) => !FUNCTION_WORDS.has(word))
    .map(({ word }) => word.replace(/(?<=...)s$/, ''));
}

/** For each word of `a`, its place in `b` along a longest common subsequence, or -1. */
function align(a: readonly Word[], b: readonly Word[]): number[] {
  const longest = Array.from({ length: a.length + 1 }, () => new Uint16Array(b.length + 1));
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--) {
      longest[i]![j] =
        a[i]!.word === b[j]!.word ? longest[i + 1]![j + 1]! + 1 : Math.max(longest[i + 1]![j]!, longest[i]![j + 1]!);
    }
  }
  const places = a.map(() => -1);
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    if (a[i]!.word === b[j]!.word) places[i++] = j++;
    else if (longest[i + 1]![j]! >= longest[i]![j + 1]!) i++;
    else j++;
  }
  return places;
}

/** What a person's rewrite put in place of the word at an offset, or undefined if it kept the word. */
export function replacementOf(text: string, rewrite: string, start: number): string | undefined {
  const [before, after] = [wordsOf(text), wordsOf(rewrite)];
  const at = before.findIndex((word) => word.start === start);
  const places = align(before, after);
  if (at < 0 || places[at]! >= 0) return undefined;
  const from = (places.slice(0, at).findLast((place) => place >= 0) ?? -1) + 1;
  const to = places.slice(at).find((place) => place >= 0) ?? after.length;
  const gap = rewrite.slice(after[from]?.start ?? rewrite.length, after[to]?.start ?? rewrite.length);
  if (contentOf(gap).length > 0) return gap;
  // "its address" often becomes "the address of X".
  return after
    .filter((_, place) => !places.includes(place) && place >= to)
    .map(({ word }) => word)
    .join(' ');
}

/** How well a label names the phrase that replaced a pronoun: 0 for not at all. */
export function likeness(label: string, proper: boolean, replacement: string): number {
  const owned = replacement.replace(/^.*['’]s? (?=\w)/, '');
  const [words, whole] = [contentOf(label), contentOf(owned)];
  const core = contentOf(owned.split(/ (?:of|in|on|at|to|for|from|with|by|that|which|after|besides) /)[0]!);
  const shared = words.filter((word) => whole.includes(word)).length;
  const touchesCore = words.some((word) => core.includes(word));
  const sharesHead = words.includes(core.at(-1)!);
  if (!touchesCore || !(sharesHead || (proper && shared === words.length))) return 0;
  return shared / words.length + Number(sharesHead);
}
