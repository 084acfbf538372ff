import type { EntityId } from './entity.js';
import type { CandidateReport, Choice, Decision, Explanation } from './resolver.js';
import type { AnalysedMention } from './utterance.js';

// The published algorithms give no probabilities. The first two shares were measured on training corpora.
const EXPLETIVE_IS_EMPTY = 0.9;
const UNMATCHED_IS_EMPTY = 0.4;
/** The papers do not cover a bare "this" or "that", which often means a whole clause. */
const DEMONSTRATIVE_TRUST = 0.2;
const MOST_RUNNERS_UP = 3;

/** Candidates in a resolver's order of preference, with how strongly it favours each. */
export interface Ranking {
  readonly ids: readonly (EntityId | null)[];
  /** Any scale. Without them, each candidate counts a quarter of the one before. */
  readonly weights?: readonly number[] | undefined;
  /** How often the resolver is right when it has no rival. */
  readonly trust: number;
}

/** Takes the first of a ranking. Its probability is its share of the weight, scaled by the trust. */
export function chooseFirst(anaphor: AnalysedMention, ranking: Ranking, explanation?: Explanation): Decision {
  const { ids, trust } = ranking;
  if (ids.length === 0) {
    const probability = anaphor.expletive ? EXPLETIVE_IS_EMPTY : UNMATCHED_IS_EMPTY;
    return { entity: null, probability, alternatives: [], explanation };
  }
  const weights = ranking.weights ?? ids.map((_, place) => 0.25 ** place);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const scale = (trust * (anaphor.form === 'demonstrative' ? DEMONSTRATIVE_TRUST : 1)) / total;
  const alternatives: Choice[] = [];
  for (let i = 1; i < ids.length && i <= MOST_RUNNERS_UP; i++)
    alternatives.push({ entity: ids[i]!, probability: weights[i]! * scale });
  return { entity: ids[0]!, probability: weights[0]! * scale, alternatives, explanation };
}

/** Notes on a search that takes the first candidate to pass the filters. */
export interface SearchNotes {
  /** Records where the search first met an entity, and says whether the entity passes. */
  meet(entity: EntityId, evidence: CandidateReport['evidence']): boolean;
  explanation(): Explanation;
}

/** Starts notes on a search. Each candidate's `order` is its place among all that the search met, from 1. */
export function explainSearch(summary: string, exclusion: (id: EntityId) => string | undefined): SearchNotes {
  const met = new Map<EntityId, CandidateReport>();
  return {
    meet(entity, evidence) {
      const excluded = exclusion(entity);
      if (!met.has(entity)) met.set(entity, { entity, excluded, evidence: { order: met.size + 1, ...evidence } });
      return !excluded;
    },
    explanation: () => explanationOf(summary, [...met.values()]),
  };
}

/** An explanation from candidates in order of preference. Those ruled out move to the end. */
export function explanationOf(summary: string, rows: readonly CandidateReport[]): Explanation {
  return { summary, candidates: [...rows.filter((row) => !row.excluded), ...rows.filter((row) => row.excluded)] };
}
