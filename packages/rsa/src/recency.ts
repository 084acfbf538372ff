import { type EntityId, type Field, MENTION_REACH, type ResolvedMention, type Scope } from 'anaphor/core';
import type { Prominence, Weighted } from './prominence.js';

/** One mention is worth this after four more sentences, and is then forgotten. */
const LEAST_WEIGHT = 1 / 16;
const MOST_ENTITIES = 32;

function weighted(pairs: readonly (readonly [EntityId, number])[]): Weighted {
  const sums = new Map<EntityId, number>();
  for (const [id, weight] of pairs) sums.set(id, (sums.get(id) ?? 0) + weight);
  const kept = [...sums].filter(([, weight]) => weight >= LEAST_WEIGHT).slice(0, MOST_ENTITIES);
  return { ids: kept.map(([id]) => id), weights: kept.map(([, weight]) => weight) };
}

function advance({ ids, weights }: Weighted, mentions: readonly ResolvedMention[]): Weighted {
  const fresh = mentions.flatMap(({ entity }) => (entity === null ? [] : [[entity, 1] as const])).reverse();
  return weighted([...fresh, ...ids.map((id, at) => [id, weights[at]! / 2] as const)]);
}

const field: Field<Weighted> = {
  name: 'recency',
  init: () => ({ ids: [], weights: [] }),
  apply(value, step) {
    if (step.type === 'turn') return value;
    if (step.type === 'sentence') return advance(value, step.sentence.mentions);
    return weighted(value.ids.map((id, at) => [id === step.from ? step.into : id, value.weights[at]!]));
  },
};

function seenFrom({ state, mentions }: Scope, index: number): Weighted {
  return advance(state.field(field), mentions.slice(Math.max(0, index - MENTION_REACH), index));
}

/** Weights for using this package alone: each mention adds 1, and each sentence halves. */
export const recency: Prominence = {
  field,
  after: (context) => context.field(field),
  candidates: (scope, index) => seenFrom(scope, index).ids,
  weigh(scope, index, ids) {
    const seen = seenFrom(scope, index);
    return ids.map((id) => seen.weights[seen.ids.indexOf(id)] ?? 0);
  },
};
