import { type EntityId, entityId, type Profile } from './entity.js';
import type { Referent, ResolvedMention, ResolvedSentence } from './events.js';
import type { Scope } from './resolver.js';
import type { State } from './state.js';
import type { AnalysedMention, AnalysedSentence } from './utterance.js';

type Pending = { -readonly [Key in keyof ResolvedMention]: ResolvedMention[Key] };

const NO_ALTERNATIVES: readonly Referent[] = Object.freeze([]);

function undecided(mention: AnalysedMention, depth: number): Pending {
  return {
    start: mention.start,
    end: mention.end,
    head: mention.head,
    form: mention.form,
    role: mention.role,
    person: mention.person,
    number: mention.number,
    gender: mention.gender,
    animacy: mention.animacy,
    adverbial: mention.adverbial,
    quoted: mention.quoted,
    parent: mention.parent,
    governor: mention.governor,
    preposition: mention.preposition,
    depth,
    entity: null,
    name: null,
    probability: 1,
    alternatives: NO_ALTERNATIVES,
    profile: null,
  };
}

/** Freezes a profile and its lists. */
export function freezeProfile(profile: Profile): Profile {
  Object.freeze(profile.aliases);
  Object.freeze(profile.nouns);
  Object.freeze(profile.members);
  return Object.freeze(profile);
}

/** The notes that deciding keeps on one sentence, until `finish` makes them part of an event. */
export class SentenceDraft implements Scope {
  readonly state: State;
  readonly speaker: string;
  readonly sentence: AnalysedSentence;
  readonly mentions: readonly Pending[];
  readonly #profiles = new Map<EntityId, Profile>();
  #entityCount: number;

  /** `depths` gives each mention's depth in the constituent tree. */
  constructor(state: State, speaker: string, sentence: AnalysedSentence, depths: ArrayLike<number> = []) {
    this.state = state;
    this.speaker = speaker;
    this.sentence = sentence;
    this.mentions = sentence.mentions.map((mention, index) => undecided(mention, depths[index] ?? 0));
    this.#entityCount = state.entityCount;
  }

  profile(id: EntityId): Profile | undefined {
    return this.#profiles.get(id) ?? this.state.known(id)?.profile;
  }

  /** Makes a new entity. It reaches the state only if a mention is linked to it. */
  create(profile: Profile): EntityId {
    const id = entityId(++this.#entityCount);
    this.#profiles.set(id, profile);
    return id;
  }

  /** Changes an entity's profile. The change reaches the state only if a mention is linked to it. */
  describe(id: EntityId, profile: Profile): void {
    this.#profiles.set(id, profile);
  }

  /** Decides a mention. */
  link(
    index: number,
    entity: EntityId | null,
    probability: number,
    alternatives: readonly Referent[] = NO_ALTERNATIVES,
  ): void {
    const mention = this.mentions[index]!;
    mention.entity = entity;
    // Four places are plenty, and keep logs short and the same on every machine.
    mention.probability = Math.round(probability * 1e4) / 1e4;
    mention.alternatives = alternatives;
  }

  /** Names the referents and freezes the sentence. */
  finish(nameOf: (id: EntityId) => string): ResolvedSentence {
    const { mentions, state } = this;
    let described: Set<EntityId> | undefined;
    for (let i = 0; i < mentions.length; i++) {
      const mention = mentions[i]!;
      const id = mention.entity;
      if (id !== null) {
        mention.name = nameOf(id);
        const profile = this.profile(id)!;
        if (state.entity(id)?.profile !== profile && !described?.has(id)) {
          mention.profile = freezeProfile(profile);
          if (i < mentions.length - 1) described = (described ?? new Set<EntityId>()).add(id);
        }
      }
      if (mention.alternatives.length > 0) Object.freeze(mention.alternatives).forEach(Object.freeze);
      Object.freeze(mention);
    }
    const { start, end, mood, block } = this.sentence;
    return Object.freeze({ start, end, mood, block, mentions: Object.freeze(mentions) });
  }
}
