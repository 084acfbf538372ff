import { createRsa, pragmaticListener, pronounOrName, recency, rsa, rsaResolver } from 'anaphor/rsa';
import { analysedDiscourse, checkFields, checkResolver, play, sumsToOne } from 'anaphor/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { annotated, raw, tell } from '../../../test/annotated.js';

const run = (sentences, resolver = 'rsa') =>
  tell(
    sentences.map((each) => annotated(each)),
    { resolver },
  );
const MET = '[Ann|subject f] met [Eve|object f].';
const HIT = '[John|subject m 1] hit [Fred|object m 1], and then [Ellen|subject f 2] hit [him|object m 2].';

describe('the priors', () => {
  it('follow salience, and keep a share for nobody', () => {
    const { prior } = run([MET]);
    expect(prior.ann).toBeCloseTo((0.98 * 310) / 590, 12);
    expect(prior.eve).toBeCloseTo((0.98 * 280) / 590, 12);
  });

  it('move towards the strategy that a pronoun followed, where the two disagree', () => {
    const greeted = '[Tom|subject m] greeted [her|object f].';
    expect(run([MET]).subjectBias).toBe(0.633);
    expect(run([MET, greeted], 'hobbs').subjectBias).toBeCloseTo(7.33 / 11, 12);
    expect(run([MET, greeted], 'salience').subjectBias).toBeCloseTo(6.33 / 11, 12);
    expect(run([MET, '[She|subject f] ran.']).subjectBias).toBe(0.633);
  });

  it('keep the invariants of fields', () => {
    fc.assert(
      fc.property(analysedDiscourse(), (discourse) => checkFields([recency.field, rsa], discourse)),
      { numRuns: 30 },
    );
  });

  it('sum to 1 with the share for nobody', () => {
    const property = fc.property(analysedDiscourse(), (discourse) => {
      for (const state of play(discourse, { fields: [recency.field, rsa] }).states)
        sumsToOne([...state.field(rsa).probabilities, state.parametersOf(rsa).nobody]);
    });
    fc.assert(property);
  });
});

describe('the live listener', () => {
  it.each([annotated, raw])('weighs Subject against Parallel within a sentence', (read) => {
    const { referents, candidates } = tell([read(HIT)], { resolver: 'rsa' });
    expect(referents).toEqual(['john']);
    expect(candidates[0].john.evidence.meaning).toBeCloseTo(0.633, 12);
    expect(candidates[0].fred.evidence.meaning).toBeCloseTo(0.367, 12);
    expect(candidates[0].ellen.excluded).toBe('gender');
  });

  it('equals the general enumeration, and gives distributions', () => {
    const { listen } = createRsa(recency);
    const observe = (_, scope, index) => {
      const { prior, meaning, literal, pragmatic } = listen(scope, index, recency.candidates(scope, index));
      const states = prior.map((_, at) => at);
      const L1 = pragmaticListener(
        {
          states,
          utterances: ['pronoun', ...states],
          meaning: (u, s) => (u === 'pronoun' ? meaning[s] : u === s),
          statePrior: (s) => prior[s],
          utterancePrior: (u) => (u === 'pronoun' ? 2 : 1),
          alpha: scope.state.parametersOf(rsa).alpha,
        },
        'pronoun',
      );
      for (const s of states) expect(pragmatic[s]).toBeCloseTo(L1.get(s) ?? 0, 12);
      for (const distribution of [prior, literal, pragmatic]) sumsToOne(distribution);
    };
    const property = fc.property(analysedDiscourse(), fc.constantFrom(1, 2.5), (discourse, alpha) => {
      play(discourse, { resolver: rsaResolver, parameters: { rsa: { alpha } }, observe });
    });
    fc.assert(property);
  });

  it('keeps the invariants of resolvers', () => {
    fc.assert(fc.property(analysedDiscourse(), (discourse) => checkResolver(rsaResolver, discourse)));
  });
});

describe('the speaker', () => {
  it('uses a pronoun for the subject and the name for its rival', () => {
    const { state, idOf } = run([MET]);
    expect(pronounOrName(state, idOf('ann'))).toMatchObject({ say: 'pronoun', pronoun: 'she' });
    expect(pronounOrName(state, idOf('ann')).understood).toBeGreaterThan(0.75);
    expect(pronounOrName(state, idOf('eve'))).toMatchObject({ say: 'name', pronoun: 'she' });
  });

  it('uses a pronoun for anything that has no agreeing rival', () => {
    const { state, idOf } = run(['[Ann|subject f] bought [a boat|object n].']);
    expect(pronounOrName(state, idOf('boat'), 'possessor')).toMatchObject({ say: 'pronoun', pronoun: 'its' });
  });

  it('names someone long unmentioned, or of unknown gender', () => {
    const faded = run([MET, ...Array(5).fill('Rain fell.')]);
    expect(pronounOrName(faded.state, faded.idOf('ann'))).toMatchObject({ say: 'name', probability: 0 });
    const { state, idOf } = tell(['The doctor arrived.']);
    expect(pronounOrName(state, idOf('doctor'))).toMatchObject({ say: 'name', pronoun: null });
  });

  it('refuses an unknown entity', () => {
    expect(() => pronounOrName(run([MET]).state, 'e99')).toThrow(/no entity "e99"/);
  });
});
