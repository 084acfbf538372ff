import { type GenericSchema, is } from 'valibot';

/** Says whether a value is just what a schema would give, and if so has frozen it. */
export type QuickCheck = (value: unknown) => boolean;

/** The members of valibot's schemas that are read here. */
interface Shape {
  readonly type: string;
  readonly pipe?: unknown;
  readonly default?: unknown;
  readonly entries: Readonly<Record<string, GenericSchema>>;
  readonly item: GenericSchema;
  readonly wrapped: GenericSchema;
  readonly options: readonly unknown[];
  readonly check: QuickCheck;
}

function objectCheck(entries: Shape['entries']): QuickCheck {
  const keys = Object.keys(entries);
  const checks = Object.values(entries).map(quickCheck);
  return (value) => {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return false;
    // Members mostly come in the schema's order, and `for in` is the quickest way through them.
    let seen = 0;
    for (const key in value) {
      const index = keys[seen] === key ? seen : keys.indexOf(key);
      if (index === -1 || !checks[index]!((value as Record<string, unknown>)[key])) return false;
      seen++;
    }
    if (seen < keys.length && !keys.every((key, index) => key in value || checks[index]!(undefined))) return false;
    Object.freeze(value);
    return true;
  };
}

function arrayCheck(check: QuickCheck): QuickCheck {
  return (value) => {
    if (!Array.isArray(value)) return false;
    for (let i = 0; i < value.length; i++) if (!check(value[i])) return false;
    Object.freeze(value);
    return true;
  };
}

/**
 * Turns a schema into a test that copies nothing and explains nothing, and so is several times as quick.
 * It says no to whatever it is not sure of, and the schema itself then decides.
 */
export function quickCheck(schema: GenericSchema): QuickCheck {
  const shape = schema as unknown as Shape;
  switch (shape.pipe || shape.default !== undefined ? 'other' : shape.type) {
    case 'object':
      return objectCheck(shape.entries);
    case 'array':
      return arrayCheck(quickCheck(shape.item));
    case 'nullable':
    case 'optional': {
      const [check, blank] = [quickCheck(shape.wrapped), shape.type === 'nullable' ? null : undefined];
      return (value) => value === blank || check(value);
    }
    case 'string':
      return (value) => typeof value === 'string';
    case 'boolean':
      return (value) => typeof value === 'boolean';
    case 'picklist':
      return (value) => shape.options.includes(value);
    case 'custom':
      return shape.check;
    case 'literal':
      return (value) => is(schema, value);
    default:
      return () => false;
  }
}
