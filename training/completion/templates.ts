import type { Random } from '../random.js';
import type { Turn } from './examples.js';

const OMISSION = /\[([^\]|]*)(?:\|([^\]]*))?\]/g;

/** One of the alternatives that bars separate. */
export function oneOf(alternatives: string, random: Random): string {
  return random.pick(alternatives.split(/\|(?![^[]*\])/));
}

function sentenceCase(text: string): string {
  return text.replace(/(?<=^|[.!?] )[a-z]/g, (letter) => letter.toUpperCase());
}

/** A dialogue with capitals, or now and then as a hasty user types. */
export function asTyped(dialogue: Turn[], random: Random): Turn[] {
  const isCareless = random.chance(0.15);
  return dialogue.map((turn) => {
    const careless = isCareless && turn.speaker === 'user';
    return { ...turn, text: careless ? turn.text.toLowerCase().replace(/[.?]$/, '') : sentenceCase(turn.text) };
  });
}

/** A user's turn from a template, with its omissions made or not. */
export function ask(template: string, topic: string, omits: boolean): Turn {
  const fill = (text: string): string =>
    text.replaceAll('@', topic).replaceAll('#', topic.replace(/^(?:an?|the) /, ''));
  const rewrite = fill(template.replace(OMISSION, '$1'));
  const short = template.includes('[') ? template.replace(OMISSION, '$2') : template.replace('@', 'it');
  return { speaker: 'user', text: omits ? fill(short) : rewrite, rewrite };
}
