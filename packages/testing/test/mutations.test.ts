import { createConversation } from 'anaphor';
import { bfpResolver, centering } from 'anaphor/centering';
import { bindingFilter, disagreement } from 'anaphor/core';
import { salience, salienceResolver } from 'anaphor/salience';
import {
  analysedDiscourse,
  englishConversation,
  explainsItself,
  fieldsAreBounded,
  fieldsArePlainJson,
  fieldsFollowMerges,
  fieldsIgnoreIds,
  fieldsReplay,
  findsReferents,
  givesProbabilities,
  InvariantViolation,
  ignoresLaterTurns,
  reportsExactSpans,
  resolverIgnoresIds,
  respectsAgreement,
  respectsBinding,
} from 'anaphor/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { matchesBruteForce, matchesDefinitions } from '../../centering/test/reference.js';
import { halvesExactly, matchesRecomputation } from '../../salience/test/reference.js';

// Each case is code broken on purpose, which the property beside it must catch.

function failureOf(predicate) {
  const { failed, errorInstance } = fc.check(fc.property(analysedDiscourse(), predicate), {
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
    ['reads outside state', fieldsReplay, field(0, () => calls++)],
    ['holds a Set', fieldsArePlainJson, field(null, (_, ids) => new Set(ids))],
    ['holds NaN', fieldsArePlainJson, field(0, () => Number.NaN)],
    ['sorts by id', fieldsIgnoreIds, field([], (_, ids) => ids.toSorted())],
    ['ignores merges', fieldsFollowMerges, field([], (_, ids) => ids)],
    ['keeps all history', fieldsAreBounded, field([], (all, ids) => [...all, ...ids])],
  ])('if it %s', (_, invariant, broken) => {
    expect(failureOf((discourse) => invariant([broken], discourse))).toBeInstanceOf(InvariantViolation);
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
    ['checks only binding', respectsAgreement, choosing(({ id }, scope, index) => bindingFilter(scope, index)(id))],
    [
      'checks only agreement',
      respectsBinding,
      choosing(({ profile }, scope, index) => !disagreement(scope.mentions[index], profile)),
    ],
    ['does not normalise', givesProbabilities, altering((decision) => ({ ...decision, probability: 1 }))],
    [
      'explains another choice',
      explainsItself,
      altering((decision, explain) => (explain ? { ...decision, entity: null } : decision)),
    ],
    ['prefers the lowest id', resolverIgnoresIds, altering(byId)],
  ])('if it %s', (_, invariant, broken) => {
    expect(failureOf((discourse) => invariant(broken, discourse))).toBeInstanceOf(InvariantViolation);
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
  const check = (invariant, bot) => fc.check(fc.asyncProperty(englishConversation(), (turns) => invariant(bot, turns)));

  it.each([
    ['is off by one', reportsExactSpans, changing(({ end }) => ({ end: end + 1 }))],
    ['reads ahead', ignoresLaterTurns, changing((_, turns) => ({ name: turns.at(-1).text }))],
  ])('if it %s', async (_, invariant, bot) => {
    expect((await check(invariant, bot)).errorInstance).toBeInstanceOf(InvariantViolation);
  });

  it('if it resolves nothing, in a transcript short enough to read', async () => {
    const { errorInstance, counterexample } = await check(
      findsReferents,
      changing(({ text }) => ({ name: text })),
    );
    expect(errorInstance.message).toMatch(/^"\w+" at \d+ of turn \d means .+, not \w+\.$/);
    expect(fc.stringify(counterexample[0])).toMatch(/^\nuser: [A-Z][^{]{10,90}\.$/);
  });
});
