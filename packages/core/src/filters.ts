import { disagreement } from './agreement.js';
import { bindingFilter, MENTION_REACH } from './binding.js';
import type { Entity, EntityId } from './entity.js';
import type { Features } from './grammar.js';
import type { Exclusion, Scope } from './resolver.js';
import type { Mention } from './utterance.js';

/** Whether a correction has told us that pronouns like this one do not mean the entity. */
export function wasRejected(entity: Entity | undefined, anaphor: Features): boolean {
  return entity?.rejected?.number === anaphor.number && entity.rejected.gender === anaphor.gender;
}

/** Whether a mention modifies a noun that follows it, like "Oslo" in "the Oslo office". */
function isInCompound({ role, preposition, parent, end }: Mention, mentions: readonly Mention[] | undefined): boolean {
  return role === 'modifier' && preposition === '' && parent !== null && end < (mentions?.[parent]?.end ?? 0);
}

/** A compound is an anaphoric island: an entity that has been mentioned only inside one is out of reach. */
function isMarooned({ state, mentions }: Scope, index: number, id: EntityId, entity: Entity | undefined): boolean {
  if (entity) {
    const sentence = state.recentSentences[state.sentenceCount - 1 - entity.lastSentence];
    if (entity.mentions > 1 || !isInCompound(entity.lastMention, sentence?.mentions)) return false;
  }
  let seen = entity !== undefined;
  for (let i = Math.max(0, index - MENTION_REACH); i < mentions.length && i <= index + MENTION_REACH; i++) {
    if (mentions[i]!.entity !== id) continue;
    if (!isInCompound(mentions[i]!, mentions)) return false;
    seen = true;
  }
  return seen;
}

/** The filters that the classical resolvers share. The result says why an entity is ruled out, if it is. */
export function candidateFilter(scope: Scope, index: number): (id: EntityId) => Exclusion | undefined {
  const anaphor = scope.sentence.mentions[index]!;
  const mayBind = bindingFilter(scope, index);
  return (id) => {
    if (anaphor.expletive) return 'expletive';
    const profile = scope.profile(id);
    const clash = profile ? disagreement(anaphor, profile) : 'person';
    if (clash) return clash;
    const entity = scope.state.entity(id);
    if (!mayBind(id) || isMarooned(scope, index, id, entity)) return 'binding';
    return wasRejected(entity, anaphor) ? 'corrected' : undefined;
  };
}
