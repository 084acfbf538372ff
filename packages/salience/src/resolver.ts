import { candidateFilter, chooseFirst, explanationOf, type Resolver } from 'anaphor/core';
import { salience } from './field.js';
import { SalienceView } from './view.js';

/** Set so that the mean probability matches the precision on training corpora. */
const TRUST = 0.68;
const SUMMARY = 'The highest salience wins, and the nearest mention breaks a tie.';

/** Lappin and Leass's (1994) resolver: the most salient entity that passes agreement and binding. */
export const salienceResolver: Resolver = {
  name: 'salience',
  fields: [salience],
  resolve(scope, index, explain) {
    const view = new SalienceView(scope, index);
    const exclusion = candidateFilter(scope, index);
    // The sort is stable, so the nearest mention breaks a tie.
    const all = view
      .candidates()
      .map((entity) => ({ entity, score: view.score(entity), excluded: exclusion(entity) }))
      .sort((a, b) => b.score - a.score);
    const ranked = all.filter(({ excluded }) => !excluded);
    const explanation = explain
      ? explanationOf(
          SUMMARY,
          all.map((row) => ({ ...row, evidence: view.factors(row.entity) })),
        )
      : undefined;
    const ids = ranked.map(({ entity }) => entity);
    const weights = ranked.map(({ score }) => Math.max(score, 1) ** 3);
    return chooseFirst(scope.sentence.mentions[index]!, { ids, weights, trust: TRUST }, explanation);
  },
};
