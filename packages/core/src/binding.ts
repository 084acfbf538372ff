import type { EntityId } from './entity.js';
import type { Scope } from './resolver.js';
import type { AnalysedMention } from './utterance.js';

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

/** The indices of the mentions that a reflexive may take as its antecedent. */
export function binders(mentions: readonly AnalysedMention[], index: number): number[] {
  const reflexive = mentions[index]!;
  const local: number[] = [];
  for (let i = 0; i < index; i++)
    if (i === reflexive.controller || areCoarguments(reflexive, mentions[i]!)) local.push(i);
  if (local.length > 0) return local;
  // Emphatic and picture-noun reflexives ("Mary herself", "a story about herself") reach beyond their clause.
  return mentions.slice(0, index).map((_, i) => i);
}

/** The indices of the mentions that a pronoun cannot share a referent with (Principles B and C, and i-within-i). */
export function disjoint(mentions: readonly AnalysedMention[], index: number): number[] {
  const pronoun = mentions[index]!;
  const found: number[] = [];
  for (let above = pronoun.parent; above !== null; above = mentions[above]!.parent) found.push(above);
  for (let i = 0; i < mentions.length; i++) {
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
