import { type EntityId, type Field, isAnaphor, type ResolvedMention } from 'anaphor/core';
import type { Prominence, Weighted } from './prominence.js';
import { type Argument, clauseBefore, targetsOf } from './strategies.js';

const MOST_REFERENTS = 32;

/** The constants of the live listener. */
export type RsaParameters = {
  /** The mean of the Beta prior over the Subject strategy, against Parallel. */
  readonly subject: number;
  /** How many pronouns that prior is worth. */
  readonly strength: number;
  /** The share of the prior over referents that is kept for "nobody mentioned so far". */
  readonly nobody: number;
  /** How true a pronoun is of an agreeing entity that neither strategy picks. */
  readonly outsider: number;
  /** The utterance prior's weight for a pronoun, against 1 for a name. */
  readonly pronoun: number;
  /** The speaker's rationality. */
  readonly alpha: number;
};

/** The value of the `rsa` field. */
export interface Priors {
  /** The entities that the next pronoun may mean, and the prior probability of each. The rest is nobody's. */
  readonly referents: readonly EntityId[];
  readonly probabilities: readonly number[];
  /** P(Subject): the mean of the Beta posterior. */
  readonly subject: number;
  /** How many pronouns have followed each strategy where the two disagreed. */
  readonly subjectCount: number;
  readonly parallelCount: number;
  /** The latest clause, which the strategies pick from. */
  readonly clause: readonly Argument[];
}

const DEFAULTS: RsaParameters = { subject: 0.633, strength: 10, nobody: 0.02, outsider: 0.1, pronoun: 2, alpha: 1 };

/** Weights as probabilities that leave a share for nobody. A weight below zero counts as zero. */
export function normalise(weights: readonly number[], count: number, nobody: number): number[] {
  let total = 0;
  for (let i = 0; i < count; i++) total += Math.max(weights[i]!, 0);
  const probabilities: number[] = [];
  for (let i = 0; i < count; i++)
    probabilities.push((1 - nobody) * (total > 0 ? Math.max(weights[i]!, 0) / total : 1 / count));
  return probabilities;
}

/** The mean of the Beta posterior over the Subject strategy. */
export function subjectBias(subjectCount: number, parallelCount: number, { subject, strength }: RsaParameters): number {
  return (subject * strength + subjectCount) / (strength + subjectCount + parallelCount);
}

function withReferents(
  { subjectCount, parallelCount, clause }: Pick<Priors, 'subjectCount' | 'parallelCount' | 'clause'>,
  { ids, weights }: Weighted,
  parameters: RsaParameters,
): Priors {
  const count = Math.min(ids.length, MOST_REFERENTS);
  for (let i = 0; i < clause.length; i++) Object.freeze(clause[i]);
  return Object.freeze({
    referents: Object.freeze(ids.slice(0, count)),
    probabilities: Object.freeze(normalise(weights, count, parameters.nobody)),
    subject: subjectBias(subjectCount, parallelCount, parameters),
    subjectCount,
    parallelCount,
    clause: Object.freeze(clause),
  });
}

function observe(before: Priors, mentions: readonly ResolvedMention[]): Parameters<typeof withReferents>[0] {
  let { subjectCount, parallelCount } = before;
  for (let i = 0; i < mentions.length; i++) {
    const mention = mentions[i]!;
    if (mention.form !== 'pronoun' || mention.entity === null || !isAnaphor(mention)) continue;
    const { subject, parallel } = targetsOf(mentions, i, before.clause);
    if (subject === null || parallel === null || subject === parallel) continue;
    if (mention.entity === subject) subjectCount++;
    if (mention.entity === parallel) parallelCount++;
  }
  const clause = clauseBefore(mentions, mentions.length);
  return { subjectCount, parallelCount, clause: clause.length > 0 ? clause : before.clause };
}

function check({ subject, strength, nobody, outsider, pronoun, alpha }: RsaParameters): string | undefined {
  if (![subject, nobody, outsider].every((share) => share >= 0 && share <= 1))
    return 'subject, nobody and outsider must be from 0 to 1.';
  return strength > 0 && pronoun > 0 && alpha > 0 ? undefined : 'strength, pronoun and alpha must be above 0.';
}

/** The `rsa` field over a source of weights: the priors over referents and over the two strategies. */
export function rsaField(prominence: Prominence): Field<Priors, RsaParameters> {
  return {
    name: 'rsa',
    parameters: DEFAULTS,
    needs: [prominence.field.name],
    check,
    init: (parameters) =>
      withReferents({ subjectCount: 0, parallelCount: 0, clause: [] }, { ids: [], weights: [] }, parameters),
    apply(value, step, context) {
      if (step.type === 'turn') return value;
      const weighted = prominence.after(context);
      if (step.type === 'sentence')
        return withReferents(observe(value, step.sentence.mentions), weighted, context.parameters);
      const clause = value.clause.map(({ entity, role }) => ({
        entity: entity === step.from ? step.into : entity,
        role,
      }));
      return withReferents({ ...value, clause }, weighted, context.parameters);
    },
  };
}
