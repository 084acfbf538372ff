import type { TurnResult } from 'anaphor';

/** Whether a turn is worth a language model's second opinion. */
export function isUnsure(result: TurnResult): boolean {
  return result.turn > 0 && result.ambiguous;
}
