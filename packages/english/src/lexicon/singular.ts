import { lookUpWord } from './look-up.js';
import { wordSet } from './word-set.js';

const IRREGULAR = new Map(
  `people:person children:child grandchildren:grandchild feet:foot teeth:tooth geese:goose mice:mouse lice:louse
  oxen:ox criteria:criterion phenomena:phenomenon bacteria:bacterium fungi:fungus cacti:cactus nuclei:nucleus
  alumni:alumnus stimuli:stimulus larvae:larva indices:index matrices:matrix vertices:vertex appendices:appendix
  analyses:analysis crises:crisis theses:thesis hypotheses:hypothesis diagnoses:diagnosis leaves:leaf lives:life
  buses:bus quizzes:quiz`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
);
const UNCHANGED = wordSet('news series species means lens gas omen amen specimen abdomen regimen ramen semen yemen');

function isNoun(word: string): boolean {
  return lookUpWord(word).category !== 'unknown';
}

/** The singular of a lower-case noun. A noun that is singular already is returned as it is. */
export function singular(noun: string): string {
  const irregular = IRREGULAR.get(noun);
  if (irregular) return irregular;
  if (!noun.endsWith('s')) return noun.endsWith('men') && !UNCHANGED.has(noun) ? `${noun.slice(0, -2)}an` : noun;
  if (noun.length < 3 || noun.endsWith('ss') || UNCHANGED.has(noun)) return noun;
  const stem = noun.slice(0, -1);
  if (/[ui]s$/.test(noun)) return isNoun(stem) && (!isNoun(noun) || lookUpWord(noun).theyShare > 0.5) ? stem : noun;
  if (!noun.endsWith('es')) return stem;
  const short = noun.slice(0, -2);
  if (noun.endsWith('ies')) {
    const withY = `${noun.slice(0, -3)}y`;
    return isNoun(stem) && lookUpWord(stem).evidence >= lookUpWord(withY).evidence ? stem : withY;
  }
  if (noun.endsWith('sses')) return short;
  if (isNoun(stem)) return stem;
  if (noun.endsWith('ves')) return `${noun.slice(0, -3)}${noun.endsWith('ives') ? 'fe' : 'f'}`;
  return /(?:[sxzo]|[cs]h)$/.test(short) ? short : stem;
}
