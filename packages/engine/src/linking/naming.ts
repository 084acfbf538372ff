import type { EntityId, SentenceDraft } from 'anaphor/core';
import { listOut } from './groups.js';
import type { Participants } from './participants.js';

/** "Anna's brother's car" is as far as a name goes. */
const DEEPEST = 2;

function possessiveOf(draft: SentenceDraft, participants: Participants, id: EntityId, depth: number): string {
  const owner = draft.profile(id);
  if (!owner || depth > DEEPEST) return 'the';
  if (owner.speaker === draft.speaker) return owner.number === 'plural' ? 'our' : 'my';
  if (owner.speaker !== null && participants.isAddressee(draft, id)) return 'your';
  if (owner.speaker !== null && owner.number === 'plural') return 'the';
  if (owner.members.some((member) => draft.profile(member)?.speaker === draft.speaker)) return 'our';
  const name = owner.speaker !== null && !owner.proper ? `the ${owner.label}` : nameOf(draft, participants, id, depth);
  return owner.number === 'plural' && name.endsWith('s') ? `${name}'` : `${name}'s`;
}

/** What the draft's speaker would call an entity: "my laptop" to its owner is "your laptop" to the one who answers. */
export function nameOf(draft: SentenceDraft, participants: Participants, id: EntityId, depth = 0): string {
  const { label, proper, owner, members } = draft.profile(id)!;
  if (proper) return label;
  // Wrong links can make two things each other's owner.
  const isCircular = owner === id || (owner !== null && draft.profile(owner)?.owner === id);
  if (isCircular) return `the ${label}`;
  if (owner !== null) return `${possessiveOf(draft, participants, owner, depth + 1)} ${label}`;
  if (members.length === 0 || depth > DEEPEST || members.some((member) => !draft.profile(member))) return label;
  const names = members.map((member) => nameOf(draft, participants, member, depth + DEEPEST - 1));
  return listOut(names, label.includes(' or ') ? 'or' : 'and');
}
