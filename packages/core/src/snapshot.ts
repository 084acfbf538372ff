import { freeze } from 'immer';
import { Map as PersistentMap } from 'immutable';
import { EMPTY_ARCHIVE } from './archive.js';
import type { EntityId, KnownEntity } from './entity.js';
import type { ResolvedMention } from './events.js';
import type { Field } from './field.js';
import { State, type StateData } from './state.js';

/** Raise it whenever the same log would give another state, so that old snapshots are passed over. */
const SNAPSHOT_VERSION = 1;

type Sentence<Held> = { readonly mentions: readonly Held[] };

/** The parts of a state that hold mentions, in some form. */
interface Holders<Held> {
  readonly entities: readonly {
    readonly lastMention: Held;
    readonly lastNominal: Held | null;
    readonly lastAnaphor: Held | null;
  }[];
  readonly recentSentences: readonly Sentence<Held>[];
  readonly recentTurns: readonly { readonly sentences: readonly Sentence<Held>[] }[];
}

function mapMentions<From, To>(holders: Holders<From>, convert: (mention: From) => To): Holders<To> {
  const inSentence = (sentence: Sentence<From>): Sentence<To> => ({
    ...sentence,
    mentions: sentence.mentions.map(convert),
  });
  return {
    entities: holders.entities.map((entity) => ({
      ...entity,
      lastMention: convert(entity.lastMention),
      lastNominal: entity.lastNominal === null ? null : convert(entity.lastNominal),
      lastAnaphor: entity.lastAnaphor === null ? null : convert(entity.lastAnaphor),
    })),
    recentSentences: holders.recentSentences.map(inSentence),
    recentTurns: holders.recentTurns.map((turn) => ({ ...turn, sentences: turn.sentences.map(inSentence) })),
  };
}

/** A state as plain JSON. It is only a cache of a replay, and another release may not take it. */
export interface Snapshot extends Omit<StateData, 'archive' | 'fields' | keyof Holders<never>>, Holders<number> {
  readonly version: number;
  /** Each mention once. The rest point here by index, so that what was one object is one again. */
  readonly mentions: readonly ResolvedMention[];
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
  const indices = new Map<ResolvedMention, number>();
  const holders = mapMentions(state, (mention) => indices.get(mention) ?? indices.set(mention, indices.size).size - 1);
  const fields = state.fields.map(({ name }) => name);
  return { version: SNAPSHOT_VERSION, ...state, ...holders, mentions: [...indices.keys()], fields, archive };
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
  const { version, fields: names, archive, mentions, ...data } = snapshot;
  const fits = names.length === fields.length && fields.every(({ name }, index) => name === names[index]);
  if (version !== SNAPSHOT_VERSION || !fits) return undefined;
  const holders = mapMentions(snapshot, (index) => mentions[index]!) as Pick<StateData, keyof Holders<never>>;
  return new State({
    ...freeze({ ...data, ...holders }, true),
    archive: restoreArchive(archive),
    fields: Object.freeze([...fields]),
  });
}
