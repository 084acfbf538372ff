import type { GrammaticalNumber } from 'anaphor/core';
import { lookUpWord } from '../lexicon/look-up.js';
import { PRONOUNS } from '../lexicon/pronouns.js';
import { singular } from '../lexicon/singular.js';
import { wordSet } from '../lexicon/word-set.js';
import { coordinatorOf } from './coordination.js';
import { agreedNumber, type Description, described } from './description.js';
import { isAmount } from './grow-phrases.js';
import { describeName } from './name-features.js';
import type { Phrase } from './phrase.js';
import type { Tree } from './tree.js';

const PLURAL_WORDS = wordSet('people police cattle folk these those ones both many several few others');
const NUMBERLESS = wordSet('some any all most none more rest half sheep fish deer series species aircraft data media');
const SOME_PERSON = wordSet('someone somebody anyone anybody everyone everybody nobody');
const SOMETIMES_SHE = wordSet('ship boat vessel country nation');
const COLLECTIVES = wordSet('staff crew couple pair band crowd audience family team class group herd flock mob');

function numberOf(tree: Tree, phrase: Phrase): GrammaticalNumber {
  const word = tree.word(phrase.coreLast);
  const tag = tree.xpos(phrase.coreLast);
  if (PLURAL_WORDS.has(word)) return 'plural';
  const opening = tree.word(phrase.first);
  if (NUMBERLESS.has(word))
    return opening === 'a' || opening === 'an'
      ? 'singular'
      : tree.upos(phrase.first) === 'NUM'
        ? 'plural'
        : agreedNumber(tree, phrase);
  // "A group of people" is "it" or "they".
  if (phrase.complement && COLLECTIVES.has(word) && tag === 'NN') return 'unknown';
  if (tag === 'CD')
    return word === 'one' || /^(1|\d{4})$/.test(word) ? 'singular' : /^\d/.test(word) ? 'unknown' : 'plural';
  if (tag === 'NNS' || tag === 'NNPS')
    return word.endsWith('ics') && lookUpWord(word).category === 'abstract' ? 'unknown' : 'plural';
  if (tree.upos(phrase.coreLast) === 'ADJ') return 'unknown';
  return word.endsWith('s') && singular(word) !== word && !lookUpWord(word).common ? 'plural' : 'singular';
}

function describeNoun(word: string, number: GrammaticalNumber, isCompound = false): Description {
  const stem = number === 'singular' ? word : singular(word);
  let facts = lookUpWord(stem);
  if (facts.category === 'unknown')
    facts = lookUpWord(stem.includes('-') ? stem.slice(stem.lastIndexOf('-') + 1) : word);
  const { category, gender } = facts;
  // A chairman may be a woman.
  if (gender !== 'unknown')
    return described(number, gender, 'animate', 'person', stem.length > 5 && /(?<!wo|gentle)man$/.test(stem));
  if (COLLECTIVES.has(stem) || category === 'group' || category === 'organisation') {
    return described(number, 'neuter', 'inanimate', category === 'organisation' ? category : 'group', true);
  }
  if (category === 'person') {
    // A dresser or a tin opener is as likely a thing, and a baby may be "it".
    const isEither =
      (facts.personSenses < 0.7 && (facts.itShare > 0.35 || (isCompound && facts.personSenses <= 0.5))) ||
      stem === 'baby' ||
      stem === 'infant';
    return described(
      number,
      'unknown',
      isEither && stem !== 'person' ? 'unknown' : 'animate',
      category,
      facts.personSenses < 1,
    );
  }
  if (category === 'animal' && (facts.evidence < 2 || facts.personShare > 0.1))
    return described(number, 'unknown', 'unknown', category, true);
  if (category === 'unknown') {
    if (facts.evidence > 0 && facts.personShare > 0.6) return described(number, 'unknown', 'animate', 'person', true);
    return described(number, 'unknown', 'unknown', category, true);
  }
  const mayBePerson = facts.personSenses > 0 && facts.personShare > 0.1;
  return described(number, 'neuter', 'inanimate', category, mayBePerson || SOMETIMES_SHE.has(stem));
}

function describeGroup(tree: Tree, members: readonly Phrase[]): Description {
  const first = describe(tree, members[0]!);
  const last = describe(tree, members.at(-1)!);
  const isChoice = coordinatorOf(tree, members) === 'or' && last.number !== 'plural';
  const animacy = first.animacy === last.animacy ? first.animacy : 'unknown';
  return described(
    isChoice ? 'unknown' : 'plural',
    'unknown',
    animacy,
    first.category === last.category ? first.category : 'unknown',
    first.guessed || last.guessed,
  );
}

/** The number, gender, animacy and kind of a phrase's referent. */
export function describe(tree: Tree, phrase: Phrase): Description {
  const word = tree.word(phrase.coreLast);
  switch (phrase.form) {
    case 'pronoun':
    case 'reflexive': {
      const { number, gender, animacy } = PRONOUNS.get(word)!;
      return described(number, gender, animacy, animacy === 'animate' ? 'person' : 'unknown', false);
    }
    case 'demonstrative':
      return word === 'one' || word === 'ones' || PLURAL_WORDS.has(word)
        ? described(word === 'one' ? 'singular' : 'plural', 'unknown', 'unknown', 'unknown', false)
        : described('singular', 'neuter', 'inanimate', 'unknown', false);
    case 'ordinal':
      return described('singular', 'unknown', 'unknown', 'unknown', true);
    case 'group':
      return describeGroup(tree, phrase.members!);
    case 'name': {
      // A list of ordinary words has capitals too: "- Eggs".
      const isOrdinary = phrase.item !== null && phrase.coreFirst === phrase.coreLast && tree.isOrdinary(phrase.head);
      if (!isOrdinary) return describeName(tree, phrase);
      const { number, gender, animacy, category } = describeNoun(word, singular(word) === word ? 'singular' : 'plural');
      return described(number, gender, animacy, category, true);
    }
  }
  if (isAmount(tree, phrase)) return describe(tree, phrase.complement!);
  if (SOME_PERSON.has(word)) return described('singular', 'unknown', 'animate', 'person', false);
  const tag = tree.upos(phrase.coreLast);
  if (tag === 'VERB' || (tag === 'PRON' && word.endsWith('thing')))
    return described('singular', 'neuter', 'inanimate', tag === 'VERB' ? 'event' : 'unknown', false);
  const number = numberOf(tree, phrase);
  if ((tag === 'NOUN' || tag === 'PROPN') && word !== 'one' && word !== 'ones')
    return describeNoun(word, number, phrase.wordsFirst < phrase.head && tree.isNoun(phrase.head - 1));
  if (phrase.complement) {
    // "One of the sisters"
    const whole = describe(tree, phrase.complement);
    return described(number, whole.gender, whole.animacy, whole.category, whole.guessed);
  }
  if (/^[\d$£€]/.test(word))
    return described(number, 'neuter', 'inanimate', /^(1\d|20)\d\d$|:/.test(word) ? 'time' : 'quantity', false);
  return described(number, 'unknown', 'unknown', 'unknown', true);
}
