import {
  candidateFilter,
  chooseFirst,
  type EntityId,
  explanationOf,
  type Field,
  type Resolver,
  type Scope,
} from 'anaphor/core';
import { normalise, type Priors, type RsaParameters, rsaField, subjectBias } from './field.js';
import type { Prominence } from './prominence.js';
import { type Targets, targetsOf } from './strategies.js';

const TRUST = 0.75;

/** How a pronoun is understood. Each list follows the candidates, and has one more entry for "nobody so far". */
export interface Interpretation extends Targets {
  /** P(s). */
  readonly prior: readonly number[];
  /** How true the pronoun is of each state. */
  readonly meaning: readonly number[];
  /** L0(s | pronoun). */
  readonly literal: readonly number[];
  /** S1(pronoun | s). */
  readonly speaker: readonly number[];
  /** L1(s | pronoun). */
  readonly pragmatic: readonly number[];
}

/** The RSA model of a live conversation. */
export interface LiveRsa {
  readonly field: Field<Priors, RsaParameters>;
  readonly resolver: Resolver;
  /** Interprets the pronoun at an index over candidates that have passed agreement and binding. */
  listen(scope: Scope, index: number, ids: readonly EntityId[]): Interpretation;
}

/** The distribution proportional to a product. Where nothing is possible, all goes to "nobody". */
function posterior(prior: readonly number[], likelihood: readonly number[]): number[] {
  let total = 0;
  for (let i = 0; i < prior.length; i++) total += prior[i]! * likelihood[i]!;
  return prior.map((p, i) => (total > 0 ? (p * likelihood[i]!) / total : Number(i === prior.length - 1)));
}

/**
 * Model 5 over real candidates, in closed form: a name picks out its bearer for certain, so the speaker weighs
 * only the pronoun's chance of being understood against 1.
 */
export function interpret(
  { ids, weights }: { readonly ids: readonly EntityId[]; readonly weights: readonly number[] },
  { subject, parallel }: Targets,
  priors: Priors,
  parameters: RsaParameters,
): Interpretation {
  const { nobody, outsider, pronoun, alpha } = parameters;
  const bias = subjectBias(priors.subjectCount, priors.parallelCount, parameters);
  const prior = normalise(weights, ids.length, nobody);
  prior.push(ids.length > 0 ? nobody : 1);
  const meaning = ids.map((id) => Math.max(outsider, (id === subject ? bias : 0) + (id === parallel ? 1 - bias : 0)));
  meaning.push(outsider);
  const literal = posterior(prior, meaning);
  const speaker = literal.map((understood) => {
    const utility = pronoun * (alpha === 1 ? understood : understood ** alpha);
    return utility / (utility + 1);
  });
  return { subject, parallel, prior, meaning, literal, speaker, pragmatic: posterior(prior, speaker) };
}

/** Builds the field, listener and resolver over a source of weights. The engine passes salience. */
export function createRsa(prominence: Prominence): LiveRsa {
  const field = rsaField(prominence);

  const listen: LiveRsa['listen'] = (scope, index, ids) => {
    const priors = scope.state.field(field);
    const weighted = { ids, weights: prominence.weigh(scope, index, ids) };
    return interpret(
      weighted,
      targetsOf(scope.mentions, index, priors.clause),
      priors,
      scope.state.parametersOf(field),
    );
  };

  const resolve: Resolver['resolve'] = (scope, index, explain) => {
    const exclusion = candidateFilter(scope, index);
    const candidates = prominence.candidates(scope, index);
    const ids = candidates.filter((id) => !exclusion(id));
    const { prior, meaning, literal, speaker, pragmatic } = listen(scope, index, ids);
    const order = pragmatic.map((_, at) => at).sort((a, b) => pragmatic[b]! - pragmatic[a]!);
    const explanation = explain
      ? explanationOf(
          `The pragmatic listener's likeliest referent wins. P(Subject) is ${scope.state.field(field).subject.toFixed(3)}.`,
          [
            ...order.map((at) => ({
              entity: ids[at] ?? null,
              score: pragmatic[at]!,
              evidence: {
                prior: prior[at]!,
                meaning: meaning[at]!,
                L0: literal[at]!,
                S1: speaker[at]!,
                L1: pragmatic[at]!,
              },
            })),
            ...candidates.filter(exclusion).map((entity) => ({ entity, excluded: exclusion(entity), evidence: {} })),
          ],
        )
      : undefined;
    const ranked = ids.length === 0 ? [] : order;
    const ranking = {
      ids: ranked.map((at) => ids[at] ?? null),
      weights: ranked.map((at) => pragmatic[at]!),
      trust: TRUST,
    };
    return chooseFirst(scope.sentence.mentions[index]!, ranking, explanation);
  };

  return { field, listen, resolver: { name: 'rsa', fields: [prominence.field, field], resolve } };
}
