import { AnaphorError, type Field, type FieldParameters, type Resolver } from 'anaphor/core';
import { lexiconIdentity, parserIdentity } from 'anaphor/english';
import { autoResolver, rankerIdentity } from './auto/auto-resolver.js';
import { classicalResolvers, standardFields } from './classical.js';
import { completionIdentity } from './rewriting/completion.js';

/** Every built-in resolver, by name. */
export const resolvers = { auto: autoResolver, ...classicalResolvers } satisfies Record<string, Resolver>;

/** The name of a built-in resolver. */
export type ResolverName = keyof typeof resolvers;

/** How an engine decides. */
export interface EngineOptions {
  /** Who chooses the referents of third-person pronouns. The default is `auto`. */
  readonly resolver?: ResolverName | Resolver | undefined;
  /** The least probability at which a rewrite names a referent. Below it the turn is ambiguous. The default is 0.5. */
  readonly threshold?: number | undefined;
  /** Whether rewrites name "I" and "you" too, as memory and graph extraction need. The default is false. */
  readonly nameSpeakers?: boolean | undefined;
  /** Your own discourse models, kept after the standard ones. */
  readonly fields?: readonly Field[] | undefined;
  /** Constants for the fields, such as `{ salience: { subject: 90 } }`. */
  readonly parameters?: FieldParameters | undefined;
}

/** Options, checked and with their defaults. */
export interface Settings {
  readonly resolver: Resolver;
  readonly threshold: number;
  readonly nameSpeakers: boolean;
  readonly fields: readonly Field[];
  /** The identity that turn events record. */
  readonly model: string;
}

function resolverFor(choice: ResolverName | Resolver): Resolver {
  if (typeof choice !== 'string') return choice;
  if (Object.hasOwn(resolvers, choice)) return resolvers[choice];
  const known = Object.keys(resolvers).join(', ');
  throw new AnaphorError('invalid-option', `There is no resolver "${choice}". Choose one of: ${known}.`);
}

export function settle({
  resolver: choice = 'auto',
  threshold = 0.5,
  nameSpeakers = false,
  fields = [],
}: EngineOptions): Settings {
  if (!(typeof threshold === 'number' && threshold >= 0 && threshold <= 1)) {
    throw new AnaphorError('invalid-option', `The threshold must be a number from 0 to 1, not ${threshold}.`);
  }
  const resolver = resolverFor(choice);
  const given = [...standardFields, ...fields];
  const needed = resolver.fields.filter((field) => !given.some(({ name }) => name === field.name));
  const model = [
    resolver === autoResolver ? rankerIdentity : resolver.name,
    parserIdentity,
    lexiconIdentity,
    completionIdentity,
  ].join(' ');
  return { resolver, threshold, nameSpeakers, fields: [...given, ...needed], model };
}
