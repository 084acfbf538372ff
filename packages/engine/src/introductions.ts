import {
  AnaphorError,
  entityId,
  type Features,
  type IntroduceEvent,
  type KnownEntity,
  type Profile,
  type State,
  serialOf,
  validate,
} from 'anaphor/core';
import { lookUpWord, singular } from 'anaphor/english';
import * as v from 'valibot';
import { aliasesOf } from './linking/names.js';

/** One of the application's own entities. Other keys, such as a price, are ignored. */
export interface EntityInput {
  /** The id that mentions of it will carry. Introducing an id again replaces its description. */
  readonly id?: string | undefined;
  /** What rewrites call it. The default is the first of `names`. */
  readonly name?: string | undefined;
  /** Whatever else it is called. */
  readonly names?: readonly string[] | undefined;
  /** A noun for it, such as "backpack" or "person", so that "the backpack" finds it. */
  readonly type?: string | undefined;
  /** "he", "she", "it" or "they", alone or as in "she/her". */
  readonly pronouns?: string | undefined;
}

const PRONOUNS = /^(he|she|it|they)(?:\s*\/.*)?$/i;
const name = v.pipe(v.string(), v.trim(), v.nonEmpty('expected some text'));
const schema = v.object({
  id: v.optional(v.pipe(v.string(), v.nonEmpty('expected some text'))),
  name: v.optional(name),
  names: v.optional(v.array(name), []),
  type: v.optional(name),
  pronouns: v.optional(v.pipe(v.string(), v.regex(PRONOUNS, 'expected he, she, it or they'))),
});

function animacyOf(category: string): Features['animacy'] {
  if (category === 'person') return 'animate';
  return category === 'unknown' || category === 'animal' ? 'unknown' : 'inanimate';
}

function featuresOf(pronoun: string | undefined, animacy: Features['animacy']): Features {
  switch (pronoun) {
    case 'he':
      return { number: 'singular', gender: 'masculine', animacy: 'animate' };
    case 'she':
      return { number: 'singular', gender: 'feminine', animacy: 'animate' };
    case 'it':
      return { number: 'singular', gender: 'neuter', animacy: 'inanimate' };
    case 'they':
      return animacy === 'animate'
        ? { number: 'singular', gender: 'epicene', animacy }
        : { number: 'plural', gender: 'unknown', animacy };
    default:
      return { number: 'singular', gender: 'unknown', animacy };
  }
}

function profileOf(names: readonly string[], { type, pronouns }: EntityInput): Profile {
  const noun = type?.toLowerCase().split(' ').at(-1);
  const pronoun = PRONOUNS.exec(pronouns ?? '')?.[1]?.toLowerCase();
  const kind = noun === undefined ? 'unknown' : lookUpWord(singular(noun)).category;
  const features = featuresOf(pronoun, animacyOf(kind));
  const category = features.animacy === 'animate' && kind !== 'animal' ? 'person' : kind;
  return {
    label: names[0]!,
    proper: true,
    aliases: [...new Set(names.flatMap((each) => aliasesOf(each, category)))],
    nouns: noun ? [noun] : [],
    ...features,
    category,
    guessed: pronoun === undefined,
    owner: null,
    members: [],
    speaker: null,
  };
}

/** The event that makes entities known. One without an id takes over any entity that already has its first name. */
export function introduction(
  state: State,
  given: readonly (EntityInput | string)[],
  focus: boolean,
  listed: boolean,
): IntroduceEvent {
  if (!Array.isArray(given)) throw new AnaphorError('invalid-input', 'The items must be an array.');
  let serial = state.entityCount;
  const entities = given.map((item, index): KnownEntity => {
    const known = typeof item === 'string' ? (state.known(item) ?? state.recall(item)) : undefined;
    if (known) return { id: known.id, profile: known.profile };
    const input = validate(
      schema,
      typeof item === 'string' ? { name: item } : item,
      'invalid-input',
      `entity ${index + 1}`,
    );
    const names = input.name === undefined ? input.names : [input.name, ...input.names];
    if (names.length === 0)
      throw new AnaphorError('invalid-input', `Entity ${index + 1} needs a "name" or some "names".`);
    if (input.id !== undefined && serialOf(input.id) > 0) {
      throw new AnaphorError(
        'invalid-input',
        `The id "${input.id}" has the form of anaphor's own ids. Give it a prefix.`,
      );
    }
    return { id: input.id ?? state.recall(names[0]!)?.id ?? entityId(++serial), profile: profileOf(names, input) };
  });
  return { type: 'introduce', entities, focus, listed };
}
