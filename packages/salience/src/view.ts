import { type EntityId, MENTION_REACH, type Role, type Scope } from 'anaphor/core';
import { factorsOf, type SalienceParameters, tabulate, weigh } from './factors.js';
import { currentValue, entryOf, type Salience, salience } from './field.js';

/** What the sentence under way adds to an entity. */
interface Presence {
  readonly id: EntityId;
  factors: number;
  /** The role of its nearest mention before the pronoun or, with none, after it. */
  readonly role: Role;
  /** Whether all of its mentions follow the pronoun. */
  readonly follows: boolean;
}

/** Salience as one pronoun sees it. */
export class SalienceView {
  readonly #field: Salience;
  readonly #weights: SalienceParameters;
  readonly #role: Role;
  /** Those before the pronoun, the nearest first, and then those after it. */
  readonly #present: Presence[] = [];

  constructor({ state, mentions }: Scope, index: number) {
    this.#field = state.field(salience);
    this.#weights = state.parametersOf(salience);
    this.#role = mentions[index]!.role;
    for (let i = index - 1; i >= 0 && i >= index - MENTION_REACH; i--) this.#note(mentions[i]!, false);
    for (let i = index + 1; i < mentions.length && i <= index + MENTION_REACH; i++) this.#note(mentions[i]!, true);
  }

  /** The entities of this sentence and of the window before it, the nearest first. */
  candidates(): EntityId[] {
    const { entries, sentence } = this.#field;
    const ids = this.#present.map(({ id }) => id);

    for (let i = 0; i < entries.length && sentence - entries[i]!.sentence < this.#weights.window; i++)
      if (!this.#presence(entries[i]!.id)) ids.push(entries[i]!.id);
    return ids;
  }

  /** An entity's salience with the cataphora penalty and, unless it is turned off, the reward for parallelism. */
  score(id: EntityId, parallelism: boolean = true): number {
    const weights = this.#weights;
    const entry = entryOf(this.#field, id);
    const presence = this.#presence(id);
    let score = entry ? currentValue(entry, this.#field) * weights.decay : 0;
    if (presence) score += weigh(presence.factors, weights) + (presence.follows ? weights.cataphora : 0);
    return parallelism && (presence ?? entry)?.role === this.#role ? score + weights.parallelism : score;
  }

  /** The terms that add up to an entity's score. `carried` is what earlier sentences left. */
  factors(id: EntityId): Record<string, number> {
    const weights = this.#weights;
    const entry = entryOf(this.#field, id);
    const presence = this.#presence(id);
    return {
      ...(entry && { carried: currentValue(entry, this.#field) * weights.decay }),
      ...tabulate(presence?.factors ?? 0, weights),
      ...((presence ?? entry)?.role === this.#role && { parallelism: weights.parallelism }),
      ...(presence?.follows && { cataphora: weights.cataphora }),
    };
  }

  #presence(id: EntityId): Presence | undefined {
    const present = this.#present;
    for (let i = 0; i < present.length; i++) if (present[i]!.id === id) return present[i];
    return undefined;
  }

  #note(mention: Scope['mentions'][number], follows: boolean): void {
    if (mention.entity === null) return;
    const presence = this.#presence(mention.entity);
    if (presence) presence.factors |= factorsOf(mention);
    else this.#present.push({ id: mention.entity, factors: factorsOf(mention), role: mention.role, follows });
  }
}
