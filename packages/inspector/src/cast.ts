import type { EntityId, State } from 'anaphor/core';
import type { EntityIndex, InspectedEntity } from './inspection.js';

/** The entities of a conversation, numbered in order of appearance, each under its latest name. */
export class Cast {
  readonly entities: InspectedEntity[] = [];
  readonly #indexes = new Map<EntityId, number>();

  /** An entity's number. It is enrolled, or renamed, by what the state knows of it. */
  enrol(id: EntityId, state: State): number {
    const recurs = this.#indexes.has(id);
    const index = this.#indexes.get(id) ?? this.entities.length;
    this.#indexes.set(id, index);
    const profile = state.known(id)?.profile;
    if (profile) {
      const owner = profile.owner === null || profile.proper ? undefined : state.known(profile.owner)?.profile.label;
      const label = owner ? `${owner}'s ${profile.label}` : profile.label;
      this.entities[index] = { id, label, speaker: profile.speaker !== null, recurs };
    }
    this.entities[index] ??= { id, label: id, speaker: false, recurs };
    return index;
  }

  indexOf(id: EntityId | null): EntityIndex {
    return id === null ? null : (this.#indexes.get(id) ?? null);
  }
}
