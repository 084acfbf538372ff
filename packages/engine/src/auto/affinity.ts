import type { Mention } from 'anaphor/core';
import { hashPair } from './evidence.js';

/** The size of the table of affinities. An entry is 13 bits of a pair's hash and 3 bits of its grade. */
export const AFFINITY_SLOTS = 1 << 17;

/** Enough of a word to match "called" with "calling". */
export function stemOf(word: string): string {
  return word.length > 3 ? word.replace(/(?<=...)(ing|ed|es|e|s)$/, '') : word;
}

/** A mention's governor and its place under it, such as "play object" or "wait for". */
export function slotOf({ governor, preposition, role }: Mention): string {
  return `${stemOf(governor)} ${preposition || role}`;
}

/** Where a pair's entry is, and the bits that show that the entry is its own. */
export function locate(slot: string, filler: string): { readonly at: number; readonly mark: number } {
  const hash = hashPair(0, slot, filler);
  return { at: hash >>> 15, mark: hash & 0x1fff };
}

/**
 * How much more often than chance a kind of thing, or a noun, fills a slot in ordinary text: from 1, far less,
 * through 4 to 7, far more. It is 0 where the text did not show. People are thanked, and tickets are bought.
 */
export function affinity(table: Uint16Array, slot: string, filler: string): number {
  const { at, mark } = locate(slot, filler);
  return table[at]! >> 3 === mark ? table[at]! & 7 : 0;
}
