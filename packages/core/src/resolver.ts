import type { EntityId, Profile } from './entity.js';
import type { ResolvedMention } from './events.js';
import type { Field } from './field.js';
import type { State } from './state.js';
import type { AnalysedSentence } from './utterance.js';

/** A sentence that is being decided. */
export interface Scope {
  /** The state before this sentence. */
  readonly state: State;
  readonly speaker: string;
  readonly sentence: AnalysedSentence;
  /**
   * The sentence's mentions as decided so far, index for index. Names, descriptions, "I" and "you" are decided
   * first, then the anaphors from left to right. One that is still to come has a null entity.
   */
  readonly mentions: readonly ResolvedMention[];
  /** The latest profile of an entity, be it old or new in this sentence. */
  profile(id: EntityId): Profile | undefined;
}

/** Why a candidate cannot be the referent. */
export type Exclusion = 'person' | 'number' | 'gender' | 'animacy' | 'binding' | 'expletive' | 'corrected';

/** How one candidate fared. */
export interface CandidateReport {
  /** Null for "nothing". */
  readonly entity: EntityId | null;
  /** The filter that ruled it out: an {@link Exclusion}, or one of the resolver's own, such as `rule-1`. */
  readonly excluded?: string;
  /** What the resolver ranked it by. */
  readonly score?: number;
  /** Its row of the resolver's table: factors, a transition, the step of a search, or the features that weighed most. */
  readonly evidence: Readonly<Record<string, number | string>>;
}

/** A decision's reasons, as data. */
export interface Explanation {
  /** One plain sentence on how the resolver chose. */
  readonly summary: string;
  /** In the resolver's order of preference, then those ruled out. */
  readonly candidates: readonly CandidateReport[];
}

/** A referent and its chance of being right. */
export interface Choice {
  /** Null for "nothing". */
  readonly entity: EntityId | null;
  readonly probability: number;
}

/** What a resolver makes of one anaphor. */
export interface Decision extends Choice {
  /** With a null `entity`: the anaphor means these entities together, which no mention has yet joined. */
  readonly members?: readonly EntityId[] | undefined;
  /** Runners-up, the likeliest first. */
  readonly alternatives: readonly Choice[];
  readonly explanation?: Explanation | undefined;
}

/** A way to choose referents for third-person pronouns and demonstratives. It must be deterministic. */
export interface Resolver {
  readonly name: string;
  /** The fields that it reads. */
  readonly fields: readonly Field[];
  /** Decides the anaphor at an index of the scope. It gives an explanation only if asked. */
  resolve(scope: Scope, index: number, explain: boolean): Decision;
}
