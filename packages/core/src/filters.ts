import { disagreement } from './agreement.js';
import { bindingFilter, MENTION_REACH } from './binding.js';
import type { Entity, EntityId, Profile } from './entity.js';
import type { ResolvedMention } from './events.js';
import type { Features } from './grammar.js';
import type { Exclusion, Scope } from './resolver.js';

/** Whether a correction has told us that pronouns like this one do not mean the entity. */
export function wasRejected(entity: Entity | undefined, anaphor: Features): boolean {
  return entity?.rejected?.number === anaphor.number && entity.rejected.gender === anaphor.gender;
}

/** Whether the mention at an index offers a pronoun nothing to pick up. */
function isNonReferring(mentions: readonly ResolvedMention[], index: number, { category }: Profile): boolean {
  const { role, preposition, parent, end, governor, head } = mentions[index]!;
  // A compound is an anaphoric island: "Oslo" in "the Oslo office".
  if (role === 'modifier' && preposition === '' && parent !== null && end < mentions[parent]!.end) return true;
  // "Anna is a pilot" describes Anna, and brings in nobody else. The subject depends on the noun or on its verb.
  if (role === 'predicate') {
    const before = mentions.slice(Math.max(0, index - MENTION_REACH), index);
    return before.some(
      (other) => other.role === 'subject' && [governor, head].includes(other.governor) && other.entity !== null,
    );
  }
  // "Today" and "for a minute" only say when or how much.
  return (
    (category === 'time' || category === 'quantity') && (role === 'oblique' || role === 'modifier' || role === 'other')
  );
}

/** Whether an entity owes its place to nothing but such mentions: at most one earlier, and any in this sentence. */
function hasNotReferred({ state, mentions }: Scope, index: number, id: EntityId, profile: Profile): boolean {
  const entity = state.entity(id);
  if (entity) {
    const earlier = state.recentSentences[state.sentenceCount - 1 - entity.lastSentence]?.mentions ?? [];
    const at = entity.mentions === 1 ? earlier.findLastIndex((mention) => mention.entity === id) : -1;
    if (at < 0 || !isNonReferring(earlier, at, profile)) return false;
  }
  let seen = entity !== undefined;
  for (let i = Math.max(0, index - MENTION_REACH); i < mentions.length && i <= index + MENTION_REACH; i++) {
    if (mentions[i]!.entity !== id) continue;
    if (!isNonReferring(mentions, i, profile)) return false;
    seen = true;
  }
  return seen;
}

/** The filters that the classical resolvers share. The result says why an entity is ruled out, if it is. */
export function candidateFilter(
  scope: Scope,
  index: number,
): (id: EntityId) => Exclusion | 'non-referring' | undefined {
  const anaphor = scope.sentence.mentions[index]!;
  const mayBind = bindingFilter(scope, index);
  return (id) => {
    if (anaphor.expletive) return 'expletive';
    const profile = scope.profile(id);
    const clash = profile ? disagreement(anaphor, profile) : 'person';
    if (clash) return clash;
    if (!mayBind(id)) return 'binding';
    if (hasNotReferred(scope, index, id, profile!)) return 'non-referring';
    return wasRejected(scope.state.entity(id), anaphor) ? 'corrected' : undefined;
  };
}
