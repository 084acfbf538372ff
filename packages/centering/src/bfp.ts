import {
  type CandidateReport,
  candidateFilter,
  chooseFirst,
  type Explanation,
  explanationOf,
  type Resolver,
  type Scope,
} from 'anaphor/core';
import { anchorsOf, type Reading, readings } from './assignments.js';
import { centering } from './field.js';

/** Set so that the mean probability matches the precision on training corpora. */
const TRUST = 0.55;
const SUMMARY = 'Of the readings that obey Rule 1, the best transition wins, and the previous Cf breaks a tie.';

function explainReadings(scope: Scope, index: number, ranked: readonly Reading[]): Explanation {
  const { cf } = scope.state.field(centering);
  const exclusion = candidateFilter(scope, index);
  const label = (id: string | null): string => (id === null ? 'none' : (scope.profile(id)?.label ?? id));
  const rows = ranked.map(({ referents, cb, cp, transition, violatesRule1 }, place): CandidateReport => {
    const entity = referents[0]!;
    const evidence = {
      transition,
      cb: label(cb),
      cp: label(cp),
      ...(cf.includes(entity) && { previousCf: cf.indexOf(entity) + 1 }),
      ...(referents.length > 1 && { reading: referents.map(label).join(', ') }),
      ...(violatesRule1 && { rule1: 'violated' }),
    };
    return { entity, evidence, ...(violatesRule1 && place > 0 && !ranked[0]!.violatesRule1 && { excluded: 'rule-1' }) };
  });
  const filtered = anchorsOf(scope, index)
    .map((entity) => ({ entity, excluded: exclusion(entity), evidence: {} }))
    .filter(({ excluded }) => excluded);
  return explanationOf(SUMMARY, [...rows, ...filtered]);
}

/** The centering resolver of Brennan, Friedman and Pollard (1987). */
export const bfpResolver: Resolver = {
  name: 'centering',
  fields: [centering],
  resolve(scope, index, explain) {
    const ranked = readings(scope, index);
    const ids = ranked.map(({ referents }) => referents[0]!);
    const explanation = explain ? explainReadings(scope, index, ranked) : undefined;
    return chooseFirst(scope.sentence.mentions[index]!, { ids, trust: TRUST }, explanation);
  },
};
