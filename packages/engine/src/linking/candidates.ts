import type { EntityId, Mention, Profile, SentenceDraft } from 'anaphor/core';

/** How many earlier mentions of one sentence are searched, which keeps an endless sentence linear. */
export const LOOK_BACK = 40;

/** An entity that a name or description might mean. */
export interface Candidate {
  readonly id: EntityId;
  readonly profile: Profile;
  /** Its latest mention that was not a pronoun. */
  readonly mention: Mention | null;
  /** How long ago it was last mentioned. */
  readonly sentences: number;
  readonly turns: number;
}

/** A decision on a mention. */
export interface Link {
  readonly id: EntityId | null;
  readonly probability: number;
}

/** The entities in this sentence so far and in the working set that pass a test, the latest first. */
export function candidates(draft: SentenceDraft, index: number, test: (profile: Profile) => boolean): Candidate[] {
  const { state, mentions } = draft;
  const found: Candidate[] = [];
  for (let i = index - 1; i >= 0 && i >= index - LOOK_BACK; i--) {
    const mention = mentions[i]!;
    const id = mention.entity;
    // A phrase cannot mean the same as one that contains it.
    if (id === null || mention.end >= mentions[index]!.end) continue;
    const profile = draft.profile(id)!;
    if (test(profile) && !found.some((each) => each.id === id))
      found.push({ id, profile, mention, sentences: 0, turns: 0 });
  }
  const here = found.length;
  const { entities } = state;
  for (let i = 0; i < entities.length; i++) {
    const entity = entities[i]!;
    if (!test(entity.profile) || (here > 0 && found.some((each) => each.id === entity.id))) continue;
    const { id, lastNominal: mention, lastSentence, lastTurn } = entity;
    found.push({
      id,
      profile: draft.profile(id)!,
      mention,
      sentences: state.sentenceCount - lastSentence,
      turns: state.turnCount - lastTurn,
    });
  }
  return found;
}
