import {
  binders,
  candidateFilter,
  chooseFirst,
  type EntityId,
  explainSearch,
  MENTION_REACH,
  type ResolvedMention,
  type Resolver,
  type Scope,
} from 'anaphor/core';
import { type SearchStep, searchOwnSentence } from './search.js';
import { treeOf } from './sentence-tree.js';

/** Set so that the mean probability matches the precision on training corpora. */
const TRUST = 0.66;
const RIVALS = 4;
const SUMMARY = 'The first noun phrase that the search of the trees proposes, and that agrees, wins.';

/** Offers a logged sentence's mentions breadth-first: by depth, and from left to right within a depth. */
function searchLogged(mentions: readonly ResolvedMention[], offer: (mention: ResolvedMention) => boolean): boolean {
  const first = Math.max(0, mentions.length - MENTION_REACH);
  for (let depth = 0; depth < Number.POSITIVE_INFINITY; ) {
    let deeper = Number.POSITIVE_INFINITY;
    for (let i = first; i < mentions.length; i++) {
      const mention = mentions[i]!;
      if (mention.depth === depth && offer(mention)) return true;
      if (mention.depth > depth && mention.depth < deeper) deeper = mention.depth;
    }
    depth = deeper;
  }
  return false;
}

/**
 * The first `limit` entities that `accept` lets through, in the order that Hobbs's search proposes them.
 * `back` counts sentences before the pronoun's own.
 */
export function hobbsOrder(
  scope: Scope,
  index: number,
  accept: (id: EntityId, step: SearchStep | 'binding', back: number) => boolean,
  limit: number,
): EntityId[] {
  const { sentence, mentions, state } = scope;
  const found: EntityId[] = [];
  const offer = ({ entity }: ResolvedMention, step: SearchStep | 'binding', back: number): boolean => {
    if (entity !== null && !found.includes(entity) && accept(entity, step, back)) found.push(entity);
    return found.length >= limit;
  };
  if (mentions[index]!.form === 'reflexive') {
    binders(sentence.mentions, index).some((binder) => offer(mentions[binder]!, 'binding', 0));
    return found;
  }
  const pronoun = treeOf(sentence).phrases[index]!;
  let ended = searchOwnSentence(pronoun, ({ mention }, step) => mention >= 0 && offer(mentions[mention]!, step, 0));
  for (let back = 1; !ended && back <= state.recentSentences.length; back++)
    ended = searchLogged(state.recentSentences[back - 1]!.mentions, (mention) => offer(mention, 3, back));
  return found;
}

/** Hobbs's (1978) naive algorithm. Its scopes must be drafted with `mentionDepths`. */
export const hobbsResolver: Resolver = {
  name: 'hobbs',
  fields: [],
  resolve(scope, index, explain) {
    const exclusion = candidateFilter(scope, index);
    const search = explain ? explainSearch(SUMMARY, exclusion) : undefined;
    const ids = hobbsOrder(
      scope,
      index,
      (id, step, sentencesBack) => (search ? search.meet(id, { step, sentencesBack }) : !exclusion(id)),
      RIVALS,
    );
    return chooseFirst(scope.sentence.mentions[index]!, { ids, trust: TRUST }, search?.explanation());
  },
};
