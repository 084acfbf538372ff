import type { EntityId } from './entity.js';
import type { Scope } from './resolver.js';
import type { AnalysedMention } from './utterance.js';

/** How many mentions on either side of an anaphor are looked at, so that an endless sentence takes linear time. */
export const MENTION_REACH = 48;

/** Whether two mentions are arguments of one verb, or of one noun as in "John's picture of him". */
function areCoarguments(anaphor: AnalysedMention, other: AnalysedMention): boolean {
  if (anaphor.role === 'possessor') return false;
  if (anaphor.clause !== null && anaphor.clause === other.clause) return true;
  return (
    anaphor.parent !== null &&
    anaphor.parent === other.parent &&
    (other.role === 'possessor' || other.role === 'conjunct')
  );
}

/** The indices of the mentions that a reflexive may take as its antecedent, the likeliest first. */
export function binders(mentions: readonly AnalysedMention[], index: number): number[] {
  const reflexive = mentions[index]!;
  const local: number[] = [];
  const nearestFirst: number[] = [];
  for (let i = index - 1; i >= 0 && i >= index - MENTION_REACH; i--) {
    nearestFirst.push(i);
    if (i === reflexive.controller || areCoarguments(reflexive, mentions[i]!)) local.unshift(i);
  }
  // Emphatic and picture-noun reflexives ("Mary herself", "a story about herself") reach beyond their clause.
  return local.length > 0 ? local : nearestFirst;
}

/** The indices of the mentions that a pronoun cannot share a referent with (Principles B and C, and i-within-i). */
export function disjoint(mentions: readonly AnalysedMention[], index: number): number[] {
  const pronoun = mentions[index]!;
  const found: number[] = [];
  const first = Math.max(0, index - MENTION_REACH);
  for (let inner = pronoun; inner.parent !== null && inner.parent >= first; inner = mentions[inner.parent]!) {
    // "A driver in his truck" may be in his own, but "a driver of his truck" may not.
    if (inner !== pronoun && inner.preposition !== '' && inner.preposition !== 'of') break;
    found.push(inner.parent);
  }
  for (let i = first; i < mentions.length && i <= index + MENTION_REACH; i++) {
    const other = mentions[i]!;
    if (i === index || other.form === 'reflexive') continue;
    const commanded = other.start >= pronoun.end && other.start < pronoun.commands && other.form !== 'pronoun';
    if (commanded || i === pronoun.controller || areCoarguments(pronoun, other)) found.push(i);
  }
  return found;
}

/** A test of whether the binding constraints let the anaphor at an index mean an entity. */
export function bindingFilter(
  { sentence, mentions }: Pick<Scope, 'sentence' | 'mentions'>,
  index: number,
): (id: EntityId) => boolean {
  const reflexive = sentence.mentions[index]!.form === 'reflexive';
  const entities = (reflexive ? binders : disjoint)(sentence.mentions, index).map((i) => mentions[i]!.entity);
  return (id) => entities.includes(id) === reflexive;
}
