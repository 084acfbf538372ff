import { AnaphorError } from 'anaphor/core';

/** A Rational Speech Acts model over finite sets. Priors are weights on any scale, and uniform if left out. */
export interface RsaModel<State, Utterance, Latent = undefined> {
  readonly states: readonly State[];
  readonly utterances: readonly Utterance[];
  /** What the speaker and the literal listener know, and the pragmatic listener sums over. */
  readonly latents?: readonly Latent[];
  /** How true an utterance is of a state, from 0 to 1. */
  meaning(utterance: Utterance, state: State, latent: Latent): number | boolean;
  statePrior?(state: State): number;
  utterancePrior?(utterance: Utterance): number;
  latentPrior?(latent: Latent): number;
  /** The speaker's rationality. The default is 1. */
  readonly alpha?: number;
}

/** Each value's probability. Impossible values are left out, so it is empty where nothing is possible. */
export type Distribution<Value> = ReadonlyMap<Value, number>;

/** The distribution over some values that is proportional to a weight. */
function proportional<Value>(values: readonly Value[], weigh: (value: Value) => number): Distribution<Value> {
  const weights = values.map(weigh);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const distribution = new Map<Value, number>();
  weights.forEach((weight, at) => {
    if (!(weight >= 0 && weight < Number.POSITIVE_INFINITY))
      throw new AnaphorError(
        'invalid-input',
        `Priors and meanings must be finite and not negative, but gave ${weight}.`,
      );
    if (weight > 0) distribution.set(values[at]!, (distribution.get(values[at]!) ?? 0) + weight / total);
  });
  return distribution;
}

/** L0(s | u) ∝ P(s) · meaning(u, s). A model with latents needs one. */
export function literalListener<S, U, L>(model: RsaModel<S, U, L>, utterance: U, latent?: L): Distribution<S> {
  if (model.latents && latent === undefined)
    throw new AnaphorError('invalid-input', 'This model has latents, so its L0 and S1 need one.');
  return proportional(model.states, (s) => (model.statePrior?.(s) ?? 1) * Number(model.meaning(utterance, s, latent!)));
}

/** S1 for any state, with L0 worked out once for each utterance. */
function speakerGiven<S, U, L>(model: RsaModel<S, U, L>, latent?: L): (state: S) => Distribution<U> {
  const { utterances, alpha = 1 } = model;
  const L0 = new Map(utterances.map((u) => [u, literalListener(model, u, latent)]));
  return (s) =>
    proportional(utterances, (u) => {
      // A false utterance is never said, even at α = 0.
      const understood = L0.get(u)!.get(s);
      return understood === undefined ? 0 : (model.utterancePrior?.(u) ?? 1) * understood ** alpha;
    });
}

/** S1(u | s) ∝ P(u) · L0(s | u)^α. A model with latents needs one. */
export function pragmaticSpeaker<S, U, L>(model: RsaModel<S, U, L>, state: S, latent?: L): Distribution<U> {
  return speakerGiven(model, latent)(state);
}

/** L1(s | u) ∝ P(s) · Σ P(l) · S1(u | s, l), summed over the latents l. */
export function pragmaticListener<S, U, L>(model: RsaModel<S, U, L>, utterance: U): Distribution<S> {
  const speakers = (model.latents ?? [undefined as L]).map((l) => ({
    weight: model.latentPrior?.(l) ?? 1,
    S1: speakerGiven(model, l),
  }));
  const likelihood = (s: S): number =>
    speakers.reduce((sum, { weight, S1 }) => sum + weight * (S1(s).get(utterance) ?? 0), 0);
  return proportional(model.states, (s) => (model.statePrior?.(s) ?? 1) * likelihood(s));
}
