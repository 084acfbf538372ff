import type { Random } from '../random.js';
import type { Turn } from './examples.js';
import { ask, asTyped, oneOf } from './templates.js';

const FIRST_NAMES = 'Marta|Owen|Leila|Bruno|Helen|Victor|Naomi|Felix|Carla|Simon';
const SURNAMES = 'Quill|Baptiste|Lindqvist|Moreau|Adeyemi|Kowalski|Hart|Ferreira|Nakamura|Doyle';
const TITLES = `Salt Roads|Winter Engine|The Long Field|Glass Harbour|Northern Wires|Small Hours|The Paper King|Red Orchard|Afterglow|Low Tide|A Borrowed Coat|Meridian`;
const WORKS = 'album|song|single|book|novel|film|movie|show|play|record|series|game';

/** `N` is the maker, `H` their pronoun, `W` a kind of work and `@` its title. Each is a question, `>`, and its answer. */
const LEADS = `What was N's first W?>@.|Did H make any Ws?>H released @ in 1998.|What is N best known for?>The W @, which came out in the spring.|What did H do next?>In 2004, N began work on @ with a small team in Dublin.|When was @ released?>In March 1987.|What is @?>N's second W.|Did H have any hits?>"@" reached number two in Canada.|What came after that?>H followed with a W called @.`;
const FOLLOW_UPS = `Was [@|this W] successful?|How did [@|the W] do?|Did [@|that W] win anything?|Who produced [@|the W]?|When did [@|this W] come out?|What other Ws did H make[ besides @]?|Did H release any other Ws[ besides @]?|What else did H work on[ besides @]?|Were there other Ws[ besides @]?|What was another W[ besides @]?|How were the reviews[ of @]?|What did critics say[ about @]?|Who else worked on [@|the W]?|How many copies[ of @] were sold?|Did H marry?|Where did H live?`;

function career(random: Random): Turn[] {
  const maker = `${oneOf(FIRST_NAMES, random)} ${oneOf(SURNAMES, random)}`;
  const pronoun = FIRST_NAMES.split('|').indexOf(maker.split(' ')[0]!) % 2 ? 'he' : 'she';
  const work = oneOf(WORKS, random);
  const cast = (text: string): string =>
    text
      .replace(/\bW(?=s?\b)/g, work)
      .replace(/\bH\b/g, pronoun)
      .replace(/\bN\b/g, maker);
  const turns: Turn[] = [{ speaker: random.pick(['user', 'assistant']), text: `Let's talk about ${maker}.` }];
  for (let works = 1 + random.below(3); works > 0; works--) {
    const title = oneOf(TITLES, random);
    const [question, answer] = cast(oneOf(LEADS, random)).replaceAll('@', title).split('>');
    turns.push({ speaker: 'user', text: question! }, { speaker: 'assistant', text: answer! });
    for (let left = 1 + random.below(2); left > 0; left--) {
      const reply = cast(oneOf("I don't know.|It did well in France.|Yes, in 2001.|Reviewers praised the W.", random));
      turns.push(ask(cast(oneOf(FOLLOW_UPS, random)), title, true), { speaker: 'assistant', text: reply });
    }
  }
  return turns;
}

/** Dialogues about someone's works, in which a follow-up leans on a title that an answer gave. */
export function careers(count: number, random: Random): Turn[][] {
  return Array.from({ length: count }, () => asTyped(career(random), random));
}
