import { freeze } from 'immer';
import { Map as PersistentMap } from 'immutable';
import { EMPTY_ARCHIVE } from './archive.js';
import type { EntityId, KnownEntity } from './entity.js';
import type { Field } from './field.js';
import { State, type StateData } from './state.js';

/** Raise it whenever the same log would give another state, so that old snapshots are passed over. */
const SNAPSHOT_VERSION = 1;

/** A state as plain JSON. It is only a cache of a replay, and another release may not take it. */
export interface Snapshot extends Omit<StateData, 'archive' | 'fields'> {
  readonly version: number;
  readonly fields: readonly string[];
  readonly archive: {
    readonly entities: readonly KnownEntity[];
    readonly aliases: readonly (readonly [string, EntityId])[];
  };
}

/** A state as plain JSON. */
export function toSnapshot(state: State): Snapshot {
  const { byId, byAlias } = state.archive;
  const archive = { entities: [...byId.values()], aliases: [...byAlias] };
  return { version: SNAPSHOT_VERSION, ...state, fields: state.fields.map(({ name }) => name), archive };
}

function restoreArchive({ entities, aliases }: Snapshot['archive']): State['archive'] {
  if (entities.length === 0 && aliases.length === 0) return EMPTY_ARCHIVE;
  return Object.freeze({
    byId: PersistentMap<EntityId, KnownEntity>().withMutations((byId) => {
      for (const entity of entities) byId.set(entity.id, freeze(entity, true));
    }),
    byAlias: PersistentMap<string, EntityId>().withMutations((byAlias) => {
      for (const [alias, id] of aliases) byAlias.set(alias, id);
    }),
  });
}

/** The state that a snapshot holds, or undefined if it was made by another version or with other fields. */
export function fromSnapshot(snapshot: Snapshot, fields: readonly Field[]): State | undefined {
  const { version, fields: names, archive, ...data } = snapshot;
  const fits = names.length === fields.length && fields.every(({ name }, index) => name === names[index]);
  if (version !== SNAPSHOT_VERSION || !fits) return undefined;
  return new State({ ...freeze(data, true), archive: restoreArchive(archive), fields: Object.freeze([...fields]) });
}
