import type { Profile } from './entity.js';
import type { Features } from './grammar.js';
import type { Exclusion } from './resolver.js';

function differ(a: string, b: string): boolean {
  return a !== b && a !== 'unknown' && b !== 'unknown';
}

/** A common noun that the lexicon cannot place is hardly ever a person. */
function isUnknownWord({ animacy, category, guessed, proper }: Profile): boolean {
  return guessed && !proper && animacy === 'unknown' && category === 'unknown';
}

/** The first feature in which a third-person anaphor and a candidate clash, as the classical papers have it. */
export function disagreement(anaphor: Features, candidate: Profile): Exclusion | undefined {
  if (candidate.speaker !== null) return 'person';
  if (candidate.gender === 'epicene') return anaphor.number === 'plural' ? undefined : 'gender';
  if (differ(anaphor.number, candidate.number)) return 'number';
  if (differ(anaphor.gender, candidate.gender)) return 'gender';
  if (anaphor.animacy === 'animate' && isUnknownWord(candidate)) return 'animacy';
  return differ(anaphor.animacy, candidate.animacy) ? 'animacy' : undefined;
}

/**
 * Like {@link disagreement}, but only for clashes that real speech does not allow. A guess may be wrong, "they"
 * may mean one person or a company, and a speaker with a name may be talked about.
 */
export function firmDisagreement(anaphor: Features, candidate: Profile): Exclusion | undefined {
  if (candidate.speaker !== null && !candidate.proper) return 'person';
  if (candidate.members.length > 0 && anaphor.animacy === 'animate') return 'number';
  if (candidate.guessed) return undefined;
  if (anaphor.number === 'plural') return undefined;
  if (anaphor.animacy === 'animate' && candidate.number === 'plural') return 'number';
  if (differ(anaphor.gender, candidate.gender)) return 'gender';
  return differ(anaphor.animacy, candidate.animacy) ? 'animacy' : undefined;
}
