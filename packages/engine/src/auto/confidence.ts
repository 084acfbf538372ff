import type { Ballot } from './ballot.js';
import { REGISTERS } from './evidence.js';
import { chainConfidence } from './history-cues.js';

const KINDS = ['it', 'they', 'that', 'those', 'that one'];

function logit(probability: number): number {
  const bounded = Math.min(Math.max(probability, 0.001), 0.999);
  return Math.log(bounded / (1 - bounded));
}

/**
 * What bears on whether the winning entity is right as named. The network's own share is not enough: it assumes
 * that the referent is among the candidates, and that the earlier links of a chain of pronouns were right.
 */
export function confidenceInputs(
  { view, candidates, evidence }: Ballot,
  shares: readonly number[],
  winner: number,
): number[] {
  const chosen = candidates[winner];
  let share = shares[winner]!;
  // Two entities with one label would be named alike, so they are no rivals.
  candidates.forEach(({ profile }, option) => {
    if (option !== winner && profile.label === chosen?.profile.label) share += shares[option]!;
  });
  const odds = logit(share);
  const chain = chosen ? chainConfidence(chosen) : 1;
  // The product is the chance that this link and the chain behind it both hold.
  const terms = [1, odds, logit(share * chain), Number(chain < 1)];
  const inputs = [
    Math.log(share),
    Math.log(chain + 0.01),
    shares.at(-1)!,
    Number(view.mention.quoted),
    Number(view.mention.role === 'possessor'),
    Number(view.mention.form === 'reflexive'),
    Math.log(1 + view.tokens.length) - 3,
    Math.log(1 + candidates.length) - 2,
    Math.log(1 + (chosen?.sentencesBack ?? 0)),
    Number(chosen?.sentencesBack === 0),
    Number(Boolean(chosen?.clash)),
    Number(Boolean(chosen?.profile.proper)),
    Number(Boolean(chosen?.profile.guessed)),
    Number(chosen?.profile.animacy === 'animate'),
    Number(chosen?.mention.form === 'bare' || chosen?.mention.form === 'quantified'),
    Number(chosen?.mention.form === 'group'),
    Number(!chosen),
    ...KINDS.map((kind) => Number(view.kind === kind)),
  ];
  for (let register = 0; register < REGISTERS; register++)
    for (const term of terms) inputs.push(register === evidence.register ? term : 0);
  return [...terms, ...inputs];
}

/** A logistic regression over {@link confidenceInputs}. */
export function confidence(weights: readonly number[], inputs: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < inputs.length; i++) sum += inputs[i]! * weights[i]!;
  return 1 / (1 + Math.exp(-sum));
}
