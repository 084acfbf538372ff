import type { Gender, GrammaticalNumber } from 'anaphor/core';
import { COUNTRIES } from '../lexicon/countries.js';
import { lookUpWord } from '../lexicon/look-up.js';
import { COMPANY_SUFFIXES, NAME_PARTICLES, titleGender } from '../lexicon/name-words.js';
import { singular } from '../lexicon/singular.js';
import type { Category, WordFacts } from '../lexicon/word-facts.js';
import { wordSet } from '../lexicon/word-set.js';
import { MINOR_WORDS } from './casing.js';
import { agreedNumber, type Description, described } from './description.js';
import { isCouple } from './find-names.js';
import type { Phrase } from './phrase.js';
import type { Tree } from './tree.js';

const PLACE_OPENERS = wordSet('mount mt mt. lake cape fort port north south east west new san santa los las');
const CALENDAR =
  /^(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days?|january|february|march|july|september|october|november|december)$/;
const MONTH_OR_NAME = wordSet('april may june august');
const ONLY_TITLES = /^(?:mrs?|ms|mx|dr|miss)\.?$/;
/** The kinds that a name takes from its last word. "Gull Point" and "Tarn Volt" take none. */
const KINDS_BY_ENDING = wordSet('place organisation group event');
const NEVER_IN_PERSON = wordSet('PRON DET AUX SCONJ');

/** A name's words up to any "of", and what they suggest. */
interface Shape {
  readonly first: number;
  readonly last: number;
  readonly hasArticle: boolean;
  /** How names with this last word are referred to. */
  readonly ending: WordFacts;
  /** Whether it has several words and ends as "Hyde Park" does. */
  readonly endsAsThing: boolean;
}

function person(gender: Gender, guessed: boolean): Description {
  return described('singular', gender, 'animate', 'person', guessed);
}

function thing(category: Category, number: GrammaticalNumber = 'singular'): Description {
  return described(number, 'neuter', 'inanimate', category === 'group' ? 'organisation' : category, true);
}

function genderOfFirstName({ femaleShare }: WordFacts): Gender {
  return femaleShare > 0.85 ? 'feminine' : femaleShare < 0.15 ? 'masculine' : 'unknown';
}

/** Whether an article belongs to the name itself, as it does in "the Hulk" and not in "the young Emily". */
export function hasOwnArticle(tree: Tree, { determiner, nameFirst }: Phrase): boolean {
  const before = tree.skipMarkup(nameFirst - 1, -1);
  return determiner >= 0 && determiner === (tree.word(before) === '"' ? before - 1 : before);
}

function shapeOf(tree: Tree, phrase: Phrase): Shape {
  const { nameFirst: first, coreLast } = phrase;
  let last = first;
  while (last < coreLast && tree.word(last + 1) !== 'of') last++;
  // "Henry VIII"
  if (last === first + 1 && tree.facts(first).firstName >= 4.5 && /^[ivx]+$/.test(tree.word(last))) last = first;
  const word = tree.facts(last);
  const ending = first < last && word.common ? lookUpWord(`! ${tree.word(last)}`) : word;
  const isThing = ending.evidence > 0 ? ending.personShare < 0.35 : tree.isOrdinary(last) && word.category !== 'person';
  return {
    first,
    last,
    hasArticle: hasOwnArticle(tree, phrase) || tree.word(first) === 'the',
    ending,
    endsAsThing: first < last && isThing,
  };
}

function isDate(tree: Tree, { first, last }: Shape): boolean {
  if (!MONTH_OR_NAME.has(tree.word(first)))
    return CALENDAR.test(tree.word(first)) && (first === last || !tree.isNoun(last));
  return (
    tree.upos(first + 1) === 'NUM' ||
    tree.upos(first - 1) === 'NUM' ||
    /^(?:in|of|since|until|last|next)$/.test(tree.word(first - 1))
  );
}

/** "Mrs Lee" and "Dr Anna Lee", but not "General Motors". */
function byTitle(tree: Tree, { first, last, endsAsThing }: Shape): Description | undefined {
  let gender: Gender | undefined;
  let at = first;
  for (; at < last; at++) {
    const given = titleGender(tree.word(at));
    if (given === undefined && !(gender && tree.word(at) === '.')) break;
    if (gender === undefined || gender === 'unknown') gender = given ?? gender;
  }
  if (!gender || (endsAsThing && (at < last || !ONLY_TITLES.test(tree.word(first))))) return undefined;
  return gender === 'unknown'
    ? person(at < last ? genderOfFirstName(tree.facts(at)) : gender, true)
    : person(gender, false);
}

function numberOf(tree: Tree, phrase: Phrase, { last, hasArticle }: Shape): GrammaticalNumber {
  const word = tree.word(last);
  if (!word.endsWith('s') || word.endsWith('ss')) return 'singular';
  const agreed = agreedNumber(tree, phrase);
  const { evidence, theyShare, firstName } = tree.facts(last);
  if (agreed !== 'unknown') return agreed;
  if (theyShare > 0.7 && evidence > 1 && last === phrase.coreFirst)
    return hasArticle || !tree.isOrdinary(last) ? 'plural' : 'unknown';
  if (firstName >= 3 || (evidence > 0 && theyShare < 0.4) || !(hasArticle || tree.xpos(last).endsWith('S')))
    return 'singular';
  // "The Beatles" are several, but "Harbour Lights" may be one game.
  return hasArticle && last === phrase.coreLast ? 'plural' : 'unknown';
}

function byFirstName(tree: Tree, { first, last, hasArticle, ending, endsAsThing }: Shape): Description | undefined {
  const given = tree.facts(first);
  if (hasArticle || tree.upos(last) === 'NUM' || given.firstName < (tree.isOrdinary(first) ? 4 : 1.5)) return undefined;
  if (first === last && given.evidence >= 2 && given.itShare >= 0.6 && given.firstName < 5) return undefined;
  // Many surnames are also places or things: "Martha Washington", "Anna Stone".
  const endsAsSurname = tree.facts(last).common
    ? given.firstName >= 4.5 && ending.personShare > 0.1
    : given.personShare > 0.6;
  if (endsAsThing && !(given.proper && last === first + 1 && endsAsSurname)) return undefined;
  for (let i = first + 1; i <= last; i++)
    if (NEVER_IN_PERSON.has(tree.upos(i)) && tree.word(i).length > 1) return undefined;
  return person(first === last && given.surname ? 'unknown' : genderOfFirstName(given), true);
}

function byEnding(tree: Tree, shape: Shape, whole: WordFacts, number: GrammaticalNumber): Description {
  const { first, last, hasArticle, ending, endsAsThing } = shape;
  const word = tree.facts(last);
  const noun = word.category === 'unknown' ? lookUpWord(singular(tree.word(last))) : word;
  if (first < last && PLACE_OPENERS.has(tree.word(first))) return thing('place');
  if (endsAsThing) return thing(KINDS_BY_ENDING.has(noun.category) ? noun.category : 'unknown', number);
  let isPhrase = false;
  for (let i = first + 1; i < last; i++)
    isPhrase ||= MINOR_WORDS.has(tree.word(i)) || NEVER_IN_PERSON.has(tree.upos(i));
  if (number === 'singular' && !isPhrase) {
    const isPlain = tree.isOrdinary(first) && tree.isOrdinary(last) && (first < last || tree.xpos(first - 1) === 'POS');
    if (
      noun.category === 'person' &&
      !word.proper &&
      (hasArticle || !isPlain || titleGender(tree.word(last)) === 'unknown')
    )
      return person(noun.gender, true);
    // "Vice President Anna Lee" has its first name in the middle.
    const gender = last - first >= 2 ? genderOfFirstName(tree.facts(last - 1)) : 'unknown';
    const isSurname =
      whole.nameCategory === 'person' || (ending.evidence > 0 ? ending.personShare > 0.6 : word.surname);
    if ((isSurname || NAME_PARTICLES.has(tree.word(last - 1))) && !hasArticle && !isPlain) return person(gender, true);
  }
  const isThing = hasArticle || tree.upos(last) === 'NUM' || (word.evidence > 0 && word.itShare > 0.6);
  return isThing ? thing('unknown', number) : described(number, 'unknown', 'unknown', 'unknown', true);
}

/** Guesses what a name stands for, from its title, its first name, its last word and how news text refers to it. */
export function describeName(tree: Tree, phrase: Phrase): Description {
  const opening = tree.word(phrase.coreFirst);
  if (tree.tokens[phrase.coreFirst]!.style === 'code' || /.[/@]./.test(opening)) return thing('artifact');
  if (opening.startsWith('@')) return person(genderOfFirstName(lookUpWord(opening.slice(1))), true);
  if (phrase.nameFirst < phrase.coreFirst || (phrase.coreFirst === phrase.coreLast && opening.length === 1))
    return thing('unknown');
  const shape = shapeOf(tree, phrase);
  const { first, last } = shape;
  if (isDate(tree, shape)) return thing('time');
  if (first < last && COMPANY_SUFFIXES.has(tree.word(last).replace('.', ''))) return thing('organisation');
  if (first < last && isCouple(tree, first)) return described('plural', 'unknown', 'animate', 'person', false);
  const titled = byTitle(tree, shape);
  if (titled) return titled;

  let key = tree.word(first);
  for (let i = first + 1; i <= last; i++) key += ` ${tree.word(i)}`;
  if (COUNTRIES.has(key)) return thing('place');
  const whole = first === last ? tree.facts(first) : lookUpWord(key);
  const kind = whole.nameCategory;
  const number = numberOf(tree, phrase, shape);
  if (first < last && whole.evidence > 0 && whole.itShare > 0.6 && kind === 'unknown') return thing(kind, number);
  const mayBePerson =
    kind === 'person' || (whole.firstName >= 3 && whole.personShare > (whole.firstName >= 4 ? 0.35 : 0.5));
  if (kind !== 'unknown' && !mayBePerson && !(tree.isOrdinary(first) && first === last))
    return thing(kind, kind === 'place' ? 'singular' : number);
  if (number === 'plural') return described(number, 'unknown', 'unknown', kind === 'person' ? kind : 'unknown', true);
  return byFirstName(tree, shape) ?? byEnding(tree, shape, whole, number);
}
