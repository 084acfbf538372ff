import type { ResolvedMention } from './events.js';
import type { Features } from './grammar.js';

/** Stable within a conversation: `e1`, `e2` and so on, or the id that the application gave. */
export type EntityId = string;

/** What is known of an entity. Deciding writes profiles into events; reducers only file them. */
export interface Profile extends Features {
  /** The best short name, without any possessor: "Ilse Brandvold", "the night ferry", "old laptop". */
  readonly label: string;
  /** Whether the label is a proper name. */
  readonly proper: boolean;
  /** Lower-case keys that recall it at any distance. An entity with none is forgotten once it leaves the working set. */
  readonly aliases: readonly string[];
  /** The singular lower-case nouns that have described it. */
  readonly nouns: readonly string[];
  /** A broad kind such as `person` or `place`, or the application's own type. */
  readonly category: string;
  /** Whether number, gender and animacy are likely rather than certain. */
  readonly guessed: boolean;
  /** Whose it is: the user, for "my laptop". */
  readonly owner: EntityId | null;
  /** The members, if it is a group. */
  readonly members: readonly EntityId[];
  /** The speaker that it is, if it takes part in the conversation. */
  readonly speaker: string | null;
}

/** An entity without its history. */
export interface KnownEntity {
  readonly id: EntityId;
  readonly profile: Profile;
}

/** An entity of the working set, with how it has been mentioned since it came in. */
export interface Entity extends KnownEntity {
  readonly mentions: number;
  /** How many of the mentions were third-person pronouns or demonstratives. */
  readonly anaphors: number;
  /** How many of the mentions were subjects. */
  readonly subjects: number;
  /** How many turns mentioned it in their first sentence. */
  readonly openings: number;
  readonly firstTurn: number;
  readonly firstSentence: number;
  readonly lastTurn: number;
  readonly lastSentence: number;
  /** Bit k is set if it was mentioned k turns before `lastTurn`, for k below 16. */
  readonly turnTrail: number;
  /** Bit k is set if it was mentioned k sentences before `lastSentence`, for k below 16. */
  readonly sentenceTrail: number;
  readonly lastMention: ResolvedMention;
  /** The latest mention that was not a pronoun or demonstrative, and its turn. */
  readonly lastNominal: ResolvedMention | null;
  readonly lastNominalTurn: number;
  /** The latest third-person pronoun or demonstrative that meant it, and its turn. */
  readonly lastAnaphor: ResolvedMention | null;
  readonly lastAnaphorTurn: number;
  /** A pronoun that a correction took away from it. Like pronouns pass it over until it is mentioned again. */
  readonly rejected: Features | null;
}

/** The id of the nth entity that a conversation brings up by itself, from 1. */
export function entityId(serial: number): EntityId {
  return `e${serial}`;
}

/** The n of an id made by {@link entityId}, or 0 for any other id. */
export function serialOf(id: EntityId): number {
  return /^e[1-9]\d*$/.test(id) ? Number(id.slice(1)) : 0;
}

/** The key under which a name is filed in {@link Profile.aliases}. */
export function aliasOf(name: string): string {
  const lower = name.toLowerCase();
  // One test is far cheaper than four passes that mostly change nothing.
  if (!/’|[^\S ]|^ | $| {2}|^the /.test(lower)) return lower;
  return lower.replaceAll('’', "'").replace(/\s+/g, ' ').trim().replace(/^the /, '');
}
