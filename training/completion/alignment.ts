import type { Gap } from 'anaphor/english';
import { singular, wordSet } from 'anaphor/english';

const FUNCTION_WORDS = wordSet(`a an the and or but not no of in on at to for from with by about as than is are was were
  be been do does did have has had can could will would s t what how why when where who which that this these those any
  some other else also one there he him his she her it its they them their i me my you your we our besides aside`);
const PRONOUN = /^(?:he|him|his|she|her|it|its|they|them|their)$/;
const EXCEPTING = /^(?:besides|beside|aside|apart|than|addition|along)$/;

interface Word {
  readonly lower: string;
  readonly start: number;
  readonly end: number;
}

/** A stretch of the turn, perhaps empty, and the words that a person's rewrite has in its place. */
export interface Change {
  readonly removed: readonly Word[];
  /** The end of the last word that was kept before it. */
  readonly after: number;
  readonly added: readonly string[];
}

function wordsOf(text: string): Word[] {
  return [...text.matchAll(/[\p{L}\p{N}]+/gu)].map(({ 0: word, index }) => ({
    lower: word.toLowerCase(),
    start: index,
    end: index + word.length,
  }));
}

/** The singular content words of a text. */
export function stems(text: string): string[] {
  return wordsOf(text).flatMap(({ lower }) => (FUNCTION_WORDS.has(lower) ? [] : [singular(lower)]));
}

/** How a rewrite differs from its turn, by their longest common subsequence of words. */
export function changesOf(text: string, rewrite: string): Change[] {
  const [old, fresh] = [wordsOf(text), wordsOf(rewrite)];
  const common = Array.from({ length: old.length + 1 }, () => new Uint16Array(fresh.length + 1));
  for (let i = old.length - 1; i >= 0; i--) {
    for (let j = fresh.length - 1; j >= 0; j--) {
      const matches = old[i]!.lower === fresh[j]!.lower;
      common[i]![j] = matches ? common[i + 1]![j + 1]! + 1 : Math.max(common[i + 1]![j]!, common[i]![j + 1]!);
    }
  }
  const changes = [{ removed: [] as Word[], after: 0, added: [] as string[] }];
  for (let i = 0, j = 0; i < old.length || j < fresh.length; ) {
    if (old[i] && old[i]!.lower === fresh[j]?.lower) {
      changes.push({ removed: [], after: old[i++]!.end, added: [] });
      j++;
    } else if (j < fresh.length && (i === old.length || common[i]![j + 1]! >= common[i + 1]![j]!))
      changes.at(-1)!.added.push(fresh[j++]!.lower);
    else changes.at(-1)!.removed.push(old[i++]!);
  }
  return changes.filter(({ added }) => added.length > 0);
}

/** Whether a change names a pronoun's referent, which is not completion's work. */
export function replacesPronoun({ removed }: Change): boolean {
  return removed.some(({ lower }) => PRONOUN.test(lower));
}

/** Whether a change only mends spelling, to judge by its first letters and length. */
export function respells({ removed, added }: Change): boolean {
  const [old, fresh] = [removed.map(({ lower }) => lower).join(''), added.join('')];
  return old.length > 2 && old[0] === fresh[0] && Math.abs(old.length - fresh.length) <= 2;
}

/** Whether a change sets something apart: "besides the tour". */
export function excepts({ added }: Change): boolean {
  return added.slice(0, 3).some((word) => EXCEPTING.test(word));
}

/** Whether a change fills a gap. */
export function fills(change: Change, gap: Gap, startsWithPreposition: boolean): boolean {
  if (excepts(change) || gap.kind === 'besides') return excepts(change) && gap.kind === 'besides';
  const removesHead = change.removed.some(({ start, end }) => end === gap.end || (gap.overt && start === gap.start));
  const follows = change.after === gap.end;
  switch (gap.kind) {
    case 'same':
      return removesHead || (follows && !startsWithPreposition);
    case 'one':
    case 'there':
      return removesHead || follows;
    case 'kind':
      return change.after >= gap.start - 1 && change.after < gap.end;
    case 'noun':
      return follows ? startsWithPreposition : !removesHead && change.after >= gap.start - 1 && change.after < gap.end;
    default:
      return follows;
  }
}
