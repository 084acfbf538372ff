import type { Features } from 'anaphor/core';

/** Someone or something that generated conversations talk about. */
export interface Character extends Features {
  readonly name: string;
  readonly pronouns: readonly [subject: string, object: string, possessor: string, reflexive: string];
}

type Kind = Omit<Character, 'name'>;

const MAN: Kind = {
  number: 'singular',
  gender: 'masculine',
  animacy: 'animate',
  pronouns: ['he', 'him', 'his', 'himself'],
};
const WOMAN: Kind = {
  number: 'singular',
  gender: 'feminine',
  animacy: 'animate',
  pronouns: ['she', 'her', 'her', 'herself'],
};
const THING: Kind = {
  number: 'singular',
  gender: 'neuter',
  animacy: 'inanimate',
  pronouns: ['it', 'it', 'its', 'itself'],
};
const CROWD: Kind = {
  number: 'plural',
  gender: 'unknown',
  animacy: 'animate',
  pronouns: ['they', 'them', 'their', 'themselves'],
};

function named(kind: Kind, ...names: string[]): Character[] {
  return names.map((name) => ({ ...kind, name }));
}

/** The characters, grouped so that one pronoun fits all of a group and none of another. */
export const CAST: readonly (readonly Character[])[] = [
  named(WOMAN, 'Anna', 'Maria', 'Helen'),
  named(MAN, 'Peter', 'David', 'Thomas'),
  named(THING, 'the truck', 'the boat', 'the machine'),
  named(CROWD, 'the tourists', 'the students', 'the sailors'),
];
