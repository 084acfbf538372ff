import { type GenericSchema, getDotPath, safeParse } from 'valibot';
import { AnaphorError, type ErrorCode } from './errors.js';

const FIRST_FAULT = { abortEarly: true };

/** Checks a value at a boundary against a valibot schema. The error names the place and the cause. */
export function validate<Output>(
  schema: GenericSchema<unknown, Output>,
  value: unknown,
  code: ErrorCode,
  subject: string,
): Output {
  const result = safeParse(schema, value, FIRST_FAULT);
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = getDotPath(issue);
  const cause = path && issue.input === undefined ? 'is missing' : `is wrong (${issue.message.slice(0, 200)})`;
  throw new AnaphorError(code, `${path ? `"${path}" of ${subject}` : subject} ${cause}.`);
}
