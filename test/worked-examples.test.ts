import { bfpResolver } from 'anaphor/centering';
import { describe, expect, it } from 'vitest';
import { annotated, raw, tell } from './annotated.js';

const SOFA = 'On [the sofa|oblique adverbial n], [the cat|subject sg] was eating [bonbons|object pl].';
const TASTY = '[The bonbons|subject pl] were clearly very tasty.';
const GIFT = '[They|subject pl] were [a gift from [an unknown admirer|modifier sg]|predicate n].';
const ATE_THEM = '[It|subject n] ate [them|object pl] all.';
const SAW = '[George|subject m] saw [a mouse|object sg] on [the floor|oblique n].';
const SHOWED = '[He|subject m] showed [it|object n] to [Harry|oblique m].';
const ATE_IT = '[He|subject m] ate [it|object n].';

/** BFP, but for one word of one sentence, which gets the referent with some label. */
function insisting(sentence, word, label) {
  return {
    ...bfpResolver,
    resolve(scope, index, explain) {
      if (scope.state.sentenceCount !== sentence || scope.mentions[index].head !== word)
        return bfpResolver.resolve(scope, index, explain);
      return {
        entity: scope.state.entities.find(({ profile }) => profile.label === label).id,
        probability: 1,
        alternatives: [],
      };
    },
  };
}

describe.each([
  ['analysed utterances', annotated],
  ['raw text', raw],
])('from %s', (_, read) => {
  const run = (resolver, ...sentences) =>
    tell(
      sentences.map((sentence) => read(sentence)),
      { resolver },
    );

  describe.each(['salience', 'centering', 'lrc', 'hobbs', 'rsa'])('%s obeys binding', (resolver) => {
    it('keeps "it" from the subject', () => {
      expect(run(resolver, '[The cat|subject sg] washed [it|object n].').referents).toEqual([null]);
    });

    it('gives "itself" the subject', () => {
      expect(run(resolver, SAW, '[The cat|subject sg] washed [itself|object n].').referents).toEqual(['cat']);
    });
  });

  describe('salience', () => {
    it('sums the factors, and halves between sentences', () => {
      expect(run('salience', SOFA).salience).toEqual({ sofa: 220, cat: 310, bonbons: 280 });
      expect(run('salience', SOFA, TASTY).salience).toEqual({ sofa: 110, cat: 155, bonbons: 450 });
    });

    it('takes "they" for the bonbons, at 260', () => {
      const { referents, candidates } = run('salience', SOFA, TASTY, GIFT);
      expect(referents).toEqual(['bonbons']);
      expect(candidates[0]).toMatchObject({
        bonbons: { score: 260, evidence: { carried: 225, parallelism: 35 } },
        cat: { excluded: 'number', evidence: { carried: 77.5 } },
        sofa: { excluded: 'number', evidence: { carried: 55 } },
      });
    });

    it('takes "it" for the cat and "them" for the bonbons', () => {
      const { referents, candidates } = run('salience', SOFA, TASTY, ATE_THEM);
      expect(referents).toEqual(['cat', 'bonbons']);
      expect(candidates[0]).toMatchObject({ cat: { score: 77.5 + 35 }, sofa: { score: 55 } });
    });
  });

  describe('centering', () => {
    it('starts with no Cb', () => {
      expect(run('centering', SAW).centers).toEqual({
        cf: ['george', 'mouse', 'floor'],
        cb: null,
        cp: 'george',
        transition: 'no-cb',
      });
    });

    it('breaks the tie between two continues by the previous Cf', () => {
      const { referents, centers, candidates } = run('centering', SAW, SHOWED);
      expect(referents).toEqual(['george', 'mouse']);
      expect(centers).toEqual({ cf: ['george', 'mouse', 'harry'], cb: 'george', cp: 'george', transition: 'continue' });
      expect(candidates[0].george.evidence.reading).toBe('George, the mouse');
      expect(candidates[1].floor.evidence).toMatchObject({ cb: 'George', transition: 'continue' });
    });

    it('continues if "it" is the floor', () => {
      const { centers } = run(insisting(1, 'it', 'the floor'), SAW, SHOWED);
      expect(centers).toEqual({ cf: ['george', 'floor', 'harry'], cb: 'george', cp: 'george', transition: 'continue' });
    });

    it('prefers the continue to the rough shift', () => {
      const { referents, centers, candidates } = run('centering', SAW, SHOWED, ATE_IT);
      expect(referents).toEqual(['george', 'mouse']);
      expect(centers).toEqual({ cf: ['george', 'mouse'], cb: 'george', cp: 'george', transition: 'continue' });
      expect(candidates[0].harry.evidence).toMatchObject({ cb: 'the mouse', transition: 'rough-shift' });
    });

    it('has the mouse as Cb if "he" is Harry', () => {
      const { centers } = run(insisting(2, 'he', 'Harry'), SAW, SHOWED, ATE_IT);
      expect(centers).toEqual({ cf: ['harry', 'mouse'], cb: 'mouse', cp: 'harry', transition: 'rough-shift' });
    });

    it('gets the same referents from left to right', () => {
      expect(run('lrc', SAW, SHOWED, ATE_IT).referents).toEqual(['george', 'mouse']);
    });
  });

  describe('Hobbs', () => {
    it("finds a possessive's antecedent at step 5", () => {
      const { referents, candidates } = run('hobbs', '[John|subject m] lost [[his|possessor m] keys|object pl].');
      expect(referents).toEqual(['john']);
      expect(candidates[0].john.evidence.step).toBe(5);
    });

    it('passes over the dog at step 2, and reaches the cat first at step 3', () => {
      const first = '[The cat|subject sg] saw [a mouse|object sg].';
      const { referents, candidates } = run('hobbs', first, '[The dog|subject sg] chased [it|object n].');
      expect(referents).toEqual(['cat']);
      expect(Object.keys(candidates[0])).toEqual(['cat', 'mouse']);
      expect(candidates[0].cat.evidence.step).toBe(3);
    });
  });
});
