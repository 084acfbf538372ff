import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Classifier, MAX_CLASSES } from '../src/syntax/classifier.js';

it('sums packed weights exactly as it sums them one by one', () => {
  const size = 16 + MAX_CLASSES;
  const tables = fc.int8Array({ minLength: size, maxLength: size });
  fc.assert(
    fc.property(tables, fc.int32Array({ maxLength: 128, size: 'max' }), (weights, hashes) => {
      const classifier = new Classifier(weights);
      const scores = new Float64Array(8);
      classifier.scoreFour(hashes, 0, 1, 2, 3, scores, 0);
      classifier.scoreFirstFour(hashes, scores, 4);
      expect(scores.slice(4)).toEqual(scores.slice(0, 4));
    }),
  );
});
