import { type AnalysedMention, aliasOf, type Profile, type SentenceDraft } from 'anaphor/core';
import { COMPANY_SUFFIXES, COUNTRIES, lookUpWord, titleGender, wordSet } from 'anaphor/english';
import { candidates, type Link } from './candidates.js';
import { clash, NONE, profileOf } from './profiles.js';

/** Words that a name often goes without. */
const KIND_WORDS = wordSet(
  'university college company group hotel restaurant river city island airlines motors festival',
);
const UNLETTERED = wordSet('of the and for &');
const SPELT_OUT = new Map([
  ['dr', 'doctor'],
  ['prof', 'professor'],
]);
const JUNIOR = / jr\.?$/;
const LONGEST_SHORTENED = 6;
const SAME_NAME = 0.97;

/** A name in lower case, with any titles set aside. */
interface Parts {
  readonly titles: readonly string[];
  readonly words: readonly string[];
}

function partsOf(alias: string): Parts {
  const all = /[.,]/.test(alias) ? alias.replace(/[.,]/g, ' ').trim().split(/ +/) : alias.split(' ');
  let first = 0;
  while (first < all.length - 1 && titleGender(all[first]!) !== undefined) first++;
  const end = all.length - first > 1 && /^(jr|sr)$/.test(all.at(-1)!) ? -1 : undefined;
  return { titles: all.slice(0, first), words: all.slice(first, end) };
}

/** The keys that recall a name: itself, and the shorter forms that people use for that kind of thing. */
export function aliasesOf(name: string, category: string): string[] {
  const alias = aliasOf(name);
  if (!alias.includes(' ')) return [alias];
  const { words } = category === 'person' ? partsOf(alias) : { words: alias.replaceAll(',', '').split(' ') };
  const [first, last] = [words[0]!, words.at(-1)!];
  const aliases = new Set([alias]);
  if (words.length > LONGEST_SHORTENED || category === 'time') return [alias];
  if (category === 'person') {
    aliases.add(words.join(' ')).add(words.includes('of') ? first : last);
    if (first.length > 1) aliases.add(first);
    if (words.length > 2) aliases.add(`${first} ${last}`).add(words.slice(-2).join(' '));
    return [...aliases];
  }
  const isDistinctive = (word: string): boolean => {
    const facts = lookUpWord(word);
    return word.length > 2 && !facts.common && facts.nameCategory !== 'place' && !/\d/.test(word);
  };
  const stem = words.slice(0, -1).join(' ');
  if (
    COMPANY_SUFFIXES.has(last.replace('.', '')) ||
    (KIND_WORDS.has(last) && (words.length > 2 || isDistinctive(first))) ||
    (/^\d/.test(last) && words.length > 2)
  )
    aliases.add(stem);
  if (/^(mount|mt\.?|lake)$/.test(first) && isDistinctive(last)) aliases.add(last);
  if (category === 'unknown' || category === 'organisation') {
    if (isDistinctive(first)) aliases.add(first);
    if (category === 'unknown' && isDistinctive(last)) aliases.add(last);
  }
  const initials = words.flatMap((word) => (UNLETTERED.has(word) ? [] : word[0]!)).join('');
  if (initials.length > 2 || /^(us|uk|un|eu)$/.test(initials)) aliases.add(`${initials}.`);
  return [...aliases];
}

/** An acronym is filed with a full stop, so that "WHO" recalls a body and "who" or "Ann" does not. */
export function acronymOf(name: string): string | undefined {
  const ending = name.at(-1)!;
  if (ending >= 'a' && ending <= 'z') return undefined;
  const letters = name.replace(/^the |\./g, '');
  return /^\p{Lu}{2,6}$/u.test(letters) ? `${letters.toLowerCase()}.` : undefined;
}

/** What a name says of its bearer. */
export function nameProfile(mention: AnalysedMention): Profile {
  const { label, category } = mention;
  const aliases = aliasesOf(label, category === 'person' && mention.number === 'plural' ? 'group' : category);
  if (COUNTRIES.has(aliases[0]!)) return profileOf(mention, aliases, ['country'], null);
  const [title] = category === 'person' ? partsOf(aliases[0]!).titles : NONE;
  if (title && !/^m(?:rs?|s|x|iss)$/.test(title))
    return profileOf(mention, aliases, [SPELT_OUT.get(title) ?? title], null);
  // "The university" may mean the University of Leeds.
  const isCompound = category !== 'person' && aliases[0]!.length > mention.head.length;
  const noun = isCompound ? aliases[0]!.split(' of ')[0]!.split(' ').at(-1)! : '';
  return profileOf(mention, aliases, noun && lookUpWord(noun).category !== 'unknown' ? [noun] : NONE, null);
}

function isWithin(short: readonly string[], long: readonly string[]): boolean {
  return short.every((word) =>
    long.some((other) => other === word || (other[0] === word[0] && Math.min(word.length, other.length) === 1)),
  );
}

/** Whether the titles of two names rule out one bearer: "Mrs Lee" is not "Mr Lee", "Miss Lee" or "Captain Lee". */
function titlesClash(ours: readonly string[], theirs: readonly string[]): boolean {
  if (ours.length === 0 || theirs.length === 0 || ours.some((title) => theirs.includes(title))) return false;
  const isOtherThanWife = (titles: readonly string[], others: readonly string[]): boolean =>
    titles.includes('mrs') && !others.some((title) => /^(?:ms|dr|madame?|lady|aunt)$/.test(title));
  return isOtherThanWife(ours, theirs) || isOtherThanWife(theirs, ours);
}

/** Whether two names that share a word can be one person's. */
function areOnePerson(said: Profile, known: Profile): boolean {
  const [ours, theirs] = [partsOf(said.aliases[0]!), partsOf(aliasOf(known.label))];
  const titles = known.aliases.flatMap((alias) => partsOf(alias).titles);
  const isTitled = ours.titles.length > 0 || (titles.length > 0 && ours.words.length > 1);
  if ((isTitled && clash(said.gender, known.gender)) || titlesClash(ours.titles, titles)) return false;
  return isWithin(ours.words, theirs.words) || isWithin(theirs.words, ours.words);
}

/** The chance that a name means an entity, by the words alone. */
function fit(said: Profile, known: Profile, acronym: string | undefined): number {
  const alias = said.aliases[0]!;
  const full = aliasOf(known.label);
  if (alias.includes(' ') && full.includes(' ') && JUNIOR.test(alias) !== JUNIOR.test(full)) return 0;
  if (alias === full) return SAME_NAME;
  if (known.aliases.includes(alias)) {
    // "The Hilton" is not Paris Hilton.
    const isOtherKind = known.category === 'person' && said.label.startsWith('the ') && said.category !== 'person';
    // A surname alone seldom means someone known as "Mrs".
    return isOtherKind ? 0 : /^m(?:rs|iss)\b/.test(full) && full.endsWith(alias) ? 0.85 : 0.92;
  }
  if (acronym && known.aliases.includes(acronym)) return 0.92;
  if (clash(said.number, known.number)) return 0;
  if (said.category === 'person' && known.animacy !== 'inanimate') return areOnePerson(said, known) ? 0.75 : 0;
  return said.aliases.includes(full) && known.category !== 'place' && !clash(said.animacy, known.animacy) ? 0.6 : 0;
}

/** The entity of the working set that is called just this. Most names are repeats, and tell nothing new. */
export function findRepeated({ state: { entities } }: SentenceDraft, name: string): Link | undefined {
  for (let i = 0; i < entities.length; i++) {
    const { id, profile } = entities[i]!;
    if (profile.proper && profile.label === name) return { id, probability: SAME_NAME };
  }
  return undefined;
}

/** The entity that a name has been used for, in full or in part, however long ago. */
export function findNamed(draft: SentenceDraft, index: number, said: Profile): Link | undefined {
  const acronym = acronymOf(said.label);
  const keys = acronym ? [...said.aliases, acronym] : said.aliases;
  const sharesKey = ({ aliases }: Profile): boolean => {
    for (let i = 0; i < aliases.length; i++) if (keys.includes(aliases[i]!)) return true;
    return false;
  };
  let best: Link | undefined;
  let rivals = 0;
  const consider = (id: string, profile: Profile | undefined): void => {
    const probability = profile && id !== best?.id ? fit(said, profile, acronym) : 0;
    if (probability > 0.9) rivals++;
    if (probability > (best?.probability ?? 0)) best = { id, probability };
  };
  for (const { id, profile } of candidates(draft, index, sharesKey)) consider(id, profile);
  for (let i = 0; i < keys.length && (best?.probability ?? 0) < 0.9 && draft.state.archive.byAlias.size > 0; i++) {
    const id = draft.state.archive.byAlias.get(keys[i]!);
    if (id !== undefined) consider(id, draft.profile(id));
  }
  return best && rivals > 1 && best.probability < SAME_NAME ? { id: best.id, probability: 0.8 } : best;
}
