import type { Gender } from 'anaphor/core';
import { lookUpWord } from '../lexicon/look-up.js';
import { COMPANY_SUFFIXES, titleGender } from '../lexicon/name-words.js';
import { singular } from '../lexicon/singular.js';
import type { Category, WordFacts } from '../lexicon/word-facts.js';
import { wordSet } from '../lexicon/word-set.js';
import type { Description } from './features.js';
import type { Phrase } from './phrase.js';
import type { Tree } from './tree.js';

const PLACE_OPENERS = wordSet('mount mt lake cape fort port north south east west new san santa los las');
const CALENDAR =
  /^(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days?|january|february|march|july|september|october|november|december)$/;

function person(gender: Gender, guessed: boolean): Description {
  return { number: 'singular', gender, animacy: 'animate', category: 'person', guessed };
}

function genderOfFirstName({ firstName, femaleShare }: WordFacts): Gender {
  if (firstName === 0) return 'unknown';
  return femaleShare > 0.85 ? 'feminine' : femaleShare < 0.15 ? 'masculine' : 'unknown';
}

function thing(category: Category, isPlural: boolean): Description {
  const kind = category === 'group' ? 'organisation' : category;
  return {
    number: isPlural ? 'plural' : 'singular',
    gender: 'neuter',
    animacy: 'inanimate',
    category: kind,
    guessed: true,
  };
}

/** Guesses what a name stands for, from its title, its first name, its last word and how news text refers to it. */
export function describeName(tree: Tree, phrase: Phrase): Description {
  let first = phrase.coreFirst;
  let last = first;
  while (last < phrase.coreLast && tree.word(last + 1) !== 'of') last++;
  if (tree.tokens[first]!.style === 'code') return thing('artifact', false);
  const ending = tree.word(last);
  if (
    CALENDAR.test(tree.word(first)) ||
    (/^(april|may|june|august)$/.test(tree.word(first)) && (tree.upos(last) === 'NUM' || tree.word(first - 1) === 'in'))
  )
    return thing('time', false);
  if (COMPANY_SUFFIXES.has(ending.replace('.', '')) && first < last) return thing('organisation', false);
  const tail = lookUpWord(ending);
  const hasArticle = phrase.determiner >= 0 || tree.word(first) === 'the';
  const isPlural =
    (tree.xpos(last) === 'NNPS' || tree.xpos(last) === 'NNS' || hasArticle) &&
    ending.endsWith('s') &&
    (tail.evidence > 0 ? tail.theyShare > 0.4 : tree.xpos(last) !== 'NNP');
  const asEnding = first < last && tail.common ? lookUpWord(`! ${ending}`) : tail;
  const endsAsThing =
    first < last &&
    (asEnding.evidence > 0 ? asEnding.personShare < 0.35 : tail.common && tail.category !== 'person' && !tail.proper);

  let titled: Gender | undefined;
  for (; first < last; first++) {
    const gender = titleGender(tree.word(first));
    if (gender === undefined && !(titled && tree.word(first) === '.')) break;
    if (titled === undefined || titled === 'unknown') titled = gender ?? titled;
  }
  const given = lookUpWord(tree.word(first));
  if (
    titled &&
    !(endsAsThing && first < last) &&
    !(endsAsThing && !/^(mrs?|ms|dr|miss)\.?$/.test(tree.word(phrase.coreFirst)))
  ) {
    return titled === 'unknown'
      ? person(first < last ? genderOfFirstName(given) : 'unknown', true)
      : person(titled, false);
  }

  let whole = given;
  if (first < last) {
    let key = tree.word(first);
    for (let i = first + 1; i <= last && i < first + 4; i++) key += ` ${tree.word(i)}`;
    whole = lookUpWord(key);
  }
  const known = whole.nameCategory;
  if (known !== 'unknown' && known !== 'person' && (whole.personShare < 0.5 || whole.firstName < 3)) {
    const mayBePerson = first === last && whole.firstName >= 4 && whole.personShare > 0.35;
    if (!mayBePerson) return thing(known, isPlural && known !== 'place');
  }
  if (isPlural)
    return {
      number: 'plural',
      gender: 'unknown',
      animacy: 'unknown',
      category: known === 'person' ? known : 'unknown',
      guessed: true,
    };
  const isSurname =
    given.firstName < 4.5 &&
    given.nameCategory === 'person' &&
    first === last &&
    Math.abs(given.femaleShare - 0.5) < 0.45;
  const isFirstName =
    given.firstName >= (given.common && !given.proper ? 4 : 1.5) &&
    (first < last || given.evidence < 2 || given.itShare < 0.6 || given.firstName >= 5);
  const isStrongName = given.firstName >= 4.5 && given.proper && asEnding.personShare > 0.12;
  if (isFirstName && !hasArticle && (!endsAsThing || isStrongName) && tree.upos(last) !== 'NUM') {
    return person(isSurname ? 'unknown' : genderOfFirstName(given), true);
  }
  if (first < last && PLACE_OPENERS.has(tree.word(first).replace('.', ''))) return thing('place', false);
  const noun = tail.category === 'unknown' ? lookUpWord(singular(ending)) : tail;
  if (noun.category === 'person' && !tail.proper && !endsAsThing) return person(noun.gender, true);
  if (!endsAsThing && (known === 'person' || (asEnding.evidence > 0 && asEnding.personShare > 0.6))) {
    // "Vice President Anna Lee" has its first name in the middle.
    return person(last - first >= 2 ? genderOfFirstName(lookUpWord(tree.word(last - 1))) : 'unknown', true);
  }
  if (endsAsThing) {
    const isKind =
      noun.category === 'place' ||
      noun.category === 'organisation' ||
      noun.category === 'group' ||
      noun.category === 'event';
    return thing(isKind ? noun.category : 'unknown', false);
  }
  if (hasArticle || tree.upos(last) === 'NUM' || (tail.evidence > 0 && tail.itShare > 0.6))
    return thing('unknown', false);
  return { number: 'singular', gender: 'unknown', animacy: 'unknown', category: 'unknown', guessed: true };
}
