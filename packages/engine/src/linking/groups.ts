import type { EntityId, Profile, SentenceDraft } from 'anaphor/core';
import { BLANK, NONE, profileOf, revise } from './profiles.js';
import { relink } from './relink.js';

/** A longer enumeration is known by its first members. */
const MOST_MEMBERS = 24;

/** "A, B and C". */
export function listOut(names: readonly string[], coordinator: string): string {
  return names.length < 2 ? names.join('') : `${names.slice(0, -1).join(', ')} ${coordinator} ${names.at(-1)}`;
}

/** The entities of a group's conjuncts, as far as they are decided. */
export function conjunctsOf(mentions: SentenceDraft['mentions'], index: number): EntityId[] {
  const members: EntityId[] = [];
  for (let i = index + 1; i < mentions.length && mentions[i]!.start < mentions[index]!.end; i++) {
    const { parent, role, entity } = mentions[i]!;
    if (parent === index && role === 'conjunct' && entity !== null && !members.includes(entity)) members.push(entity);
    if (members.length === MOST_MEMBERS) break;
  }
  return members;
}

/** The profile of several entities taken together. A choice between them ("or") has no certain number. */
function groupProfile(draft: SentenceDraft, members: readonly EntityId[], coordinator: string): Profile {
  const profiles = members.map((id) => draft.profile(id)!);
  const shared = <Key extends 'animacy' | 'category'>(key: Key): Profile[Key] | 'unknown' =>
    profiles.every((each) => each[key] === profiles[0]![key]) ? profiles[0]![key] : 'unknown';
  const nouns = profiles[0]!.nouns.filter((noun) => profiles.every((each) => each.nouns.includes(noun)));
  return revise(BLANK, {
    label: listOut(
      profiles.map(({ label }) => label),
      coordinator,
    ),
    nouns,
    number: coordinator === 'or' && profiles.at(-1)!.number !== 'plural' ? 'unknown' : 'plural',
    animacy: shared('animacy'),
    category: shared('category'),
    members: [...members],
  });
}

/** The group with just these members, if the working set has it. */
function findGroup({ state }: SentenceDraft, members: readonly EntityId[]): EntityId | undefined {
  for (let i = 0; i < state.entities.length; i++) {
    const { id, profile } = state.entities[i]!;
    if (profile.members.length === members.length && members.every((member) => profile.members.includes(member)))
      return id;
  }
  return undefined;
}

/** The entity for several others taken together. */
export function groupOf(draft: SentenceDraft, members: readonly EntityId[]): EntityId {
  return findGroup(draft, members) ?? draft.create(groupProfile(draft, members, 'and'));
}

/** Links a coordination, or mends it once a pronoun among its conjuncts is decided. */
export function linkGroup(draft: SentenceDraft, index: number): void {
  const mention = draft.sentence.mentions[index]!;
  const members = conjunctsOf(draft.mentions, index);
  const provisional = draft.mentions[index]!.entity;
  const coordinator = mention.head === 'or' ? 'or' : 'and';
  const profile = members.length > 1 ? groupProfile(draft, members, coordinator) : profileOf(mention, NONE, NONE, null);
  const known = members.length > 1 ? findGroup(draft, members) : undefined;
  if (provisional === null) draft.link(index, known ?? draft.create(profile), known ? 0.95 : 1);
  else if (known || draft.state.known(provisional)) relink(draft, index, known ?? draft.create(profile), 0.95);
  else draft.describe(provisional, profile);
}
