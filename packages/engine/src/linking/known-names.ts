import type { State } from 'anaphor/core';
import type { KnownNames } from 'anaphor/english';

/** The names that a state can recall, for the analyser to keep whole. Undefined if there are none. */
export function knownNames({ entities, archive: { byAlias } }: State): KnownNames | undefined {
  const near = new Set<string>();
  for (let i = 0; i < entities.length; i++) {
    const { proper, aliases } = entities[i]!.profile;
    if (proper) for (let a = 0; a < aliases.length; a++) near.add(aliases[a]!);
  }
  if (byAlias.size > 0) return (name) => near.has(name) || byAlias.has(name);
  return near.size > 0 ? (name) => near.has(name) : undefined;
}
