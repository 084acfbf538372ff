import type { EntityId, Mention, ResolvedMention } from 'anaphor/core';

/** The longest that a Cf list gets. The lowest ranked are dropped. */
export const CF_LIMIT = 32;

const LOWEST_RANK = 5;

/** A mention's rank for Cf, from 0. Roles that the papers leave out, such as possessors, come just before adverbials. */
export function rankOf({ role, adverbial }: Mention): number {
  if (adverbial) return LOWEST_RANK;
  if (role === 'subject') return 0;
  if (role === 'existential') return 1;
  if (role === 'object') return 2;
  return role === 'indirect' || role === 'oblique' ? 3 : 4;
}

/** Whether a mention pronominalises its entity, in the sense of Rule 1. */
export function isPronoun({ form }: Mention): boolean {
  return form === 'pronoun' || form === 'reflexive';
}

/** Cf: an utterance's entities by role, and in text order within a role. */
export function forwardCenters(mentions: readonly ResolvedMention[]): EntityId[] {
  const cf: EntityId[] = [];
  let ranksPresent = 0;
  for (let i = 0; i < mentions.length; i++) ranksPresent |= 1 << rankOf(mentions[i]!);
  for (let rank = 0; rank <= LOWEST_RANK; rank++) {
    if (!(ranksPresent & (1 << rank))) continue;
    for (let i = 0; i < mentions.length && cf.length < CF_LIMIT; i++) {
      const mention = mentions[i]!;
      if (mention.entity !== null && rankOf(mention) === rank && !cf.includes(mention.entity)) cf.push(mention.entity);
    }
  }
  return cf;
}

/** The centers of an utterance, worked out one mention at a time. The field and the resolvers share it. */
export class Centers {
  /** The highest-ranked entity so far. */
  cp: EntityId | null = null;
  readonly #previousCf: readonly EntityId[];
  #cpRank = Number.POSITIVE_INFINITY;
  #cpStart = 0;
  /** The best places in the previous Cf among all the mentions, and among the pronouns. */
  #realised: number;
  #pronominalised: number;

  constructor(previousCf: readonly EntityId[]) {
    this.#previousCf = previousCf;
    this.#realised = previousCf.length;
    this.#pronominalised = previousCf.length;
  }

  /** The highest-ranked member of the previous Cf that the utterance mentions. */
  get cb(): EntityId | null {
    return this.#realised < this.#previousCf.length ? this.#previousCf[this.#realised]! : null;
  }

  /** Rule 1: if any member of the previous Cf is a pronoun, the Cb must be one. */
  get violatesRule1(): boolean {
    return this.#pronominalised < this.#previousCf.length && this.#pronominalised !== this.#realised;
  }

  /** Takes in a mention with its referent. */
  add(mention: Mention, entity: EntityId | null): this {
    if (entity === null) return this;
    const rank = rankOf(mention);
    if (rank < this.#cpRank || (rank === this.#cpRank && mention.start < this.#cpStart)) {
      this.cp = entity;
      this.#cpRank = rank;
      this.#cpStart = mention.start;
    }
    const place = this.#previousCf.indexOf(entity);
    if (place < 0) return this;
    this.#realised = Math.min(this.#realised, place);
    if (isPronoun(mention)) this.#pronominalised = Math.min(this.#pronominalised, place);
    return this;
  }

  /** The centers if a mention meant an entity. This one is left as it is. */
  with(mention: Mention, entity: EntityId | null): Centers {
    const copy = new Centers(this.#previousCf);
    copy.cp = this.cp;
    copy.#cpRank = this.#cpRank;
    copy.#cpStart = this.#cpStart;
    copy.#realised = this.#realised;
    copy.#pronominalised = this.#pronominalised;
    return copy.add(mention, entity);
  }
}
