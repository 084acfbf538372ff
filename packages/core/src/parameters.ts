import { freeze } from 'immer';
import { AnaphorError } from './errors.js';
import { parameters as schema } from './event-schema.js';
import { type FieldParameters, FORMAT_VERSION, type StartEvent } from './events.js';
import type { Field } from './field.js';
import { validate } from './validate.js';

function refuse(message: string): never {
  throw new AnaphorError('invalid-option', message);
}

export function checkFields(fields: readonly Field[]): void {
  const earlier = new Set<string>();
  for (const { name, needs = [] } of fields) {
    if (earlier.has(name)) refuse(`Two fields are named "${name}".`);
    const missing = needs.find((need) => !earlier.has(need));
    if (missing !== undefined) refuse(`The field "${name}" needs "${missing}" to come before it.`);
    earlier.add(name);
  }
}

/** Each field's defaults, overridden by `current` and then by `changes`. */
export function mergeParameters(
  fields: readonly Field[],
  current: FieldParameters,
  changes: FieldParameters,
): FieldParameters {
  const merged = fields.map((field) => {
    const values = { ...field.parameters, ...current[field.name], ...changes[field.name] };
    const fault = field.check?.(values);
    if (fault) refuse(`The parameters of "${field.name}" are wrong: ${fault}`);
    return [field.name, values];
  });
  return freeze(Object.fromEntries(merged), true);
}

/** Refuses parameters that none of the fields has, which are likely misspelt. */
export function checkParameters(fields: readonly Field[], given: FieldParameters): FieldParameters {
  const changes = validate(schema, given, 'invalid-option', 'the parameters');
  for (const [name, values] of Object.entries(changes)) {
    const field =
      fields.find((each) => each.name === name) ?? refuse(`There is no field "${name}" to set parameters for.`);
    const known = Object.keys(field.parameters ?? {});
    const unknown = Object.keys(values).find((key) => !known.includes(key));
    if (unknown !== undefined)
      refuse(`"${name}" has no parameter "${unknown}". It has: ${known.join(', ') || 'none'}.`);
  }
  return changes;
}

/** The first event of a conversation. It records every parameter, defaults included. */
export function startEvent(fields: readonly Field[], parameters: FieldParameters = {}): StartEvent {
  const complete = mergeParameters(fields, {}, checkParameters(fields, parameters));
  return Object.freeze({ type: 'start', version: FORMAT_VERSION, parameters: complete });
}
