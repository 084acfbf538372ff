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
  type Field,
  KIND_OPENINGS,
  KIND_QUESTIONS,
  KINDS,
  LOCAL_QUESTIONS,
  LOCAL_THINGS,
  NEW_QUESTIONS,
  OPENINGS,
  PASSING_NOUNS,
  PLACES,
  REACTIONS,
  SIDE_QUESTIONS,
  SMALL_TALK,
} from './topics.js';

const TRAVEL = FIELDS.find(({ nouns }) => nouns.startsWith('city'));
const ASPECTS = (['aspect', 'aspect', 'detail', 'role', 'sort'] as const).flatMap(nounsOf);

function aspectQuestion(random: Random): string {
  const noun = random.pick(ASPECTS);
  const template = oneOf(ASPECT_QUESTIONS, random);
  const setting =
    template.endsWith(']?') && random.chance(0.25)
      ? random.pick([' in $?', ' for beginners?', ' today?', ' for &?'])
      : '?';
  return template
    .replace(/\?$/, setting)
    .replace('%s', withS(noun))
    .replace('%', noun)
    .replace('^', nounUse(noun).preposition);
}

/** Fills in a template's passing nouns and places. */
function furnish(template: string, random: Random): string {
  return template.replaceAll('&', () => oneOf(PASSING_NOUNS, random)).replace('$', oneOf(PLACES, random));
}

function followUp(field: Field, random: Random): string {
  const draw = random.next();
  if (field === TRAVEL && draw > 0.7) return oneOf(LOCAL_QUESTIONS, random).replace('&', oneOf(LOCAL_THINGS, random));
  if (draw < 0.3) return aspectQuestion(random);
  const template = oneOf(draw < 0.42 ? SIDE_QUESTIONS : draw < 0.56 ? BARE_QUESTIONS : field.questions, random);
  return template.replace(/\bK\b/, oneOf(field.nouns, random)).replace('~', oneOf(field.topics, random));
}

/** The user's turns of an inquiry, each with its topic. */
function wander(random: Random): [Turn, string][] {
  const asked: [Turn, string][] = [];
  let field = random.pick(FIELDS);
  let topic = '';
  for (let left = 3 + random.below(7); left > 0; left--) {
    const draw = topic === '' ? 0 : random.next();
    const lead = topic !== '' && random.chance(0.12) ? `${oneOf(REACTIONS, random)} ` : '';
    let template = draw < 0.28 ? oneOf(SMALL_TALK, random) : followUp(field, random);
    if (draw < 0.14) {
      if (random.chance(0.4)) field = random.pick(FIELDS);
      topic = oneOf(random.chance(0.2) ? PASSING_NOUNS : field.topics, random);
      template = oneOf(random.chance(0.6) ? OPENINGS : field.questions, random).replace('~', '&');
    } else if (draw < 0.24) {
      topic = oneOf(PASSING_NOUNS, random);
      template = oneOf(NEW_QUESTIONS, random).replace('&', '@');
    }
    asked.push([ask(lead + furnish(template, random), topic, draw >= 0.28 && random.chance(0.85)), topic]);
  }
  return asked;
}

/** The user's turns of an inquiry into a kind of thing. */
function compare(random: Random): [Turn, string][] {
  const kind = oneOf(KINDS, random);
  return Array.from({ length: 2 + random.below(4) }, (_, i) => {
    const template = oneOf(i === 0 ? KIND_OPENINGS : KIND_QUESTIONS, random).replace('#', kind.split(' ').at(-1)!);
    return [ask(furnish(template, random), kind, i > 0), `the ${kind}`];
  });
}

function inquiry(random: Random): Turn[] {
  const isAnswered = random.chance(0.6);
  return (random.chance(0.15) ? compare(random) : wander(random)).flatMap(([turn, topic]) => {
    const text = furnish(oneOf(ANSWERS, random), random).replaceAll('@', topic);
    return isAnswered ? [turn, { speaker: 'assistant', text }] : [turn];
  });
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
