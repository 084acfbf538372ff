import weights from '#models/lexicon';
import { unpackArray } from '../weights.js';
import { hashWord, UNKNOWN_WORD, unpackFacts, type WordFacts } from './word-facts.js';

interface Table {
  readonly starts: Int32Array<ArrayBuffer>;
  readonly hashes: Uint16Array<ArrayBuffer>;
  /** For each hash, its place in `wide` and `narrow`. Many words have the same facts. */
  readonly places: Uint16Array<ArrayBuffer>;
  readonly wide: Int32Array<ArrayBuffer>;
  readonly narrow: Uint8Array<ArrayBuffer>;
  readonly unpacked: (WordFacts | undefined)[];
}

let table: Table | undefined;

function loadTable(): Table {
  const sizes = unpackArray<Uint8Array<ArrayBuffer>>(weights, 'sizes');
  const starts = new Int32Array(sizes.length + 1);
  for (let i = 0; i < sizes.length; i++) starts[i + 1] = starts[i]! + sizes[i]!;
  const wide = unpackArray<Int32Array<ArrayBuffer>>(weights, 'wide');
  return {
    starts,
    hashes: unpackArray(weights, 'hashes'),
    places: unpackArray(weights, 'places'),
    wide,
    narrow: unpackArray(weights, 'narrow'),
    unpacked: new Array(wide.length),
  };
}

/** The lexicon's name and a digest of its content. */
export const lexiconIdentity: string = weights.identity;

/**
 * What is known of a lower-case word, or of a well-known name such as "new york".
 * Common nouns are listed under their {@link singular}.
 */
export function lookUpWord(lower: string): WordFacts {
  table ??= loadTable();
  const hash = hashWord(lower);
  const end = table.starts[(hash >>> 16) + 1]!;
  for (let i = table.starts[hash >>> 16]!; i < end; i++) {
    if (table.hashes[i] !== (hash & 0xffff)) continue;
    const place = table.places[i]!;
    table.unpacked[place] ??= unpackFacts(table.wide[place]!, table.narrow[place]!);
    return table.unpacked[place];
  }
  return UNKNOWN_WORD;
}
