import {
  candidateFilter,
  chooseFirst,
  type EntityId,
  explainSearch,
  MENTION_REACH,
  type Resolver,
  type Scope,
} from 'anaphor/core';
import { centering } from './field.js';

/** Set so that the mean probability matches the precision on training corpora. */
const TRUST = 0.65;
const RIVALS = 4;
const SUMMARY = 'The first compatible entity wins: in this sentence from left to right, then in the earlier Cf lists.';

/** The entities mentioned before an index of the sentence under way, from left to right. */
function entitiesSoFar({ mentions }: Scope, index: number): EntityId[] {
  const ids: EntityId[] = [];
  for (let i = Math.max(0, index - MENTION_REACH); i < index; i++) {
    const { entity } = mentions[i]!;
    if (entity !== null) ids.push(entity);
  }
  return ids;
}

/**
 * The first `limit` entities that `accept` lets through, in the order of left-right centering. `list` is 0 for this
 * sentence, 1 for the previous Cf, and so on.
 */
export function leftRightOrder(
  scope: Scope,
  index: number,
  accept: (id: EntityId, list: number) => boolean,
  limit: number,
): EntityId[] {
  const { cf, earlier } = scope.state.field(centering);
  const found: EntityId[] = [];
  for (let list = 0; list < earlier.length + 2 && found.length < limit; list++) {
    const ids = list === 0 ? entitiesSoFar(scope, index) : list === 1 ? cf : earlier[list - 2]!;
    for (let i = 0; i < ids.length && found.length < limit; i++)
      if (!found.includes(ids[i]!) && accept(ids[i]!, list)) found.push(ids[i]!);
  }
  return found;
}

/** Left-right centering (Tetreault 2001). */
export const leftRightResolver: Resolver = {
  name: 'lrc',
  fields: [centering],
  resolve(scope, index, explain) {
    const exclusion = candidateFilter(scope, index);
    const search = explain ? explainSearch(SUMMARY, exclusion) : undefined;
    const ids = leftRightOrder(
      scope,
      index,
      (id, list) =>
        search ? search.meet(id, { list: list === 0 ? 'this sentence' : `Cf ${list} back` }) : !exclusion(id),
      RIVALS,
    );
    return chooseFirst(scope.sentence.mentions[index]!, { ids, trust: TRUST }, search?.explanation());
  },
};
