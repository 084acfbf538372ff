import { createConversation } from 'anaphor';
import { bfpResolver, centering } from 'anaphor/centering';
import { bindingFilter, disagreement } from 'anaphor/core';
import { salience, salienceResolver } from 'anaphor/salience';
import * as testing from 'anaphor/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { matchesBruteForce, matchesDefinitions } from '../../centering/test/reference.js';
import { halvesExactly, matchesRecomputation } from '../../salience/test/reference.js';

// Each case is code broken on purpose, which the property beside it must catch.

function failureOf(predicate) {
  const { failed, errorInstance } = fc.check(fc.property(testing.analysedDiscourse(), predicate), {
    numRuns: 500,
    endOnFailure: true,
  });
  expect(failed).toBe(true);
  return errorInstance;
}

const field = (init, onSentence) => ({
  name: 'broken',
  init: () => init,
  apply: (value, step) =>
    step.type === 'sentence'
      ? onSentence(
          value,
          step.sentence.mentions.map(({ entity }) => entity),
        )
      : value,
});

const choosing = (passes) => ({
  name: 'broken',
  fields: [],
  resolve: (scope, index) => ({
    entity: scope.state.entities.find((entity) => passes(entity, scope, index))?.id ?? null,
    probability: 1,
    alternatives: [],
  }),
});

const altering = (alter) => ({
  ...salienceResolver,
  resolve: (scope, index, explain) => alter(salienceResolver.resolve(scope, index, explain), explain),
});

describe('a broken field is caught', () => {
  let calls = 0;

  it.each([
    ['fieldsReplay', 'reads outside state', field(0, () => calls++)],
    ['fieldsArePlainJson', 'holds a Set', field(null, (_, ids) => new Set(ids))],
    ['fieldsArePlainJson', 'holds NaN', field(0, () => Number.NaN)],
    ['fieldsIgnoreIds', 'sorts by id', field([], (_, ids) => ids.toSorted())],
    ['fieldsFollowMerges', 'ignores merges', field([], (_, ids) => ids)],
    ['fieldsAreBounded', 'keeps all history', field([], (all, ids) => [...all, ...ids])],
  ])('by %s if it %s', (invariant, _, broken) => {
    expect(failureOf((discourse) => testing[invariant]([broken], discourse))).toBeInstanceOf(
      testing.InvariantViolation,
    );
  });

  const twice = {
    ...salience,
    apply: (value, step, context) =>
      salience.apply(value, step, { parameters: { ...context.parameters, decay: 0.25 } }),
  };
  const misweighed = { ...salience, parameters: { ...salience.parameters, existential: 50 } };
  const cbByCurrentRank = {
    ...centering,
    apply(before, step, context) {
      const after = centering.apply(before, step, context);
      return after === before ? after : { ...after, cb: after.cf.find((id) => before.cf.includes(id)) ?? null };
    },
  };

  it.each([
    ['salience halves twice', halvesExactly, twice],
    ['one salience weight is wrong', matchesRecomputation, misweighed],
    ['Cb goes by rank in the current sentence', matchesDefinitions, cbByCurrentRank],
  ])('if %s', (_, invariant, broken) => {
    expect(failureOf((discourse) => invariant(broken, discourse)).name).toBe('AssertionError');
  });
});

describe('a broken resolver is caught', () => {
  const byId = (decision) => ({
    ...decision,
    entity: [decision, ...decision.alternatives].map(({ entity }) => entity).sort()[0],
  });

  it.each([
    ['respectsAgreement', 'checks only binding', choosing(({ id }, scope, index) => bindingFilter(scope, index)(id))],
    [
      'respectsBinding',
      'checks only agreement',
      choosing(({ profile }, scope, index) => !disagreement(scope.mentions[index], profile)),
    ],
    ['givesProbabilities', 'does not normalise', altering((decision) => ({ ...decision, probability: 1 }))],
    [
      'explainsItself',
      'explains another choice',
      altering((decision, explain) => (explain ? { ...decision, entity: null } : decision)),
    ],
    ['resolverIgnoresIds', 'prefers the lowest id', altering(byId)],
  ])('by %s if it %s', (invariant, _, broken) => {
    expect(failureOf((discourse) => testing[invariant](broken, discourse))).toBeInstanceOf(testing.InvariantViolation);
  });

  it('if BFP looks at one pronoun at a time', () => {
    expect(failureOf((discourse) => matchesBruteForce(bfpResolver, discourse, 1)).name).toBe('AssertionError');
  });
});

describe('a broken bot is caught', () => {
  const changing = (change) => (turns) => {
    const chat = createConversation({ resolver: 'salience' });
    return turns.map((turn) => ({
      mentions: chat.say(turn).mentions.map((mention) => ({ ...mention, ...change(mention, turns) })),
    }));
  };
  const check = (invariant, bot) =>
    fc.check(fc.asyncProperty(testing.englishConversation(), (turns) => testing[invariant](bot, turns)));

  it.each([
    ['reportsExactSpans', 'is off by one', changing(({ end }) => ({ end: end + 1 }))],
    ['ignoresLaterTurns', 'reads ahead', changing((_, turns) => ({ name: turns.at(-1).text }))],
  ])('by %s if it %s', async (invariant, _, bot) => {
    expect((await check(invariant, bot)).errorInstance).toBeInstanceOf(testing.InvariantViolation);
  });

  it('by findsReferents if it resolves nothing, in a transcript short enough to read', async () => {
    const { errorInstance, counterexample } = await check(
      'findsReferents',
      changing(({ text }) => ({ name: text })),
    );
    expect(errorInstance.message).toMatch(/^"\w+" at \d+ of turn \d means .+, not \w+\.$/);
    expect(fc.stringify(counterexample[0])).toMatch(/^\nuser: [A-Z][^{]{10,90}\.$/);
  });
});
