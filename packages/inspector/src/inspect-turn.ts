import { centering } from 'anaphor/centering';
import { type EntityId, isAnaphor, type Referent, type State, type TurnEvent } from 'anaphor/core';
import { liveRsa } from 'anaphor/fields';
import { salience, salienceTable } from 'anaphor/salience';
import type { Cast } from './cast.js';
import type { Guess, InspectedMention, InspectedSentence, Opinion } from './inspection.js';
import { opinionsOn, type Panel, rounded, spanKey } from './opinions.js';

const MOST_SALIENT = 12;
const MOST_PRIORS = 6;

/** The discourse models in a state that has just taken in a sentence. */
export function inspectSentence(state: State, cast: Cast): InspectedSentence {
  const { start, end, mentions } = state.recentSentences[0]!;
  for (const { entity } of mentions) if (entity !== null) cast.enrol(entity, state);
  const number = (id: EntityId): number => cast.indexOf(id) ?? cast.enrol(id, state);
  const highest = (ids: readonly EntityId[], values: readonly number[], count: number): [number, number][] =>
    ids
      .map((id, i): [number, number] => [number(id), rounded(values[i]!)])
      .sort(([, a], [, b]) => b - a)
      .slice(0, count);
  const { cf, cb, transition } = state.field(centering);
  const { ids, weights } = salienceTable(state.field(salience));
  const { referents, probabilities, subject } = state.field(liveRsa.field);
  return {
    start,
    end,
    cf: cf.map(number),
    cb: cb === null ? null : number(cb),
    transition,
    salience: highest(ids, weights, MOST_SALIENT),
    prior: highest(referents, probabilities, MOST_PRIORS),
    subjectStrategy: rounded(subject),
  };
}

/** A turn's mentions as they were logged, with today's resolvers' opinions on its pronouns. */
export function inspectMentions(panel: Panel, before: State, event: TurnEvent, cast: Cast): InspectedMention[] {
  const mentions = event.sentences.flatMap((sentence) => sentence.mentions);
  const opinions = mentions.some(isAnaphor) ? opinionsOn(panel, before, event, cast) : new Map<string, Opinion[]>();
  const open = new Set(event.ambiguous.map(spanKey));
  const replaced = new Set(event.edits.map(spanKey));
  const guess = ({ entity, name, probability }: Referent): Guess => ({
    entity: cast.indexOf(entity),
    name,
    probability,
  });
  return mentions.map((mention) => {
    const key = spanKey(mention);
    const plain = { start: mention.start, end: mention.end, ...guess(mention) };
    if (!isAnaphor(mention) && mention.form !== 'ordinal' && !open.has(key) && !replaced.has(key)) return plain;
    const alternatives = mention.alternatives.map(guess);
    return { ...plain, why: { ambiguous: open.has(key), alternatives, opinions: opinions.get(key) ?? [] } };
  });
}
