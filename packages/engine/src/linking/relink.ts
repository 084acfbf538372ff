import type { EntityId, SentenceDraft } from 'anaphor/core';
import { LOOK_BACK } from './candidates.js';
import { revise } from './profiles.js';

/** Moves the mentions near an index from a provisional entity to the one that it has turned out to be. */
export function relink(draft: SentenceDraft, index: number, to: EntityId, probability: number): void {
  const from = draft.mentions[index]!.entity;
  const end = Math.min(draft.mentions.length, index + LOOK_BACK);
  for (let i = Math.max(0, index - LOOK_BACK); i < end; i++) {
    const { entity, alternatives, probability: own } = draft.mentions[i]!;
    if (entity === null) continue;
    if (entity === from) draft.link(i, to, Math.min(probability, own), alternatives);
    else if (draft.profile(entity)!.owner === from)
      draft.describe(entity, revise(draft.profile(entity)!, { owner: to }));
  }
}
