import { type Decision, initialState, type Scope, type State, startEvent } from 'anaphor/core';
import { type Ballot, drawBallot } from '../../packages/engine/src/auto/ballot.js';
import { announce, type Count, count, hiddenUnits } from '../../packages/engine/src/auto/choose.js';
import { confidenceInputs } from '../../packages/engine/src/auto/confidence.js';
import type { Vocabulary } from '../../packages/engine/src/auto/evidence.js';
import type { Network } from '../../packages/engine/src/auto/network.js';
import { decide } from '../../packages/engine/src/decide.js';
import { settle } from '../../packages/engine/src/settings.js';
import { type AnalysedTurn, readTurn } from '../../packages/engine/src/turn-input.js';
import type { Corpus } from './corpora.js';
import type { Document } from './document.js';
import { Judge, type Verdicts } from './labels.js';
import { renumber } from './vocabulary.js';

/** One labelled anaphor, as the engine met it after its own earlier decisions. */
export interface Example {
  readonly corpus: Corpus;
  readonly fold: number;
  readonly register: number;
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

/** Parsing is most of the work, and is the same in every round. */
const analysed = new WeakMap<object, AnalysedTurn>();

/** Before there is a model, the nearest candidate that agrees stands in. */
function nearest({ candidates, couples, view }: Ballot): Count {
  const found = view.mention.expletive ? -1 : candidates.findIndex(({ clash }) => !clash);
  const options = candidates.length + couples.length + 1;
  const winner = found < 0 ? options - 1 : found;
  return { winner, shares: Array.from({ length: options }, (_, option) => (option === winner ? 0.6 : 0.4 / options)) };
}

/** The count with the best right option in the winner's place, so that a probability does not give the mending away. */
function mended({ shares, winner }: Count, verdicts: Verdicts): Count {
  const right = shares.map((share, option) => (verdicts[option] ? share : -1));
  const best = right.indexOf(Math.max(...right));
  return { shares: shares.with(best, shares[winner]!).with(winner, shares[best]!), winner: best };
}

/**
 * Resolves every document with its fold's policy, and labels what each anaphor looked like when its turn came.
 * At each mistake, `teacherStepsIn` says whether the history gets the right answer instead.
 */
export function rollOut(
  corpora: readonly Corpus[],
  policies: readonly Policy[],
  vocabulary: Vocabulary,
  teacherStepsIn: () => boolean = () => false,
): Example[] {
  const hidden = hiddenUnits(policies[0]?.network.width ?? 0);
  const examples: Example[] = [];

  const resolveDocument = (corpus: Corpus, document: Document, fold: number): void => {
    const judge = new Judge(document);
    const policy = policies[fold];
    const resolve = (scope: Scope, index: number): Decision => {
      const ballot = drawBallot(scope, index, vocabulary, false);
      const { register, entries, ends } = ballot.evidence;
      const counted = policy
        ? count(policy.network, renumber(ballot.evidence, policy.renumbered), hidden)
        : nearest(ballot);
      const { shares, winner } = counted;
      judge.hear(scope.state.turnCount, scope.mentions);
      const verdicts = judge.verdicts(ballot, corpus.name === 'gum');
      if (verdicts) {
        const inputs = confidenceInputs(ballot, shares, winner);
        examples.push({
          corpus,
          fold,
          register,
          entries: Int32Array.from(entries),
          ends: Int32Array.from(ends),
          verdicts,
          winner,
          inputs,
        });
      }
      const mend = verdicts?.includes(true) && !verdicts[winner] && teacherStepsIn();
      return announce(ballot, mend ? mended(counted, verdicts!) : counted, policy?.calibration ?? UNCALIBRATED);
    };
    const settings = settle({ resolver: { name: 'training', fields: [], resolve } });
    const observe = ({ turnCount, recentSentences }: State): void =>
      judge.hear(turnCount, recentSentences[0]!.mentions);
    let state = initialState(startEvent(settings.fields), settings.fields);
    for (const turn of document.turns) {
      if (!analysed.has(turn)) analysed.set(turn, readTurn(turn, state));
      state = decide(settings, state, analysed.get(turn)!, { observe }).state;
    }
  };

  for (const corpus of corpora)
    for (const [place, document] of corpus.documents.entries()) resolveDocument(corpus, document, place % FOLDS);
  return examples;
}

/** Takes the network's share, times the chain's, as it is. */
export const UNCALIBRATED: readonly number[] = Array.from({ length: 64 }, (_, input) => Number(input === 2));
