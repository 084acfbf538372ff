import type { Decision, Resolver, Scope } from 'anaphor/core';
import { type PlayOptions, play } from './play.js';
import { markedId, mirroredId, mirroredJson } from './renaming.js';
import { demand, demandSame } from './violation.js';
import type { AnalysedTurn } from './writer.js';

const ROUNDING = 1e-9;

/** What a resolver needs besides its own fields. */
export type ResolverSetting = Pick<PlayOptions, 'fields' | 'parameters' | 'depths'>;

/** An invariant of resolvers. */
export type ResolverInvariant = (
  resolver: Resolver,
  discourse: readonly AnalysedTurn[],
  setting?: ResolverSetting,
) => void;

function ofEachDecision(
  check: (decision: Decision, scope: Scope, index: number, resolver: Resolver) => void,
): ResolverInvariant {
  return (resolver, discourse, setting) => {
    play(discourse, {
      ...setting,
      resolver,
      observe: (decision, scope, index) => check(decision, scope, index, resolver),
    });
  };
}

/** Probabilities are from 0 to 1 and sum to 1, within rounding. */
export function sumsToOne(probabilities: Iterable<number>): void {
  const all = [...probabilities];
  const total = all.reduce((sum, p) => sum + p, 0);
  demand(all.every((p) => p >= 0) && Math.abs(total - 1) <= ROUNDING, `[${all.join(', ')}] is not a distribution.`);
}

// The two checks below restate the constraints, and do not call core's filters: a fault in those must show too.

/** The referent agrees with the pronoun in number, gender and animacy. */
export const respectsAgreement: ResolverInvariant = ofEachDecision(({ entity }, scope, index) => {
  if (entity === null) return;
  const pronoun = scope.mentions[index]!;
  const profile = scope.profile(entity);
  demand(profile !== undefined, `"${pronoun.head}" was given ${entity}, which is no entity.`);
  for (const feature of ['number', 'gender', 'animacy'] as const) {
    const values = [pronoun[feature], profile![feature]];
    demand(
      values[0] === values[1] || values.includes('unknown'),
      `"${pronoun.head}" and ${entity} differ in ${feature}.`,
    );
  }
});

/** A reflexive means another argument of its verb. A plain pronoun means none, nor the phrase that it is part of. */
export const respectsBinding: ResolverInvariant = ofEachDecision(({ entity }, { sentence, mentions }, index) => {
  if (entity === null) return;
  const { clause, form, head, parent } = sentence.mentions[index]!;
  const local = sentence.mentions.some(
    (other, at) =>
      at !== index &&
      mentions[at]!.entity === entity &&
      (at === parent || (clause !== null && other.clause === clause)),
  );
  demand(local === (form === 'reflexive'), `Binding does not let "${head}" mean ${entity}.`);
});

/** The choice and its runners-up are distinct and in order, and their probabilities sum to at most 1. */
export const givesProbabilities: ResolverInvariant = ofEachDecision((decision) => {
  const choices = [decision, ...decision.alternatives];
  const shares = choices.map(({ probability }) => probability);
  sumsToOne([...shares, Math.max(0, 1 - shares.reduce((sum, p) => sum + p, 0))]);
  demand(
    shares.every((p, at) => at === 0 || p <= shares[at - 1]!),
    `[${shares.join(', ')}] is not in order.`,
  );
  demand(new Set(choices.map(({ entity }) => entity)).size === choices.length, 'An entity is offered twice.');
});

/** Asking again, with an explanation, gives the same decision, and the explanation puts the referent first. */
export const explainsItself: ResolverInvariant = ofEachDecision((decision, scope, index, resolver) => {
  const { entity, probability, explanation } = resolver.resolve(scope, index, true);
  demandSame([entity, probability], [decision.entity, decision.probability], 'Asking again changed the decision.');
  demand(explanation !== undefined, 'No explanation was given when one was asked for.');
  const first = explanation!.candidates.find(({ excluded }) => !excluded);
  demandSame(first?.entity ?? null, entity, 'The explanation does not put the referent first.');
});

/** Giving the entities other ids changes no decision. */
export const resolverIgnoresIds: ResolverInvariant = (resolver, discourse, setting) => {
  const decisionsWith = (idOf: PlayOptions['idOf']): Decision[] => {
    const decisions: Decision[] = [];
    play(discourse, { ...setting, resolver, idOf, observe: (decision) => decisions.push(decision) });
    return decisions;
  };
  const renamed = JSON.stringify(decisionsWith(mirroredId));
  demandSame(renamed, mirroredJson(decisionsWith(markedId)), 'Renaming the entities changed a decision.');
};

/** Checks every invariant of resolvers. */
export const checkResolver: ResolverInvariant = (resolver, discourse, setting) => {
  for (const invariant of [respectsAgreement, respectsBinding, givesProbabilities, explainsItself, resolverIgnoresIds])
    invariant(resolver, discourse, setting);
};
