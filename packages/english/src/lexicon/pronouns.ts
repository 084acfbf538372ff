import type { Animacy, Features, Gender, GrammaticalNumber } from 'anaphor/core';

/** A personal pronoun. "Her" is listed as an object, and "it" and "you" as subjects. */
interface Pronoun extends Features {
  readonly person: 1 | 2 | 3;
  readonly use: 'subject' | 'object' | 'determiner' | 'possessive' | 'reflexive';
}

const USES = ['subject', 'object', 'determiner', 'possessive', 'reflexive'] as const;
const PARADIGMS: readonly [string, 1 | 2 | 3, GrammaticalNumber, Gender, Animacy][] = [
  ['i me my mine myself', 1, 'singular', 'unknown', 'animate'],
  ['we us our ours ourselves', 1, 'plural', 'unknown', 'animate'],
  ["you/u/thou ya/thee/y'all your/ur/thy yours yourself/yourselves", 2, 'unknown', 'unknown', 'animate'],
  ['he him his his himself', 3, 'singular', 'masculine', 'animate'],
  ['she her her hers herself', 3, 'singular', 'feminine', 'animate'],
  ['it it its its itself', 3, 'singular', 'neuter', 'inanimate'],
  ["they them/'em/em their theirs themselves/themself", 3, 'plural', 'unknown', 'unknown'],
];

/** The personal pronouns, by their lower-case spelling. */
export const PRONOUNS: ReadonlyMap<string, Pronoun> = new Map(
  PARADIGMS.flatMap(([forms, person, number, gender, animacy]) =>
    forms
      .split(' ')
      .flatMap((spellings, i) =>
        spellings
          .split('/')
          .map((word): [string, Pronoun] => [word, { person, number, gender, animacy, use: USES[i]! }]),
      )
      .reverse(),
  ),
);
