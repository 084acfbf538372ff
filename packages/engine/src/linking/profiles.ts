import type { AnalysedMention, Animacy, EntityId, Profile, SentenceDraft } from 'anaphor/core';

import { NAMED_KINDS, titleGender } from 'anaphor/english';

const MOST_NOUNS = 6;
const MOST_ALIASES = 24;

/** How sure a link must be for the entity's profile to learn from it. */
export const LIKELY = 0.6;

/** An empty list that every profile can share. */
export const NONE: readonly never[] = Object.freeze([]);

/** A profile with no features yet. Change it with {@link revise}. */
export const BLANK: Profile = {
  label: '',
  proper: false,
  aliases: NONE,
  nouns: NONE,
  number: 'singular',
  gender: 'unknown',
  animacy: 'unknown',
  category: 'unknown',
  guessed: false,
  owner: null,
  members: NONE,
  speaker: null,
};

/** A changed copy of a profile. It is spelt out, as spreading a frozen object is slow. */
export function revise(profile: Profile, changes: Partial<Profile>): Profile {
  return {
    label: changes.label ?? profile.label,
    proper: changes.proper ?? profile.proper,
    aliases: changes.aliases ?? profile.aliases,
    nouns: changes.nouns ?? profile.nouns,
    number: changes.number ?? profile.number,
    gender: changes.gender ?? profile.gender,
    animacy: changes.animacy ?? profile.animacy,
    category: changes.category ?? profile.category,
    guessed: changes.guessed ?? profile.guessed,
    owner: changes.owner ?? profile.owner,
    members: changes.members ?? profile.members,
    speaker: changes.speaker ?? profile.speaker,
  };
}

/** What one mention says of its referent. */
export function profileOf(
  mention: AnalysedMention,
  aliases: readonly string[],
  nouns: readonly string[],
  owner: EntityId | null,
): Profile {
  const { label, number, gender, animacy, category, guessed } = mention;
  return {
    label,
    proper: mention.form === 'name',
    aliases,
    nouns,
    number,
    gender,
    animacy,
    category,
    guessed,
    owner,
    members: NONE,
    speaker: null,
  };
}

/** Whether two values of a feature are both known and different. */
export function clash(a: string, b: string): boolean {
  return a !== b && a !== 'unknown' && b !== 'unknown';
}

/** "Anna is a rock" says nothing of what Anna is, but "Carrie is a film" does. */
export function isFigurative(subject: Pick<Profile, 'animacy' | 'guessed'>, animacy: Animacy, noun: string): boolean {
  return subject.animacy === 'animate' && animacy === 'inanimate' && !(subject.guessed && NAMED_KINDS.has(noun));
}

function union(old: readonly string[], added: readonly string[], limit: number): readonly string[] {
  let all = old;
  for (let i = 0; i < added.length && all.length < limit; i++)
    if (!all.includes(added[i]!)) all = all.concat(added[i]!);
  return all;
}

/** The known one of two values, or the first. */
function either<Value extends string>(first: Value, second: Value): Value {
  return first === 'unknown' ? second : first;
}

/** Adds what a new mention says of an entity's kind and features. What is certain replaces what was guessed. */
export function withFacts(old: Profile, said: Profile): Profile {
  // A noun says more about a thing's kind than the look of its name does.
  const overrules =
    old.guessed &&
    !isFigurative(old, said.animacy, said.nouns[0] ?? '') &&
    (!said.guessed || (old.nouns.length === 0 && !said.proper && said.category !== 'unknown'));
  const [first, second] = overrules ? [said, old] : [old, said];
  const animacy = either(first.animacy, second.animacy);
  const fits = !clash(animacy, second.animacy) && !(first.category === 'animal' && second.gender === 'neuter');
  const gender = fits ? either(first.gender, second.gender) : first.gender;
  const number = either(first.number, second.number);
  const category = either(first.category, second.category);
  const guessed = first.guessed || (second.guessed && (gender !== first.gender || !fits));
  const nouns = union(old.nouns, said.nouns, MOST_NOUNS);
  const same = animacy === old.animacy && gender === old.gender && number === old.number && category === old.category;
  return same && guessed === old.guessed && nouns === old.nouns
    ? old
    : revise(old, { number, gender, animacy, category, guessed, nouns });
}

/** Adds all that a new mention says, and takes its label if that is the better name. */
export function withMention(old: Profile, said: Profile): Profile {
  const known = withFacts(old, said);
  const aliases = union(old.aliases, said.aliases, MOST_ALIASES);
  const isFuller = said.proper && (!old.proper || isFullerName(said.label, old.label));
  const gainsOwner = !old.proper && old.owner === null && said.owner !== null;
  // A full name says more than a surname did.
  const gender =
    old.proper && known.guessed && said.animacy === known.animacy ? either(said.gender, known.gender) : known.gender;
  if (isFuller) return revise(known, { label: said.label, proper: true, aliases, gender });
  if (gainsOwner) return revise(known, { label: old.label.replace(/^the /, ''), owner: said.owner, aliases });
  return aliases === old.aliases ? known : revise(known, { aliases });
}

/** "Anna Lee" is a better name than "Anna", and "Anna" than "anna". */
function isFullerName(name: string, old: string): boolean {
  if (name.length === old.length) return name !== old && name.toLowerCase() === old;
  const words = old.toLowerCase().split(' ');
  const fuller = name.toLowerCase().split(' ');
  const isTitled = words.length === 2 && titleGender(words[0]!) !== undefined;
  const isLonger = fuller.length > (titleGender(fuller[0]!) === undefined ? 1 : 2);
  return (words.length === 1 || (isTitled && isLonger)) && fuller.includes(words.at(-1)!) && fuller[0] !== 'the';
}

/** Records a profile if it differs from the one that the entity has. */
export function update(draft: SentenceDraft, id: EntityId, change: (profile: Profile) => Profile): void {
  const old = draft.profile(id)!;
  const changed = change(old);
  if (changed !== old) draft.describe(id, changed);
}
