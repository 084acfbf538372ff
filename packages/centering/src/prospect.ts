import { MENTION_REACH, type Scope } from 'anaphor/core';
import { Centers } from './centers.js';
import { centering } from './field.js';

/**
 * The centers of the sentence under way, from the mentions decided so far. For what a choice would give, take
 * `.with(anaphor, id)` and pass its `cb` and `cp` to `transitionOf`.
 */
export function centersSoFar({ state, mentions }: Scope, index: number): Centers {
  const centers = new Centers(state.field(centering).cf);
  const end = Math.min(mentions.length, index + MENTION_REACH + 1);
  for (let i = Math.max(0, index - MENTION_REACH); i < end; i++)
    if (i !== index) centers.add(mentions[i]!, mentions[i]!.entity);
  return centers;
}
