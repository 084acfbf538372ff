import { evolve } from 'anaphor/core';
import { SALIENCE_CAPACITY, SALIENCE_HORIZON, salience, salienceOf, salienceResolver } from 'anaphor/salience';
import { analysedDiscourse, checkFields, checkResolver, play } from 'anaphor/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { annotated, tell } from '../../../test/annotated.js';
import { halvesExactly, matchesRecomputation } from './reference.js';

const run = (sentences, weights = {}) =>
  tell(
    sentences.map((each) => annotated(each)),
    { resolver: 'salience', parameters: { salience: weights } },
  );
const RAIN = 'Rain fell.';

describe('the factors', () => {
  it('weighs existentials, indirect objects and nested phrases', () => {
    expect(run(['There is [a lamp|existential n].']).salience).toEqual({ lamp: 300 });
    const gave = "[Ann|subject f] gave [Tom|indirect m] [[Eve|possessor f]'s pen|object n].";
    expect(run([gave]).salience).toEqual({ ann: 310, tom: 270, eve: 150, pen: 280 });
  });

  it('counts each factor once in a sentence, and a pronoun like any mention', () => {
    expect(run(['[Ann|subject f] saw [herself|object f].']).salience).toEqual({ ann: 360 });
    expect(run(['[Ann|subject f] left.', '[She|subject f] ran.']).salience).toEqual({ ann: 155 + 310 });
  });

  it('takes its weights as parameters', () => {
    const sentences = ['[Ann|subject f] met [Eve|object f].', '[She|subject f] ran.'];
    expect(run(sentences).referents).toEqual(['ann']);
    expect(run(sentences, { object: 200 }).referents).toEqual(['eve']);
    expect(run([sentences[0], RAIN], { decay: 0.25 }).salience.ann).toBe(77.5);
  });

  it('refuses a decay or window that makes no sense', () => {
    expect(() => run([RAIN], { decay: 2 })).toThrow(/decay must be from 0 to 1/);
    expect(() => run([RAIN], { window: 1.5 })).toThrow(/window must be a whole number/);
  });
});

describe('resolving', () => {
  it('reaches four sentences back and no further', () => {
    const after = (gap) => run(['[Ann|subject f] left.', ...Array(gap).fill(RAIN), '[She|subject f] ran.']).referents;
    expect(after(3)).toEqual(['ann']);
    expect(after(4)).toEqual([null]);
  });

  it('lets parallelism outweigh a subject', () => {
    const { referents, candidates } = run([
      '[Ann|subject f] met [Eve|object f].',
      '[Tom|subject m] saw [her|object f].',
    ]);
    expect(referents).toEqual(['eve']);
    expect(candidates[0]).toMatchObject({ eve: { score: 175 }, ann: { score: 155 } });
  });

  it('allows cataphora, at a price', () => {
    const { referents, candidates } = run(['When [she|subject f 1] left, [Tom|subject m 2] called [Ann|object f 2].']);
    expect(referents).toEqual(['ann']);
    expect(candidates[0].ann).toMatchObject({ score: 280 - 175, evidence: { cataphora: -175 } });
  });

  it('breaks a tie by the nearest mention', () => {
    const { referents, candidates } = run([
      '[Ann|subject f 1] sang and [Eve|subject f 2] danced.',
      '[She|subject f] ran.',
    ]);
    expect(candidates[0].ann.score).toBe(candidates[0].eve.score);
    expect(referents).toEqual(['eve']);
  });

  it('gives factor tables that add up to the scores', () => {
    const observe = (_, scope, index) => {
      for (const { score, evidence } of salienceResolver.resolve(scope, index, true).explanation.candidates)
        expect(Object.values(evidence).reduce((sum, term) => sum + term, 0)).toBe(score);
    };
    fc.assert(
      fc.property(analysedDiscourse(), (discourse) => void play(discourse, { resolver: salienceResolver, observe })),
    );
  });

  it('keeps the invariants of resolvers', () => {
    fc.assert(fc.property(analysedDiscourse(), (discourse) => checkResolver(salienceResolver, discourse)));
  });
});

describe('the field', () => {
  it.each([
    ['equals a slow recomputation', matchesRecomputation],
    ["halves an unmentioned entity's salience exactly", halvesExactly],
  ])('%s', (_, invariant) => {
    fc.assert(fc.property(analysedDiscourse({ maxTurns: 12 }), (discourse) => invariant(salience, discourse)));
  });

  it('keeps the invariants of fields', () => {
    fc.assert(
      fc.property(analysedDiscourse(), (discourse) => checkFields([salience], discourse)),
      { numRuns: 30 },
    );
  });

  it('adds the values of merged entities', () => {
    const { state, idOf } = run(['[Ann|subject f] left.', '[Eve|subject f] ran.']);
    const merged = evolve(state, { type: 'merge', from: idOf('eve'), into: state.known(idOf('ann')) });
    expect(merged.field(salience).entries).toHaveLength(1);
    expect(salienceOf(merged.field(salience), idOf('ann'))).toBe(155 + 310);
  });

  it('forgets past its horizon and its capacity', () => {
    const after = (gap) => run(['[Ann|subject f] left.', ...Array(gap).fill(RAIN)]).salience;
    expect(after(SALIENCE_HORIZON)).toEqual({ ann: 310 / 4096 });
    expect(after(SALIENCE_HORIZON + 1)).toEqual({});
    const crowded = Array.from({ length: 200 }, (_, n) => `[a thing${n}|other n]`).join(' ');
    expect(Object.keys(run([crowded]).salience)).toHaveLength(SALIENCE_CAPACITY);
  });
});
