import { normalise, type Priors, type RsaParameters, subjectBias } from './field.js';
import type { Weighted } from './prominence.js';
import type { Targets } from './strategies.js';

/** How a pronoun is understood. Each list follows the candidates, and has one more entry for "nobody so far". */
export interface Interpretation extends Targets {
  /** P(s). */
  readonly prior: readonly number[];
  /** How true the pronoun is of each state. */
  readonly meaning: readonly number[];
  /** L0(s | pronoun). */
  readonly literal: readonly number[];
  /** S1(pronoun | s). */
  readonly speaker: readonly number[];
  /** L1(s | pronoun). */
  readonly pragmatic: readonly number[];
}

/** The distribution proportional to a product. Where nothing is possible, all goes to "nobody". */
function posterior(prior: readonly number[], likelihood: readonly number[]): number[] {
  let total = 0;
  for (let i = 0; i < prior.length; i++) total += prior[i]! * likelihood[i]!;
  const result: number[] = [];
  for (let i = 0; i < prior.length; i++)
    result.push(total > 0 ? (prior[i]! * likelihood[i]!) / total : Number(i === prior.length - 1));
  return result;
}

/**
 * Model 5 over real candidates, in closed form: a name picks out its bearer for certain, so the speaker weighs
 * only the pronoun's chance of being understood against 1.
 */
export function interpret(
  { ids, weights }: Weighted,
  { subject, parallel }: Targets,
  priors: Priors,
  parameters: RsaParameters,
): Interpretation {
  const { nobody, outsider, pronoun, alpha } = parameters;
  const bias = subjectBias(priors.subjectCount, priors.parallelCount, parameters);
  const prior = normalise(weights, ids.length, nobody);
  prior.push(ids.length > 0 ? nobody : 1);
  const meaning: number[] = [];
  for (let i = 0; i < ids.length; i++)
    meaning.push(Math.max(outsider, (ids[i] === subject ? bias : 0) + (ids[i] === parallel ? 1 - bias : 0)));
  meaning.push(outsider);
  const literal = posterior(prior, meaning);
  const speaker: number[] = [];
  for (let i = 0; i < literal.length; i++) {
    const utility = pronoun * (alpha === 1 ? literal[i]! : literal[i]! ** alpha);
    speaker.push(utility / (utility + 1));
  }
  return { subject, parallel, prior, meaning, literal, speaker, pragmatic: posterior(prior, speaker) };
}
