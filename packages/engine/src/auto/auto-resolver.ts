import type { Decision, Resolver, Scope } from 'anaphor/core';
import weights from '#models/ranker';
import { drawBallot } from './ballot.js';
import { announce, count, explainCount, hiddenUnits } from './choose.js';
import { type RankerModel, unpackRanker } from './ranker-model.js';

/** The name and digest of the ranker's weights. */
export const rankerIdentity: string = weights.identity;

let loaded: { readonly model: RankerModel; readonly hidden: Float32Array } | undefined;

function load(): NonNullable<typeof loaded> {
  const model = unpackRanker(weights);
  return { model, hidden: hiddenUnits(model.network.width) };
}

/** The default resolver: a small network that weighs the classical models with syntax, topic and lexical fit. */
export const autoResolver: Resolver = {
  name: 'auto',
  fields: [],
  resolve(scope: Scope, index: number, explain: boolean): Decision {
    loaded ??= load();
    const { model, hidden } = loaded;
    const ballot = drawBallot(scope, index, model.vocabulary, explain);
    const counted = count(model.network, ballot.evidence, hidden);
    const decision = announce(ballot, counted, model.calibration);
    return explain ? { ...decision, explanation: explainCount(model.network, ballot, counted, hidden) } : decision;
  },
};
