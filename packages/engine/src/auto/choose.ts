import type { CandidateReport, Choice, Decision, Explanation } from 'anaphor/core';
import { softmax } from '../softmax.js';
import type { Ballot } from './ballot.js';
import { MOST_CANDIDATES } from './candidates.js';
import { confidence, confidenceInputs } from './confidence.js';
import { MOST_COUPLES } from './couples.js';
import { type Groups, type Network, score, weighCues } from './network.js';
import type { RankerModel } from './ranker-model.js';

const CUES_EXPLAINED = 5;

/** Room for the hidden units of a context, of every option and of "nothing". */
export function hiddenUnits(width: number): Float32Array {
  return new Float32Array((MOST_CANDIDATES + MOST_COUPLES + 2) * width);
}

/** The network's view of a ballot. */
export interface Count {
  readonly shares: readonly number[];
  readonly winner: number;
}

export function count(network: Network, evidence: Groups, hidden: Float32Array): Count {
  const shares = softmax(score(network, evidence, hidden));
  const nothing = shares.length - 1;
  // "Nothing" must be likelier than all the referents together, and not just than each.
  return { shares, winner: shares[nothing]! >= 0.5 ? nothing : shares.indexOf(Math.max(...shares.slice(0, nothing))) };
}

/** The count as a decision, with a calibrated probability. */
export function announce(ballot: Ballot, { shares, winner }: Count, calibration: RankerModel['calibration']): Decision {
  const { candidates, couples } = ballot;
  const nothing = shares.length - 1;
  const share = shares[winner]!;
  const probability = winner === nothing ? share : confidence(calibration, confidenceInputs(ballot, shares, winner));
  // The runners-up keep their proportions, within what the winner leaves and never above it.
  const scale = Math.min(probability / share, (1 - probability) / (1 - share) || 0);

  const alternatives: Choice[] = [];
  for (let option = 0; option <= nothing; option++) {
    const entity = option === nothing ? null : candidates[option]?.id;
    if (option !== winner && entity !== undefined && shares[option]! > 0.01)
      alternatives.push({ entity, probability: Math.min(shares[option]! * scale, probability) });
  }
  alternatives.sort((a, b) => b.probability - a.probability);
  const members = couples[winner - candidates.length]?.members.map(({ id }) => id);
  return { entity: candidates[winner]?.id ?? null, probability, members, alternatives };
}

/** The reasons for a count. `hidden` must be as that count left it. */
export function explainCount(network: Network, ballot: Ballot, { shares }: Count, hidden: Float32Array): Explanation {
  const { candidates, couples, evidence, excluded } = ballot;
  const ranked = shares.map((share, option): CandidateReport => {
    const cues = weighCues(network, evidence, hidden, option + 1, CUES_EXPLAINED);
    const [first, second] = couples[option - candidates.length]?.members ?? [];
    return {
      entity: candidates[option]?.id ?? first?.id ?? null,
      score: Math.round(share * 1e4) / 1e4,
      evidence: second ? { 'together with': second.profile.label, ...cues } : cues,
    };
  });
  return {
    summary:
      "A learned ranker shared its belief among the candidates. Each cue shows what it added to a candidate's log odds.",
    candidates: [...ranked.sort((a, b) => b.score! - a.score!), ...excluded],
  };
}
