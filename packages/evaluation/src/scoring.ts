import type { EntityId, ResolvedMention, TurnEvent } from 'anaphor/core';
import type { GoldMention, GoldTurn } from './corefud.js';
import { matchesOf } from './matching.js';

/** The columns of the table. Every pronoun is in one of the first four and in `all`; some are in one more. */
export const PRONOUN_TYPES = ['he', 'she', 'it', 'they', 'possessive', 'reflexive', 'all'] as const;

/** One of {@link PRONOUN_TYPES}. */
export type PronounType = (typeof PRONOUN_TYPES)[number];

/** Counts that add across documents. */
export interface Tally {
  /** Third-person pronouns that have an earlier mention which is not a pronoun. */
  pronouns: number;
  /** Those whose entity's latest such mention is a true antecedent. One wrong link loses the rest of a chain. */
  right: number;
  /** Those whose entity's latest mention of any kind is a true antecedent. */
  linked: number;
}

/** A tally for each type of pronoun. */
export type Tallies = Readonly<Record<PronounType, Tally>>;

const FAMILIES = new Map(
  ['he him his himself', 'she her hers herself', 'it its itself', 'they them their theirs themselves'].flatMap(
    (forms) => forms.split(' ').map((form, _, [family]) => [form, family as PronounType] as const),
  ),
);
const PRO_FORMS: ReadonlySet<string> = new Set(['pronoun', 'reflexive', 'demonstrative']);

export function emptyTallies(): Tallies {
  return Object.fromEntries(PRONOUN_TYPES.map((type) => [type, { pronouns: 0, right: 0, linked: 0 }])) as Tallies;
}

/** The chains that an entity's latest mentions belong to. */
interface Trail {
  readonly nominal: readonly GoldMention[];
  readonly any: readonly GoldMention[];
}

/** Scores one document, turn by turn, into some tallies. */
export class Scorer {
  readonly #tallies: Tallies;
  readonly #trails = new Map<EntityId, Trail>();
  /** The chains that have had a mention other than a pronoun. */
  readonly #named = new Set<string>();

  constructor(tallies: Tallies) {
    this.#tallies = tallies;
  }

  take({ text, sentences }: GoldTurn, event: TurnEvent): void {
    const given = event.sentences.flatMap(({ mentions }) => mentions);
    const golds = sentences.flatMap(({ mentions }) => mentions);
    let next = 0;
    const followUpTo = (offset: number): void => {
      for (; next < given.length && given[next]!.start < offset; next++)
        this.#follow(given[next]!, matchesOf(given[next]!, text, golds));
    };
    for (const { mentions, tokens } of sentences) {
      for (const gold of mentions) {
        const { lower, upos, relation } = tokens[gold.token]!;
        const isWord = gold.start === gold.head.start && gold.end === gold.head.end;
        const family = isWord && upos === 'PRON' ? FAMILIES.get(lower) : undefined;
        if (!isWord || (upos !== 'PRON' && upos !== 'DET')) this.#named.add(gold.chain);
        if (!family || !this.#named.has(gold.chain)) continue;
        followUpTo(gold.start);
        const answer = given.find(({ start, end }) => start === gold.start && end === gold.end);
        const use = /sel(f|ves)$/.test(lower) ? 'reflexive' : relation === 'nmod:poss' ? 'possessive' : undefined;
        this.#count(gold, answer?.entity, use ? [family, use, 'all'] : [family, 'all']);
      }
    }
    followUpTo(Number.POSITIVE_INFINITY);
  }

  #follow({ entity, form }: ResolvedMention, matches: readonly GoldMention[]): void {
    if (entity === null) return;
    const nominal = PRO_FORMS.has(form) ? (this.#trails.get(entity)?.nominal ?? []) : matches;
    this.#trails.set(entity, { nominal, any: matches });
  }

  #count({ chain }: GoldMention, entity: EntityId | null | undefined, types: readonly PronounType[]): void {
    const trail = entity == null ? undefined : this.#trails.get(entity);
    const holds = (golds: readonly GoldMention[] = []): number => Number(golds.some((gold) => gold.chain === chain));
    for (const type of types) {
      const tally = this.#tallies[type];
      tally.pronouns++;
      tally.right += holds(trail?.nominal);
      tally.linked += holds(trail?.any);
    }
  }
}
