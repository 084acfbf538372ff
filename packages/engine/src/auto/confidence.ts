import { asks } from './anaphor-view.js';
import type { Ballot } from './ballot.js';
import { chainConfidence } from './history-cues.js';

const KINDS = ['it', 'they', 'that', 'those', 'that one'];

function logit(probability: number): number {
  const bounded = Math.min(Math.max(probability, 0.002), 0.998);
  return Math.log(bounded / (1 - bounded));
}

/**
 * What bears on whether the winning entity is right as named. The network's own share is not enough: it assumes
 * that the referent is among the candidates, and that the earlier links of a chain of pronouns were right.
 */
export function confidenceInputs({ view, candidates }: Ballot, shares: readonly number[], winner: number): number[] {
  const chosen = candidates[winner];
  let share = shares[winner]!;
  // Two entities with one label would be named alike, so they are no rivals.
  candidates.forEach(({ profile }, option) => {
    if (option !== winner && profile.label === chosen?.profile.label) share += shares[option]!;
  });
  const odds = logit(share);
  const chain = chosen ? chainConfidence(chosen) : 1;
  const inDialogue = Number(view.conversational);

  return [
    1,
    odds,
    Math.log(share),
    1 - chain,
    odds * (1 - chain),
    Number(chain < 1),
    inDialogue,
    odds * inDialogue,
    Number(asks(view.scope.sentence)),
    Number(view.mention.quoted),
    Number(view.mention.role === 'possessor'),
    Math.log(1 + view.tokens.length),
    Math.log(1 + candidates.length),
    Math.log(1 + (chosen?.sentencesBack ?? 0)),
    Number(chosen?.sentencesBack === 0),
    Number(Boolean(chosen?.clash)),
    Number(Boolean(chosen?.profile.proper)),
    Number(chosen?.profile.animacy === 'animate'),
    Number(chosen?.mention.form === 'bare' || chosen?.mention.form === 'quantified'),
    Number(!chosen),
    ...KINDS.map((kind) => Number(view.kind === kind)),
  ];
}

/** A logistic regression over {@link confidenceInputs}. */
export function confidence(weights: readonly number[], inputs: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < inputs.length; i++) sum += inputs[i]! * weights[i]!;
  return 1 / (1 + Math.exp(-sum));
}
