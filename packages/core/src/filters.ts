import { disagreement } from './agreement.js';
import { bindingFilter } from './binding.js';
import type { Entity, EntityId } from './entity.js';
import type { Features } from './grammar.js';
import type { Exclusion, Scope } from './resolver.js';

/** Whether a correction has told us that pronouns like this one do not mean the entity. */
export function wasRejected(entity: Entity | undefined, anaphor: Features): boolean {
  return entity?.rejected?.number === anaphor.number && entity.rejected.gender === anaphor.gender;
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
    if (!mayBind(id)) return 'binding';
    return wasRejected(scope.state.entity(id), anaphor) ? 'corrected' : undefined;
  };
}
