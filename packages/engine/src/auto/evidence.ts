/** What a cue can say. */
export type CueValue = string | number;

/** What training has learned that the cues themselves need. */
export interface Vocabulary {
  /** The row of weights, or undefined for a value too rare to have been learned. */
  rowOf(cue: string, value: CueValue): number | undefined;
  /** The table that `affinity` reads. */
  readonly affinities: Uint16Array;
}

/** Pairs of words are too many to list, so they share this many hashed weights. */
export const PAIR_SLOTS = 1 << 17;

export function hashPair(seed: number, first: string, second: string): number {
  return mix(mix(seed, first), second);
}

/** Prose, discussion and short exchanges weigh the cues differently, for people and for things. Each has its own weights. */
export const REGISTERS = 6;

function mix(seed: number, word: string): number {
  let hash = seed;
  for (let i = 0; i < word.length; i++) hash = Math.imul(hash ^ word.charCodeAt(i), 0x01000193);
  return Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
}

/**
 * The cues for one anaphor, in groups: first its context, then one for each candidate, and last one for "nothing".
 * An entry is a row of the network, or the complement of a pair's slot.
 */
export class Evidence {
  /** Which of the {@link REGISTERS} applies. */
  readonly register: number;
  readonly entries: number[] = [];
  /** Where each group ends in `entries`. */
  readonly ends: number[] = [];
  /** Each entry in words. Only kept for an explanation. */
  readonly labels: string[] | undefined;
  readonly #vocabulary: Vocabulary;

  constructor(vocabulary: Vocabulary, register: number, labelled: boolean) {
    this.register = register;
    this.#vocabulary = vocabulary;
    this.labels = labelled ? [] : undefined;
  }

  note(cue: string, value: CueValue): void {
    const row = this.#vocabulary.rowOf(cue, value);
    if (row === undefined) return;
    this.entries.push(row);
    this.labels?.push(value === '' ? cue : `${cue}: ${value}`);
  }

  flag(cue: string, holds: boolean): void {
    if (holds) this.note(cue, '');
  }

  /** Notes how well two words go together. */
  pair(cue: string, first: string, second: string): void {
    this.entries.push(~(hashPair(cue.length, first, second) >>> 15));
    this.labels?.push(`${cue}: ${first}, ${second}`);
  }

  endGroup(): void {
    this.ends.push(this.entries.length);
  }
}

/** Exact up to 4 and then ever coarser: 5, 7, 10, 16, 24, 40. Each band goes by its least member. */
export function band(count: number): number {
  if (count < 5) return count;
  if (count < 10) return count < 7 ? 5 : 7;
  if (count < 24) return count < 16 ? 10 : 16;
  return count < 40 ? 24 : 40;
}

const TRAILS = Array.from({ length: 32 }, (_, bits) =>
  bits.toString(2).padStart(5, '0').replaceAll('0', '-').replaceAll('1', 'x'),
);

/** The last five bits of a trail as a picture, the latest on the right: "-x-xx". */
export function picture(trail: number): string {
  return TRAILS[trail & 31]!;
}

/** A share from 0 to 1 as a whole number of steps. */
export function grade(share: number, steps: number): number {
  return Math.round(share * steps);
}
