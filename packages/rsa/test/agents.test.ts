import { literalListener, pragmaticListener, pragmaticSpeaker, pronounModels } from 'anaphor/rsa';
import { sumsToOne } from 'anaphor/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

function expectClose(distribution, expected) {
  expect([...distribution.keys()].map(String).sort()).toEqual(Object.keys(expected).sort());
  for (const [value, p] of distribution) expect(Math.abs(p - expected[value])).toBeLessThan(1e-6);
}

// The expected values were computed with WebPPL 0.9.15.
describe.each([
  ['evenStrategies', { John: 0.5, Fred: 0.5 }],
  ['subjectBias', { John: 0.63345735, Fred: 0.36654265 }],
])('the model %s', (name, him) => {
  const model = pronounModels[name];

  it.each([
    ['Subject', 'John', 'Fred'],
    ['Parallel', 'Fred', 'John'],
  ])('has L0 and S1 under %s', (strategy, meant, other) => {
    expectClose(literalListener(model, 'him', strategy), { [meant]: 1 });
    for (const man of [meant, other]) expectClose(literalListener(model, man, strategy), { [man]: 1 });
    expectClose(pragmaticSpeaker(model, meant, strategy), { him: 2 / 3, [meant]: 1 / 3 });
    expectClose(pragmaticSpeaker(model, other, strategy), { [other]: 1 });
  });

  it('has L1', () => {
    expectClose(pragmaticListener(model, 'him'), him);
    for (const man of ['John', 'Fred']) expectClose(pragmaticListener(model, man), { [man]: 1 });
  });
});

describe.each([
  {
    name: 'agreement',
    L0: { John: 0.520500016, Fred: 0.479499984 },
    S1: { John: 0.510044104, Fred: 0.489535469 },
    L1: { John: 0.590614075, Fred: 0.409385925 },
  },
  {
    name: 'outsider',
    L0: { John: 0.260250008, Fred: 0.239749992, Bob: 0.5 },
    S1: { John: 0.342321612, Fred: 0.324095971, Bob: 0.5 },
    L1: { John: 0.329246639, Fred: 0.213305011, Bob: 0.45744835 },
  },
  {
    name: 'discountedOutsider',
    L0: { John: 0.473181833, Fred: 0.435909076, Bob: 0.090909091 },
    S1: { John: 0.4862214, Fred: 0.465760069, Bob: 0.153846154 },
    L1: { John: 0.499723963, Fred: 0.342821885, Bob: 0.157454152 },
  },
])('the model $name', ({ name, L0, S1, L1 }) => {
  const model = pronounModels[name];

  it.each([
    ['L0 at noise 0.5', (utterance) => literalListener(model, utterance, 0.5), L0],
    ['L1', (utterance) => pragmaticListener(model, utterance), L1],
  ])('has %s', (_, hear, him) => {
    expectClose(hear('him'), him);
    expectClose(hear('them'), { JohnFred: 1 });
    for (const person of ['Ellen', ...Object.keys(him)]) expectClose(hear(person), { [person]: 1 });
  });

  it('has S1 at noise 0.5', () => {
    for (const [man, him] of Object.entries(S1))
      expectClose(pragmaticSpeaker(model, man, 0.5), { him, [man]: 1 - him });
    expectClose(pragmaticSpeaker(model, 'Ellen', 0.5), { Ellen: 1 });
    expectClose(pragmaticSpeaker(model, 'JohnFred', 0.5), { them: 1 });
  });
});

describe('any model', () => {
  const scalar = { states: [1, 2, 3], utterances: ['some', 'all'], meaning: (u, s) => u === 'some' || s === 3 };

  it('derives a scalar implicature, the stronger for a higher α', () => {
    expectClose(pragmaticListener(scalar, 'some'), { 1: 4 / 9, 2: 4 / 9, 3: 1 / 9 });
    expect(pragmaticListener({ ...scalar, alpha: 2 }, 'some').get(3)).toBeCloseTo(1 / 21, 12);
    expect([...pragmaticSpeaker({ ...scalar, alpha: 0 }, 1)]).toEqual([['some', 1]]);
  });

  it('gives an empty distribution where nothing fits', () => {
    expect(pragmaticListener(scalar, 'none').size).toBe(0);
  });

  it('refuses a negative prior and a missing latent', () => {
    expect(() => literalListener({ ...scalar, statePrior: () => -1 }, 'some')).toThrow(/not negative/);
    expect(() => literalListener(pronounModels.agreement, 'him')).toThrow(/need one/);
  });

  it('gives distributions that sum to 1', () => {
    const weights = (length, min) => fc.array(fc.integer({ min, max: 9 }), { minLength: length, maxLength: length });
    const property = fc.property(
      weights(18, 0),
      weights(8, 1),
      fc.integer({ min: 0, max: 8 }),
      (truth, priors, alpha) => {
        const model = {
          states: [0, 1, 2],
          utterances: [0, 1, 2],
          latents: [0, 1],
          meaning: (u, s, l) => truth[9 * l + 3 * u + s] / 9,
          statePrior: (s) => priors[s],
          utterancePrior: (u) => priors[3 + u],
          latentPrior: (l) => priors[6 + l],
          alpha: alpha / 2,
        };
        for (const n of [0, 1, 2])
          for (const distribution of [
            literalListener(model, n, 0),
            pragmaticSpeaker(model, n, 1),
            pragmaticListener(model, n),
          ])
            if (distribution.size > 0) sumsToOne(distribution.values());
      },
    );
    fc.assert(property);
  });
});
