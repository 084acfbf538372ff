import { type EntityId, MENTION_REACH, type Role } from 'anaphor/core';

const MOST_ARGUMENTS = 8;

/** Who had a role in a clause. */
export interface Argument {
  readonly entity: EntityId | null;
  readonly role: Role;
}

/** What a pronoun means under each strategy, or null where the previous clause had nobody in that role. */
export interface Targets {
  readonly subject: EntityId | null;
  readonly parallel: EntityId | null;
}

function subjectBefore(mentions: readonly Argument[], end: number): number {
  for (let i = end - 1; i >= 0 && i >= end - MENTION_REACH; i--) if (mentions[i]!.role === 'subject') return i;
  return -1;
}

/** The clause that ends at an index. A log keeps no trees, so a clause runs from one subject to the next. */
export function clauseBefore(mentions: readonly Argument[], end: number): Argument[] {
  const subject = subjectBefore(mentions, end);
  const clause: Argument[] = [];
  for (
    let i = subject < 0 ? Math.max(0, end - MOST_ARGUMENTS) : subject;
    i < end && clause.length < MOST_ARGUMENTS;
    i++
  ) {
    const { entity, role } = mentions[i]!;
    if (entity !== null) clause.push({ entity, role });
  }
  return clause;
}

function holder(clause: readonly Argument[], role: Role): EntityId | null {
  for (let i = 0; i < clause.length; i++) if (clause[i]!.role === role) return clause[i]!.entity;
  return null;
}

/** The strategies' targets in a clause, for a pronoun with some role. */
export function targetsIn(clause: readonly Argument[], role: Role): Targets {
  return { subject: holder(clause, 'subject'), parallel: holder(clause, role) };
}

/** The strategies' targets for the pronoun at an index. `carried` is the last clause of the sentences before. */
export function targetsOf(mentions: readonly Argument[], index: number, carried: readonly Argument[]): Targets {
  const { role } = mentions[index]!;
  // A verb's other arguments look past its own subject. A possessive need not: "John lost his keys".
  const pastSubject = role === 'object' || role === 'indirect' || role === 'oblique';
  const end = pastSubject ? subjectBefore(mentions, index) : index;
  const clause = subjectBefore(mentions, end) < 0 ? carried : clauseBefore(mentions, end);
  return targetsIn(clause, role);
}
