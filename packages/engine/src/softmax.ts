/** Turns scores into probabilities, in place. */
export function softmax(scores: number[]): number[] {
  let top = scores[0]!;
  for (let i = 1; i < scores.length; i++) if (scores[i]! > top) top = scores[i]!;
  let total = 0;
  for (let i = 0; i < scores.length; i++) {
    scores[i] = Math.exp(scores[i]! - top);
    total += scores[i]!;
  }
  for (let i = 0; i < scores.length; i++) scores[i]! /= total;
  return scores;
}
