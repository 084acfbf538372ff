import type { CueValue, Vocabulary } from '../../packages/engine/src/auto/evidence.js';
import type { Groups } from '../../packages/engine/src/auto/network.js';

/** A vocabulary that gives a row to whatever it is shown. */
export class GrowingVocabulary implements Vocabulary {
  readonly table = new Map<string, Map<CueValue, number>>();
  readonly affinities: Uint16Array;
  size = 0;

  constructor(affinities: Uint16Array) {
    this.affinities = affinities;
  }

  rowOf(cue: string, value: CueValue): number {
    if (!this.table.has(cue)) this.table.set(cue, new Map());
    const rows = this.table.get(cue)!;
    if (!rows.has(value)) rows.set(value, this.size++);
    return rows.get(value)!;
  }

  /** A vocabulary of the rows that pass a test, and each old row's new number or -1. */
  prune(keep: (row: number) => boolean): { vocabulary: GrowingVocabulary; renumbered: Int32Array } {
    const vocabulary = new GrowingVocabulary(this.affinities);
    const renumbered = new Int32Array(this.size).fill(-1);
    for (const [cue, rows] of this.table) {
      for (const [value, row] of rows) if (keep(row)) renumbered[row] = vocabulary.rowOf(cue, value);
    }
    return { vocabulary, renumbered };
  }
}

/** Cues under a pruned vocabulary's numbers, less those that it lacks. */
export function renumber(
  { register, entries, ends }: Groups,
  renumbered: Int32Array,
): Groups & { entries: Int32Array; ends: Int32Array } {
  const kept: number[] = [];
  let from = 0;
  const keptEnds = Int32Array.from(ends, (end) => {
    for (; from < end; from++) {
      const entry = entries[from]!;
      if (entry < 0) kept.push(entry);
      else if (entry < renumbered.length && renumbered[entry]! >= 0) kept.push(renumbered[entry]!);
    }
    return kept.length;
  });
  return { register, entries: Int32Array.from(kept), ends: keptEnds };
}
