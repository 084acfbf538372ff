import { freeze, immerable } from 'immer';
import { type Archive, EMPTY_ARCHIVE } from './archive.js';
import { aliasOf, type Entity, type EntityId, type KnownEntity } from './entity.js';
import { AnaphorError } from './errors.js';
import type { Edit, FieldParameters, ResolvedSentence, StartEvent } from './events.js';
import type { Constants, Field, FieldKey, SpokenSentence } from './field.js';
import { checkFields, mergeParameters } from './parameters.js';

/** One of the last few turns. */
export interface RecentTurn {
  readonly turn: number;
  readonly speaker: string;
  readonly text: string;
  readonly edits: readonly Edit[];
  /** Of a long turn, only the first four and the last four. */
  readonly sentences: readonly ResolvedSentence[];
}

/** A list that was shown, for ordinals to pick from. */
export interface ShownList {
  /** The turn that showed it, or the last turn before the application did. */
  readonly turn: number;
  readonly items: readonly KnownEntity[];
}

/** The data of a {@link State}. */
export interface StateData {
  /** How many turns there have been, which is also the number of the next. */
  readonly turnCount: number;
  /** How many sentences there have been, which is also the number of the next. */
  readonly sentenceCount: number;
  /** The highest serial number among the entity ids so far. */
  readonly entityCount: number;
  /** The bounded working set, the latest mentioned first. */
  readonly entities: readonly Entity[];
  readonly archive: Archive;
  /** The last eight sentences, the latest first. */
  readonly recentSentences: readonly SpokenSentence[];
  /** The last six turns, the latest first. */
  readonly recentTurns: readonly RecentTurn[];
  readonly list: ShownList | null;
  readonly parameters: FieldParameters;
  readonly fields: readonly Field[];
  /** The fields' values, in the order of `fields`. */
  readonly values: readonly unknown[];
}

/** The discourse at one moment. It is frozen, and stays valid whatever follows. */
export class State implements StateData {
  static readonly [immerable] = true;
  readonly turnCount: number;
  readonly sentenceCount: number;
  readonly entityCount: number;
  readonly entities: readonly Entity[];
  readonly archive: Archive;
  readonly recentSentences: readonly SpokenSentence[];
  readonly recentTurns: readonly RecentTurn[];
  readonly list: ShownList | null;
  readonly parameters: FieldParameters;
  readonly fields: readonly Field[];
  readonly values: readonly unknown[];

  /** Takes data that is frozen already. Programs get states from `initialState` and `evolve`. */
  constructor(data: StateData) {
    this.turnCount = data.turnCount;
    this.sentenceCount = data.sentenceCount;
    this.entityCount = data.entityCount;
    this.entities = data.entities;
    this.archive = data.archive;
    this.recentSentences = data.recentSentences;
    this.recentTurns = data.recentTurns;
    this.list = data.list;
    this.parameters = data.parameters;
    this.fields = data.fields;
    this.values = data.values;
    Object.freeze(this);
  }

  /** The value of a discourse model, with its type. */
  field<Value>(field: FieldKey<Value>): Value {
    return this.values[indexOfField(this.fields, field.name)] as Value;
  }

  /** The constants in force for a discourse model. */
  parametersOf<Parameters extends Constants>(field: Field<unknown, Parameters>): Parameters {
    indexOfField(this.fields, field.name);
    return this.parameters[field.name] as Parameters;
  }

  /** An entity of the working set. */
  entity(id: EntityId): Entity | undefined {
    const { entities } = this;
    for (let i = 0; i < entities.length; i++) if (entities[i]!.id === id) return entities[i];
    return undefined;
  }

  /** An entity of the working set, the archive or the list last shown. */
  known(id: EntityId): KnownEntity | undefined {
    return this.entity(id) ?? this.archive.byId.get(id) ?? this.list?.items.find((item) => item.id === id);
  }

  /** The latest entity that goes by a name, however long ago it was mentioned. */
  recall(name: string): KnownEntity | undefined {
    const alias = aliasOf(name);
    const { entities } = this;
    for (let i = 0; i < entities.length; i++) if (entities[i]!.profile.aliases.includes(alias)) return entities[i];
    const id = this.archive.byAlias.get(alias);
    return id === undefined ? undefined : this.known(id);
  }
}

export function indexOfField(fields: readonly Field[], name: string): number {
  for (let i = 0; i < fields.length; i++) if (fields[i]!.name === name) return i;
  throw new AnaphorError('unknown-field', `This state has no field "${name}". Add it to the fields.`);
}

/** The state before anything is said. A field that the event does not mention gets its default parameters. */
export function initialState(start: StartEvent, fields: readonly Field[]): State {
  checkFields(fields);
  const parameters = mergeParameters(fields, {}, start.parameters);
  const none = Object.freeze([]);
  return new State({
    turnCount: 0,
    sentenceCount: 0,
    entityCount: 0,
    entities: none,
    archive: EMPTY_ARCHIVE,
    recentSentences: none,
    recentTurns: none,
    list: null,
    parameters,
    fields: Object.freeze(fields.map((field) => Object.freeze(field))),
    values: freeze(
      fields.map((field) => field.init(parameters[field.name]!)),
      true,
    ),
  });
}
