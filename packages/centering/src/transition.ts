import type { EntityId } from 'anaphor/core';

/** The transitions, in Rule 2's order of preference. */
export const TRANSITIONS = ['continue', 'retain', 'smooth-shift', 'rough-shift', 'no-cb'] as const;

/** One of {@link TRANSITIONS}. */
export type Transition = (typeof TRANSITIONS)[number];

/** The transition table of Brennan, Friedman and Pollard (1987). */
export function transitionOf(previousCb: EntityId | null, cb: EntityId | null, cp: EntityId | null): Transition {
  if (cb === null) return 'no-cb';
  if (previousCb === null || previousCb === cb) return cb === cp ? 'continue' : 'retain';
  return cb === cp ? 'smooth-shift' : 'rough-shift';
}
