import { CATEGORIES, type Category, type WordFacts } from '../../packages/english/src/lexicon/word-facts.js';
import { readGenderedNouns } from './gendered-nouns.js';
import { readTable, readTreebanks, Tally } from './sources.js';

const WORDNET_CLASSES: Record<string, Category> = {
  person: 'person',
  group: 'group',
  location: 'place',
  object: 'place',
  animal: 'animal',
  plant: 'plant',
  food: 'food',
  substance: 'substance',
  artifact: 'artifact',
  body: 'body',
  communication: 'communication',
  act: 'event',
  event: 'event',
  process: 'event',
  time: 'time',
  quantity: 'quantity',
};
/** The categories that each of GUM's entity types supports. */
const ENTITY_TYPES: Record<string, Category[]> = {
  person: ['person', 'group'],
  organization: ['organisation', 'group'],
  place: ['place'],
  animal: ['animal'],
  plant: ['plant', 'food'],
  substance: ['substance', 'food'],
  object: ['artifact', 'body', 'food'],
  event: ['event'],
  time: ['time'],
  abstract: ['abstract', 'communication', 'quantity'],
};
const PLACE_PHRASE =
  /^(?:northern|southern|eastern|western|central|downtown|suburban|rural|northeastern|southwestern) (.+)$/;
const COMPANY_PHRASE = /^(.+) (?:inc|corp|ltd|plc|co|ag|corporation)\.?$/;

function best(scores: Map<Category, number>): Category {
  return [...scores].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 'unknown';
}

/** Everything that the sources say of each word. A key such as "! park" stands for names that end in the word. */
export function gatherFacts(data: string): Map<string, WordFacts> {
  const { uses, nounTypes, nameTypes } = readTreebanks(data);
  const genders = readGenderedNouns(data);
  const [senses, nameSenses, pronouns, bearers] = [new Tally(), new Tally(), new Tally(), new Tally()];
  for (const [noun = '', classes = ''] of readTable(data, 'wordnet-noun-classes')) {
    const lower = noun.toLowerCase();
    for (const [, kind = '', count] of classes.matchAll(/(\w+):(\d+)/g)) {
      if (!noun.includes(' '))
        (noun === lower ? senses : nameSenses).add(lower, WORDNET_CLASSES[kind] ?? 'abstract', Number(count));
    }
  }
  for (const [phrase = '', ...counts] of readTable(data, 'bergsma-lin')) {
    for (const [i, kind] of ['he', 'she', 'it', 'they'].entries()) pronouns.add(phrase, kind, Number(counts[i]));
    const [place, company] = [PLACE_PHRASE.exec(phrase)?.[1], COMPANY_PHRASE.exec(phrase)?.[1]];
    if (place) nameTypes.add(place, 'place', 2);
    if (company) nameTypes.add(company, 'organization');
  }
  for (const [name = '', male, female] of readTable(data, 'ssa-first-names')) {
    if (Number(male) + Number(female) < 40) continue;
    bearers.add(name.toLowerCase(), 'he', Number(male));
    bearers.add(name.toLowerCase(), 'she', Number(female));
  }

  const people = (key: string): number => pronouns.count(key, 'he') + pronouns.count(key, 'she');
  const isCommon = (word: string): boolean =>
    senses.words.has(word) || uses.count(word, 'word') > 1 + uses.count(word, 'name') / 5;
  // First names from the rest of the world: words that open names, and are seldom the last word of one.
  for (const key of pronouns.words.keys()) {
    const word = key.slice(0, -2);
    if (
      !key.endsWith(' !') ||
      isCommon(word) ||
      pronouns.count(word, 'they') > people(word) ||
      isCommon(word.replace(/s$/, '')) ||
      bearers.total(word) > 300
    )
      continue;
    if (people(key) < 0.8 * pronouns.total(key) || people(key) < people(`! ${word}`) / 2) continue;
    for (const kind of ['he', 'she']) bearers.add(word, kind, 4 * pronouns.count(key, kind));
  }

  // Surnames that the news never gives alone.
  const surnames = new Set<string>();
  for (const key of [...pronouns.words.keys()]) {
    const word = key.slice(2);
    if (!key.startsWith('! ') || isCommon(word) || people(key) < Math.max(15, 0.8 * pronouns.total(key))) continue;
    surnames.add(word);
    if (pronouns.total(word) < 25)
      for (const [kind, count] of pronouns.words.get(key)!) pronouns.add(word, kind, count);
  }

  function nounCategory(word: string, personShare: number, itShare: number): Category {
    if (genders.has(word)) return 'person';
    if (CATEGORIES.includes(word as Category)) return word as Category;
    if (senses.count(word, 'group') > senses.total(word) / 2) senses.words.get(word)!.delete('person');
    const scores = new Map<Category, number>();
    for (const [kind, count] of senses.words.get(word) ?? [])
      scores.set(kind as Category, ((kind === 'abstract' ? 0.7 : 1) * count) / senses.total(word));
    const typed = nounTypes.total(word);
    for (const [type, count] of nounTypes.words.get(word) ?? []) {
      const supported = ENTITY_TYPES[type] ?? [];
      const known = supported.filter((kind) => scores.has(kind) || kind === 'place');
      for (const kind of scores.size ? known : supported.slice(0, 1))
        scores.set(kind, (scores.get(kind) ?? 0) + (2 * count) / (typed + 3));
    }
    // Most words for animals are also slang for people, and most words for tools also name their users.
    if (scores.has('person') && pronouns.total(word) > 0)
      scores.set('person', scores.get('person')! + Math.min(1, 3 * (personShare - 0.25)));
    if (scores.has('animal') && personShare > 0.1 && itShare > 0.25) scores.set('animal', scores.get('animal')! + 1.2);
    const category = best(scores);
    const isBody =
      nounTypes.count(word, 'organization') > typed / 2 || (itShare > 0.6 && nounTypes.count(word, 'organization') > 0);
    return category === 'group' && isBody ? 'organisation' : category;
  }

  function nameCategory(word: string, personShare: number, itShare: number): Category {
    const scores = new Map<Category, number>();
    for (const [kind, count] of nameSenses.words.get(word) ?? [])
      scores.set(kind === 'group' ? 'organisation' : (kind as Category), count / 2);
    for (const [type, count] of nameTypes.words.get(word) ?? []) {
      const kind = ENTITY_TYPES[type]?.[0];
      if (kind) scores.set(kind, (scores.get(kind) ?? 0) + Math.sqrt(count));
    }
    if (personShare > 0 || itShare > 0)
      scores.set('person', (scores.get('person') ?? 0) + 5 * (personShare - itShare) - 1);
    for (const [kind, score] of scores) if (score <= 0) scores.delete(kind);
    return best(scores);
  }

  function isWorthKeeping(key: string): boolean {
    if (!/^(! )?\p{L}[\p{L}'.-]*( \p{L}[\p{L}'.-]*){0,2}$/u.test(key)) return false;
    if (key.startsWith('! ')) return isCommon(key.slice(2)) && pronouns.total(key) >= 30;
    if (key.includes(' '))
      return (
        nameTypes.total(key) > 1 ||
        (pronouns.total(key) >= 60 && (!bearers.words.has(key.split(' ')[0]!) || people(key) < pronouns.total(key) / 2))
      );
    return (
      isCommon(key) ||
      nameSenses.words.has(key) ||
      bearers.words.has(key) ||
      nameTypes.words.has(key) ||
      surnames.has(key) ||
      pronouns.total(key) >= 25 ||
      people(key) >= 12
    );
  }

  const facts = new Map<string, WordFacts>();
  for (const key of new Set(
    [senses, nameSenses, pronouns, bearers, uses, nameTypes]
      .flatMap((tally) => [...tally.words.keys()])
      .concat([...genders.keys()]),
  )) {
    if (!isWorthKeeping(key) && !genders.has(key)) continue;
    const total = pronouns.total(key);
    const [personShare, itShare] = [people(key) / (total || 1), pronouns.count(key, 'it') / (total || 1)];
    const common = isCommon(key) || genders.has(key);
    const named = bearers.total(key);
    const [asName, asWord] = [uses.count(key, 'name'), uses.count(key, 'word')];
    facts.set(key, {
      category: common ? nounCategory(key, personShare, itShare) : 'unknown',
      nameCategory: nameCategory(key, personShare, itShare),
      personSenses: senses.count(key, 'person') / (senses.total(key) || 1),
      personShare,
      itShare,
      theyShare: pronouns.count(key, 'they') / (total || 1),
      evidence: Math.min(3, Math.floor(Math.log10(total || 1))),
      firstName: Math.log10(named || 1),
      femaleShare: named ? bearers.count(key, 'she') / named : 0.5,
      gender: genders.get(key) ?? 'unknown',
      common,
      surname: people(`! ${key}`) > (named > 100_000 ? 3 : 1) * people(`${key} !`) + 10,
      verb: uses.count(key, 'verb') + uses.count(key, 'inflected') > asWord / 12,
      adjective: uses.count(key, 'adjective') > (asWord + asName) / 2,
      proper:
        asName + (named > 10_000 ? 1.5 : 0) + (!common && (named > 0 || nameTypes.words.has(key)) ? 1 : 0) >
        asWord + (common ? 1 : 0),
    });
  }
  return facts;
}
