import { nounsOf, nounUse, withS } from 'anaphor/english';
import type { Random } from '../random.js';
import { readTreebank } from '../treebank.js';
import { PEOPLE, REPLIES, SCRIPTS, TIMES } from './errand-scripts.js';
import type { Turn } from './examples.js';
import { ask, asTyped, oneOf } from './templates.js';
import {
  ANSWERS,
  ASPECT_QUESTIONS,
  BARE_QUESTIONS,
  FIELDS,
  NEW_QUESTIONS,
  OPENINGS,
  PASSING_NOUNS,
  PLACES,
  REACTIONS,
  SIDE_QUESTIONS,
  SMALL_TALK,
} from './topics.js';

const ASPECTS = (['aspect', 'aspect', 'detail', 'role', 'sort'] as const).flatMap(nounsOf);

function aspectQuestion(random: Random): string {
  const noun = random.pick(ASPECTS);
  const template = oneOf(ASPECT_QUESTIONS, random);
  return template.replace('%s', withS(noun)).replace('%', noun).replace('^', nounUse(noun).preposition);
}

function inquiry(random: Random): Turn[] {
  const turns: Turn[] = [];
  const passing = (text: string): string =>
    text.replaceAll('&', () => oneOf(PASSING_NOUNS, random)).replace('$', oneOf(PLACES, random));
  const isAnswered = random.chance(0.6);
  let field = random.pick(FIELDS);
  let topic = '';
  for (let left = 3 + random.below(6); left > 0; left--) {
    const draw = random.next();
    const lead = turns.length > 0 && random.chance(0.12) ? `${oneOf(REACTIONS, random)} ` : '';
    if (topic === '' || draw < 0.14) {
      if (random.chance(0.4)) field = random.pick(FIELDS);
      topic = oneOf(random.chance(0.2) ? PASSING_NOUNS : field.topics, random);
      turns.push(
        ask(
          lead + passing(oneOf(random.chance(0.6) ? OPENINGS : field.questions, random).replace('~', '&')),
          topic,
          false,
        ),
      );
    } else if (draw < 0.24) {
      topic = oneOf(PASSING_NOUNS, random);
      turns.push(ask(lead + passing(oneOf(NEW_QUESTIONS, random).replace('&', '@')), topic, false));
    } else if (draw < 0.29) turns.push(ask(oneOf(SMALL_TALK, random), topic, false));
    else {
      const template =
        draw < 0.5
          ? aspectQuestion(random)
          : passing(oneOf(draw < 0.58 ? SIDE_QUESTIONS : draw < 0.65 ? BARE_QUESTIONS : field.questions, random));
      turns.push(ask(lead + template.replace('~', oneOf(field.topics, random)), topic, random.chance(0.8)));
    }
    const answer = passing(oneOf(ANSWERS, random)).replaceAll('@', topic);
    if (isAnswered) turns.push({ speaker: 'assistant', text: answer });
  }
  return turns;
}

/** Dialogues in which someone asks about a topic, leaves it unsaid, and now and then moves on to another. */
export function inquiries(count: number, random: Random): Turn[][] {
  return Array.from({ length: count }, () => asTyped(inquiry(random), random));
}

function errand(random: Random): Turn[] {
  const { things, openings, followUps } = random.pick(SCRIPTS);
  const [thing, first, second] = [oneOf(things, random), oneOf(PEOPLE, random), oneOf(PEOPLE, random)];
  const cast = (text: string): string =>
    text.replace(/\bP\b/g, first).replace(/\bQ\b/g, second).replace(/\bT\b/g, oneOf(TIMES, random));
  const [request, reply] = cast(oneOf(openings, random)).replaceAll('@', thing).split('>');
  const turns: Turn[] = [
    { speaker: 'user', text: request! },
    { speaker: 'assistant', text: reply! },
  ];
  const isKnown = `${request}${reply}`.includes(thing);
  for (let left = 1 + random.below(4); left > 0; left--) {
    const template = cast(oneOf(random.chance(0.1) ? SMALL_TALK : followUps, random));
    const lead = random.chance(0.2) ? random.pick(['Okay. ', 'Thanks. ', 'No. ', 'Wait. ']) : '';
    if (template.includes('[') && !isKnown) continue;
    turns.push(ask(lead + template, thing, true), { speaker: 'assistant', text: cast(oneOf(REPLIES, random)) });
  }
  return turns;
}

/** Dialogues in which someone gives an assistant commands, most of which need nothing added. */
export function errands(count: number, random: Random): Turn[][] {
  return Array.from({ length: count }, () => asTyped(errand(random), random));
}

/** Dialogues that break off with a treebank's sentence, which has nothing to do with them. */
export function interruptions(folder: string, dialogues: readonly Turn[][], count: number, random: Random): Turn[][] {
  const [web, flights, spoken] = ['ewt', 'atis', 'eslspok'].map((name) =>
    readTreebank(folder, 'train', name).flatMap(({ comments }) =>
      comments.flatMap((comment) => /^\s*text = (.{13,90})$/.exec(comment)?.[1] ?? []),
    ),
  ) as [string[], string[], string[]];
  const questions = web.filter((text) => text.endsWith('?'));
  return Array.from({ length: count }, () => {
    const start = random.pick(dialogues).slice(0, 2 + 2 * random.below(2));
    const text = random.pick(random.pick([questions, questions, web, web, flights, spoken]));
    return [...start.map(({ speaker, text }) => ({ speaker, text })), { speaker: 'user', text, rewrite: text }];
  });
}
