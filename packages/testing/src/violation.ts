import fc from 'fast-check';

/** What an invariant throws when it does not hold. */
export class InvariantViolation extends Error {
  override readonly name: string = 'InvariantViolation';
}

export function demand(holds: boolean, message: string): void {
  if (!holds) throw new InvariantViolation(message);
}

/** Compares two values as fast-check prints them, which unlike JSON tells NaN, undefined and Maps apart. */
export function demandSame(actual: unknown, expected: unknown, message: string): void {
  const [got, wanted] = [fc.stringify(actual), fc.stringify(expected)];
  demand(got === wanted, `${message}\n  expected ${wanted}\n  got      ${got}`);
}
