import type { SentenceDraft } from 'anaphor/core';
import { findDescribed } from './descriptions.js';
import { linkGroup } from './groups.js';
import { clash, LIKELY, revise, update, withMention } from './profiles.js';
import { relink } from './relink.js';

/** How sure a pronoun's link must be to overrule a guess, such as the gender of a first name. */
const OVERRULES = 0.8;

/** Gives a pronoun's gender and animacy to its referent. */
export function learnFeatures(draft: SentenceDraft, index: number): void {
  const { entity, gender, animacy, probability, form } = draft.mentions[index]!;
  if (entity === null || form === 'demonstrative' || gender === 'unknown') return;
  const profile = draft.profile(entity)!;
  // A dog or a baby may be "it" now and "she" next.
  const isEither = profile.animacy === 'unknown' && profile.category !== 'unknown' && profile.nouns.length > 0;
  if (isEither || gender === profile.gender || profile.members.length > 0) return;
  const isOpen = profile.gender === 'unknown' && !clash(profile.animacy, animacy);
  const learns = isOpen ? probability >= LIKELY : profile.guessed && probability >= OVERRULES;
  if (learns) draft.describe(entity, revise(profile, { gender, animacy }));
}

/** "Her novel" gets its owner, and may then turn out to be a novel that has come up before. */
function completePossession(draft: SentenceDraft, index: number, possessor: number, text: string): void {
  const { entity: owner, probability } = draft.mentions[possessor]!;
  const { form, role, label, start, end } = draft.sentence.mentions[index]!;
  const provisional = draft.mentions[index]!.entity;
  if (provisional === null || provisional === owner || form === 'name') return;
  const profile = draft.profile(provisional)!;
  if (profile.proper && profile.owner === null) draft.describe(provisional, revise(profile, { owner }));
  if (profile.proper || draft.state.known(provisional)) return;
  const said = revise(profile, { label, owner });
  draft.describe(provisional, said);
  const known = findDescribed(draft, index, text.slice(start, end), owner);
  if (!known?.id || known.id === provisional) return;
  update(draft, known.id, (old) => withMention(old, said));
  relink(draft, index, known.id, known.probability * probability);
  if (role === 'conjunct') completeParent(draft, index, text);
}

/** Settles the phrase that a newly decided mention is part of: "her novel", "Anna and him", "both of them". */
export function completeParent(draft: SentenceDraft, index: number, text: string): void {
  const { parent, role, preposition, entity, probability } = draft.mentions[index]!;
  if (parent === null || entity === null) return;
  const { form, head } = draft.mentions[parent]!;
  if (role === 'possessor') completePossession(draft, parent, index, text);
  else if (role === 'conjunct' && form === 'group') linkGroup(draft, parent);
  else if (preposition === 'of' && (head === 'both' || head === 'all')) draft.link(parent, entity, probability);
}
