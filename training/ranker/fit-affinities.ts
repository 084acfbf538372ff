import { isAnaphor } from 'anaphor/core';
import { analyse, singular } from 'anaphor/english';
import { AFFINITY_SLOTS, locate, slotOf } from '../../packages/engine/src/auto/affinity.js';

const LEAST_SLOT_USES = 8;
/** A slot's counts are smoothed as if it had been filled this many more times, by chance. */
const SMOOTHING = 4;

function add(counts: Map<string, number>, key: string): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

/** Counts what fills each slot. A pair counts once in a document, so that an antecedent cannot vouch for itself. */
export function fitAffinities(documents: readonly (readonly string[])[]): Uint16Array {
  const slots = new Map<string, Map<string, number>>();
  const fillers = new Map<string, number>();
  const kinds = new Set<string>();
  for (const texts of documents) {
    const met = new Set<string>();
    for (const mention of texts.flatMap((text) => analyse(text).sentences.flatMap(({ mentions }) => mentions))) {
      const { category, head, form, governor, animacy } = mention;
      if (governor === '' || category === 'unknown' || (isAnaphor(mention) && animacy !== 'animate')) continue;
      const slot = slotOf(mention);
      if (met.has(`${slot}|${head}`)) continue;
      met.add(`${slot}|${head}`);
      if (!slots.has(slot)) slots.set(slot, new Map());
      const kind = category.toUpperCase();
      kinds.add(kind);
      for (const filler of form === 'pronoun' || form === 'name' || animacy === 'animate'
        ? ['', kind]
        : ['', kind, singular(head)]) {
        add(slots.get(slot)!, filler);
        add(fillers, filler);
      }
    }
  }

  const table = new Uint16Array(AFFINITY_SLOTS);
  // The commonest slots go in last, and so win where two entries collide.
  for (const [slot, counts] of [...slots].sort((a, b) => a[1].get('')! - b[1].get('')!)) {
    const uses = counts.get('')!;
    const shown = [...counts].filter(([filler, count]) => filler !== '' && count >= 2).map(([filler]) => filler);
    for (const filler of new Set([...(uses >= LEAST_SLOT_USES ? kinds : []), ...shown])) {
      const chance = fillers.get(filler)! / fillers.get('')!;
      const lift = ((counts.get(filler) ?? 0) + SMOOTHING * chance) / (uses + SMOOTHING) / chance;
      // Never having been seen says little of a kind that is rare anyway.
      if (!counts.has(filler) && uses * chance < 1) continue;
      const { at, mark } = locate(slot, filler);
      table[at] = (mark << 3) | Math.min(7, Math.max(1, 4 + Math.round(Math.log2(lift))));
    }
  }
  return table;
}
