import { Map as PersistentMap } from 'immutable';
import type { EntityId, KnownEntity } from './entity.js';

/** The named entities outside the working set. It is persistent, so adding to it does not copy it. */
export interface Archive {
  readonly byId: PersistentMap<EntityId, KnownEntity>;
  /** The entity most recently filed under each alias. */
  readonly byAlias: PersistentMap<string, EntityId>;
}

/** An archive with nothing in it. */
export const EMPTY_ARCHIVE: Archive = Object.freeze({
  byId: PersistentMap<EntityId, KnownEntity>(),
  byAlias: PersistentMap<string, EntityId>(),
});

/** Files the entities that have aliases. Of two with one alias, the later gets it. */
export function fileAway(archive: Archive, entities: readonly KnownEntity[]): Archive {
  let { byId, byAlias } = archive;
  for (const { id, profile } of entities) {
    if (profile.aliases.length === 0) continue;
    if (byId.get(id)?.profile !== profile) byId = byId.set(id, Object.freeze({ id, profile }));
    for (const alias of profile.aliases) byAlias = byAlias.set(alias, id);
  }
  return Object.freeze({ byId, byAlias });
}

/** Takes an entity out, with the aliases that lead to it. */
export function discard(archive: Archive, id: EntityId): Archive {
  const aliases = archive.byId.get(id)?.profile.aliases ?? [];
  const byAlias = archive.byAlias.deleteAll(aliases.filter((alias) => archive.byAlias.get(alias) === id));
  return Object.freeze({ byId: archive.byId.delete(id), byAlias });
}
