import type { RsaModel } from './agents.js';

/** How a pronoun picks its referent: the previous clause's subject, or whoever had the pronoun's own role. */
export type Strategy = 'Subject' | 'Parallel';

const NOISE = [0.01, 0.1, 0.2, 0.3, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.1, 1.2, 1.3, 1.4, 1.5];

/** The error function by its Maclaurin series, which is exact to rounding over the range of the noise. */
function erf(x: number): number {
  let sum = 0;
  for (let n = 0, term = x; Math.abs(term) > 1e-17; n++, term *= (-x * x) / n) sum += term / (2 * n + 1);
  return (2 / Math.sqrt(Math.PI)) * sum;
}

const utterancePrior = (utterance: string): number => (utterance === 'him' || utterance === 'them' ? 2 : 1);

const evenStrategies: RsaModel<string, string, Strategy> = {
  states: ['John', 'Fred'],
  utterances: ['him', 'John', 'Fred'],
  latents: ['Subject', 'Parallel'],
  utterancePrior,
  meaning: (u, s, strategy) => s === (u !== 'him' ? u : strategy === 'Subject' ? 'John' : 'Fred'),
};

const subjectBias: RsaModel<string, string, Strategy> = {
  ...evenStrategies,
  latentPrior: (strategy) => NOISE.reduce((sum, n) => sum + (strategy === 'Subject' ? erf(n) : 1 - erf(n)), 0),
};

/** Here L0 sums over the strategy, so "him" is as true of each man as his strategy is likely, given the noise. */
const agreement: RsaModel<string, string, number> = {
  states: ['John', 'Fred', 'Ellen', 'JohnFred'],
  utterances: ['him', 'them', 'John', 'Fred', 'Ellen'],
  latents: NOISE,
  utterancePrior,
  meaning(u, s, noise) {
    if (u !== 'him') return s === (u === 'them' ? 'JohnFred' : u);
    return s === 'John' ? erf(noise) : s === 'Fred' && 1 - erf(noise);
  },
};

function withOutsider(truth: number): RsaModel<string, string, number> {
  return {
    ...agreement,
    states: [...agreement.states, 'Bob'],
    utterances: [...agreement.utterances, 'Bob'],
    meaning: (u, s, noise) => (u === 'him' && s === 'Bob' ? truth : agreement.meaning(u, s, noise)),
  };
}

/** Models 1 to 5 of "John hit Fred and Ellen hit him", after Singh and Uyeda. A state is who Ellen hit. */
export const pronounModels = {
  evenStrategies,
  subjectBias,
  agreement,
  outsider: withOutsider(1),
  discountedOutsider: withOutsider(0.1),
} as const;
