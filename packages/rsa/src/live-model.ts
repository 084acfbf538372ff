import {
  type CandidateReport,
  candidateFilter,
  chooseFirst,
  type EntityId,
  explanationOf,
  type Field,
  type Resolver,
  type Scope,
} from 'anaphor/core';
import { type Priors, type RsaParameters, rsaField } from './field.js';
import { type Interpretation, interpret } from './interpretation.js';
import type { Prominence } from './prominence.js';
import { targetsOf } from './strategies.js';

/** Set so that the mean probability matches the precision on training corpora. */
const TRUST = 0.7;

/** The RSA model of a live conversation. */
export interface LiveRsa {
  readonly field: Field<Priors, RsaParameters>;
  readonly resolver: Resolver;
  /** Interprets the pronoun at an index over candidates that have passed agreement and binding. */
  listen(scope: Scope, index: number, ids: readonly EntityId[]): Interpretation;
}

/** The listener's states, the likeliest first. */
function rank(
  ids: readonly EntityId[],
  { prior, meaning, literal, speaker, pragmatic }: Interpretation,
): CandidateReport[] {
  const rows = pragmatic.map((L1, at) => ({
    entity: ids[at] ?? null,
    score: L1,
    evidence: { prior: prior[at]!, meaning: meaning[at]!, L0: literal[at]!, S1: speaker[at]!, L1 },
  }));
  return rows.sort((a, b) => b.score - a.score);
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
    const rows = rank(ids, listen(scope, index, ids));
    const ranked = ids.length === 0 ? [] : rows;
    const ranking = {
      ids: ranked.map(({ entity }) => entity),
      weights: ranked.map(({ score }) => score!),
      trust: TRUST,
    };
    const anaphor = scope.sentence.mentions[index]!;
    if (!explain) return chooseFirst(anaphor, ranking);
    const summary = `The pragmatic listener's likeliest referent wins. P(Subject) is ${scope.state.field(field).subject.toFixed(3)}.`;
    const ruledOut = candidates
      .filter(exclusion)
      .map((entity) => ({ entity, excluded: exclusion(entity), evidence: {} }));
    return chooseFirst(anaphor, ranking, explanationOf(summary, [...rows, ...ruledOut]));
  };

  return { field, listen, resolver: { name: 'rsa', fields: [prominence.field, field], resolve } };
}
