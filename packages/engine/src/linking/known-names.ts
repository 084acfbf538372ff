import type { State } from 'anaphor/core';
import type { KnownNames } from 'anaphor/english';

class RecalledNames implements KnownNames {
  readonly #near: readonly string[];
  readonly #archive: State['archive'];

  constructor(near: readonly string[], archive: State['archive']) {
    this.#near = near;
    this.#archive = archive;
  }

  has(name: string): boolean {
    return this.#near.includes(name) || (this.#archive.byAlias.size > 0 && this.#archive.byAlias.has(name));
  }

  mayStartWith(word: string): boolean {
    const initial = word.charCodeAt(0);
    for (const name of this.#near) if (name.charCodeAt(0) === initial && name.startsWith(word)) return true;
    return this.#archive.byAlias.size > 0;
  }
}

/** The names that a state can recall, for the analyser to keep whole. Undefined if there are none. */
export function knownNames({ entities, archive }: State): KnownNames | undefined {
  const near: string[] = [];
  for (let i = 0; i < entities.length; i++) {
    const { proper, aliases } = entities[i]!.profile;
    if (proper) for (let a = 0; a < aliases.length; a++) near.push(aliases[a]!);
  }
  return near.length > 0 || archive.byAlias.size > 0 ? new RecalledNames(near, archive) : undefined;
}
