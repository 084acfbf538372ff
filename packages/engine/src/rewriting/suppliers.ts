import type { Entity, EntityId, RecentTurn, ResolvedMention, State } from 'anaphor/core';

import { isEmptyName } from 'anaphor/english';

const MOST_SUPPLIERS = 6;

/** An entity that might be what a turn leaves unsaid. */
export interface Supplier {
  readonly entity: Entity;
  /** Bit k is set if the speaker mentioned it in the turn that they took k turns of their own ago. */
  readonly own: number;
  /** Likewise for the others' turns. */
  readonly others: number;
  /** How much it looks like the topic, by a rule of thumb that only picks and orders the suppliers. */
  readonly prominence: number;
}

/** What a turn's own words ask for: the nouns of "that area" and the like, and a place for "there". */
export interface Sought {
  readonly nouns: readonly string[];
  readonly place: boolean;
}

function supplierOf(entity: Entity, turns: readonly RecentTurn[], speaker: string, sought: Sought): Supplier {
  let own = 0;
  let others = 0;
  for (let i = 0, ownSeen = 0; i < turns.length; i++) {
    const age = entity.lastTurn - turns[i]!.turn;
    const bit = age >= 0 ? (entity.turnTrail >> age) & 1 : 0;
    if (turns[i]!.speaker === speaker) own |= bit << ownSeen++;
    else others |= bit << (i - ownSeen);
  }
  const { anaphors, openings, firstSentence, profile } = entity;
  const recency = 3 * (own & 1) + (own & 2) + (own >> 2 ? 1 : 0) + 2 * (others & 1) + (others & 2 ? 0.5 : 0);
  const standing = Math.min(anaphors, 3) + Math.min(openings, 4) + (firstSentence < 2 ? 3 : 0);
  const isPlace = sought.place && (profile.category === 'place' || entity.lastNominal?.preposition === 'in');
  const isSought = isPlace || (profile.nouns.length > 0 && sought.nouns.includes(profile.nouns[0]!));
  return { entity, own, others, prominence: recency + standing + (profile.proper ? 1 : 0) + (isSought ? 4 : 0) };
}

/** The few entities likeliest to be left unsaid, the most prominent first. */
export function findSuppliers({ entities, recentTurns }: State, speaker: string, sought: Sought): Supplier[] {
  const best: Supplier[] = [];
  for (let i = 0; i < entities.length; i++) {
    const entity = entities[i]!;
    const { form, person } = entity.lastNominal ?? entity.lastMention;
    if (
      entity.profile.speaker !== null ||
      entity.profile.category === 'time' ||
      person !== 3 ||
      (form === 'quantified' && entity.mentions === 1)
    )
      continue;
    const supplier = supplierOf(entity, recentTurns, speaker, sought);
    let at = best.length;
    while (at > 0 && best[at - 1]!.prominence < supplier.prominence) at--;
    if (at === MOST_SUPPLIERS || isEmptyName(entity.profile.label)) continue;
    best.splice(at, 0, supplier);
    if (best.length > MOST_SUPPLIERS) best.pop();
  }
  return best;
}

/** A turn's first mention of an entity, if the state keeps it. */
export function mentionIn(turn: RecentTurn | undefined, id: EntityId): ResolvedMention | undefined {
  for (let s = 0; turn && s < turn.sentences.length; s++) {
    const { mentions } = turn.sentences[s]!;
    for (let m = 0; m < mentions.length; m++) if (mentions[m]!.entity === id) return mentions[m];
  }
  return undefined;
}
