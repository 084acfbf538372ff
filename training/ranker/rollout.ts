import { createEngine } from 'anaphor';
import type { Decision, Scope, TurnEvent } from 'anaphor/core';
import { type Ballot, drawBallot } from '../../packages/engine/src/auto/ballot.js';
import { announce, type Count, count, hiddenUnits } from '../../packages/engine/src/auto/choose.js';
import { confidenceInputs } from '../../packages/engine/src/auto/confidence.js';
import type { Vocabulary } from '../../packages/engine/src/auto/evidence.js';
import type { Network } from '../../packages/engine/src/auto/network.js';
import type { Corpus } from './corpora.js';
import { Judge, type Verdicts } from './labels.js';
import { renumber } from './vocabulary.js';

/** One labelled anaphor, as the engine met it after its own earlier decisions. */
export interface Example {
  readonly corpus: Corpus;
  readonly fold: number;
  readonly entries: Int32Array;
  readonly ends: Int32Array;
  readonly verdicts: Verdicts;
  /** The option that the policy took. */
  readonly winner: number;
  /** What `confidence` would be given for it. */
  readonly inputs: readonly number[];
}

/** A model in training. */
export interface Policy {
  readonly network: Network;
  /** The network's row for each row of the growing vocabulary. */
  readonly renumbered: Int32Array;
  readonly calibration: readonly number[];
}

/** Each document is resolved by a model that was trained on the other folds, and so errs as it will in use. */
export const FOLDS = 3;

/** Before there is a model, the nearest candidate that agrees stands in. */
function nearest({ candidates, couples, view }: Ballot): Count {
  const found = view.mention.expletive ? -1 : candidates.findIndex(({ clash }) => !clash);
  const options = candidates.length + couples.length + 1;
  const winner = found < 0 ? options - 1 : found;
  return { winner, shares: Array.from({ length: options }, (_, option) => (option === winner ? 0.6 : 0.4 / options)) };
}

/** Resolves every document with its fold's policy, and labels what each anaphor looked like when its turn came. */
export function rollOut(corpora: readonly Corpus[], policies: readonly Policy[], vocabulary: Vocabulary): Example[] {
  const hidden = hiddenUnits(policies[0]?.network.width ?? 0);
  let policy: Policy | undefined;
  let met: { ballot: Ballot; counted: Count }[] = [];
  const resolve = (scope: Scope, index: number): Decision => {
    const ballot = drawBallot(scope, index, vocabulary, false);
    const counted = policy
      ? count(policy.network, renumber(ballot.evidence, policy.renumbered), hidden)
      : nearest(ballot);
    met.push({ ballot, counted });
    return announce(ballot, counted, policy?.calibration ?? UNCALIBRATED);
  };
  const engine = createEngine({ resolver: { name: 'training', fields: [], resolve } });

  const examples: Example[] = [];
  for (const corpus of corpora) {
    corpus.documents.forEach((document, place) => {
      const fold = place % FOLDS;
      policy = policies[fold];
      met = [];
      let state = engine.initial;
      const events = document.turns.map(({ speaker, text }): TurnEvent => {
        const outcome = engine.decide(state, { speaker, text });
        state = outcome.state;
        return outcome.event;
      });
      const judge = new Judge(document, events);
      for (const {
        ballot,
        counted: { shares, winner },
      } of met) {
        const verdicts = judge.verdicts(ballot, corpus.name === 'gum');
        if (!verdicts) continue;
        const [entries, ends] = [Int32Array.from(ballot.evidence.entries), Int32Array.from(ballot.evidence.ends)];

        examples.push({
          corpus,
          fold,
          entries,
          ends,
          verdicts,
          winner,
          inputs: confidenceInputs(ballot, shares, winner),
        });
      }
    });
  }
  return examples;
}

/** Takes the network's share as it is. */
export const UNCALIBRATED: readonly number[] = Array.from({ length: 64 }, (_, input) => Number(input === 1));
