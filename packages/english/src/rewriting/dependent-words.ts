import { wordSet } from '../lexicon/word-set.js';
import { withS } from './wording.js';

/** How a noun leans on its context. */
export type NounClass = 'aspect' | 'detail' | 'role' | 'work' | 'occasion' | 'sort' | 'vague' | 'free';

/** A noun's class, and the preposition by which it takes what it belongs to, or "" if that varies. */
export interface NounUse {
  readonly nounClass: NounClass;
  readonly preposition: string;
}

const NOUNS: readonly [NounClass, string, string][] = [
  [
    'aspect',
    'of',
    `advantage disadvantage benefit drawback downside upside pro con positive negative strength weakness risk danger
    hazard harm cause effect consequence result outcome impact implication influence significance importance purpose
    aim goal objective function role use usage application symptom sign complication prognosis diagnosis origin history
    future evolution development background source root basis foundation meaning definition concept principle theme plot
    ending beginning end start feature characteristic property quality trait attribute component element part layer
    stage phase step level structure architecture composition ingredient content mechanism process limitation limit
    criticism critique finding conclusion legacy aftermath downfall decline rise growth spread prevalence incidence
    example instance highlight basic essential detail overview summary scope extent nature value merit flaw shortcoming
    tradeoff pitfall challenge success failure fate status state progress timeline invention discovery creation
    founding formation construction design production reception popularity reputation message moral premise setting
    style habitat diet lifespan behavior behaviour anatomy climate culture economy geography demographic rule
    term condition provision effectiveness efficacy safety accuracy reliability performance efficiency likelihood odds
    chance severity frequency cost verdict focus mission philosophy doctrine belief teaching tenet ethic economics
    specification spec capability absorption transmission prevention management maintenance`,
  ],
  [
    'aspect',
    'for',
    `treatment cure remedy therapy test vaccine medication reason motive motivation explanation evidence argument
    requirement prerequisite criterion qualification procedure instruction guideline recommendation tip advice recipe
    substitute replacement option method technique strategy tool precaution penalty punishment demand market outlook
    forecast inspiration support funding documentation tutorial manual warranty guarantee discount deadline`,
  ],
  [
    'aspect',
    'to',
    'alternative solution reaction response approach threat exception objection access sequel successor',
  ],
  ['aspect', 'with', 'problem issue trouble difficulty interaction relationship connection'],
  [
    'aspect',
    'about',
    'fact myth misconception concern complaint controversy debate rumor rumour theory information info article',
  ],
  ['work', 'from', 'message email text letter voicemail reply'],
  ['aspect', 'between', 'difference similarity distinction'],
  ['aspect', 'on', 'research study restriction regulation statistic'],
  [
    'detail',
    'of',
    `address postcode zipcode code number phone telephone website location price fee rate range size weight height length
    width depth area volume capacity speed color colour shape age name title population capital currency language
    dose dosage rating review score ranking salary budget revenue duration date dimension mileage genre lyric
    hour menu schedule calorie temperature distance altitude elevation nickname symbol flag`,
  ],
  [
    'role',
    'of',
    `author writer director producer creator inventor founder owner maker manufacturer designer developer publisher
    leader head president ceo chairman mayor governor king queen ruler manager coach captain member singer drummer
    guitarist bassist vocalist composer artist star cast character protagonist villain hero actor host winner loser
    victim survivor supporter opponent critic fan follower competitor rival enemy ally predator prey ancestor
    descendant predecessor relative parent father mother wife husband spouse sibling child resident inhabitant
    participant sponsor lineup`,
  ],
  [
    'work',
    '',
    `album song single track record recording hit release book novel story poem play film movie show series episode
    season video game work painting paper report band group team club company party tour concert award prize
    label project program programme product model version edition playlist`,
  ],
  [
    'occasion',
    '',
    `career life death war battle trial case lawsuit election campaign match fight race event incident accident
    scandal attack investigation experiment debut injury achievement accomplishment contribution change attraction
    sight landmark museum activity festival neighborhood neighbourhood hotel restaurant beach park weather nightlife`,
  ],
  ['sort', 'of', 'type kind sort variety form category class breed species brand variant variation flavor flavour'],
  [
    'vague',
    '',
    `thing anything something everything nothing anyone someone anybody somebody everyone one other way time year day
    month week period point moment place person lot bit aspect idea question stuff`,
  ],
];

const IRREGULAR_PLURALS = Object.entries({
  people: 'person',
  children: 'child',
  criteria: 'criterion',
  wives: 'wife',
  heroes: 'hero',
});

const USES = new Map<string, NounUse>(
  NOUNS.flatMap(([nounClass, preposition, nouns]) => {
    const use = { nounClass, preposition };
    return [...wordSet(nouns)].map((noun): [string, NounUse] => [noun, use]);
  }),
);
for (const [noun, use] of [...USES]) USES.set(withS(noun), use);
for (const [plural, noun] of IRREGULAR_PLURALS) USES.set(plural, USES.get(noun)!);
const FREE: NounUse = { nounClass: 'free', preposition: '' };

/** How a lower-case noun leans on its context: "symptoms" are always of something, and a "parsnip" is not. */
export function nounUse(noun: string): NounUse {
  return USES.get(noun) ?? FREE;
}

/** The nouns of a class. */
export function nounsOf(nounClass: NounClass): string[] {
  return NOUNS.flatMap(([own, , nouns]) => (own === nounClass ? [...wordSet(nouns)] : []));
}

const PREDICATES = new Map(
  Object.entries({
    to: `happen happens happened compare compares compared relate relates related similar respond responded react reacted
      contribute contributed belong belongs connected linked lead led`,
    from: 'differ differs differed different benefit benefits recover recovered',
    about: 'interesting notable special unique important significant',
    in: 'involved participate participated star starred',
    for: 'responsible eligible qualify',
  }).flatMap(([preposition, words]) => [...wordSet(words)].map((word): [string, string] => [word, preposition])),
);

/** The preposition by which a verb or adjective takes an argument that is often left unsaid, or "". */
export function predicatePreposition(word: string): string {
  return PREDICATES.get(word) ?? '';
}
