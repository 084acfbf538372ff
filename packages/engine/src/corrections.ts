import {
  AnaphorError,
  applyEdits,
  type CorrectEvent,
  type DiscourseEvent,
  evolve,
  type KnownEntity,
  type MergeEvent,
  type Span,
  type State,
  type Timeline,
  type TurnEvent,
} from 'anaphor/core';
import type { DecideOptions } from './decide.js';
import type { Engine } from './engine.js';
import { introduction } from './introductions.js';

function find(state: State, idOrName: string): KnownEntity {
  const found = typeof idOrName === 'string' && (state.known(idOrName) ?? state.recall(idOrName));
  if (found) return found;
  throw new AnaphorError('unknown-entity', `No entity has the id or name "${idOrName}". Introduce it first.`);
}

/** Where some words stand. Without `end`, it is the shortest mention that starts there. */
export interface Place {
  readonly turn?: number | undefined;
  readonly start: number;
  readonly end?: number | undefined;
}

function isAt({ start, end }: Span, place: Place): boolean {
  return start === place.start && end === (place.end ?? end);
}

function relink(
  { turn, sentences }: TurnEvent,
  place: Place,
  right: KnownEntity | null,
  before: State,
  state: State,
): CorrectEvent {
  const mention = sentences.flatMap(({ mentions }) => mentions).findLast((each) => isAt(each, place));
  if (!mention)
    throw new AnaphorError('unknown-mention', `Turn ${turn} has no mention that starts at offset ${place.start}.`);
  const wrong = mention.entity === null || mention.entity === right?.id ? undefined : state.known(mention.entity);
  // If the mistaken link taught us something, such as a gender, that goes too.
  const unlearned = wrong && mention.profile ? before.known(wrong.id) : undefined;
  return {
    type: 'correct',
    turn,
    mention: {
      ...mention,
      entity: right?.id ?? null,
      name: right?.profile.label ?? null,
      probability: 1,
      alternatives: [],
      profile: right?.profile ?? null,
    },
    mistaken: wrong ? { id: wrong.id, profile: (unlearned ?? wrong).profile } : null,
  };
}

/** The event that gives some words another referent, and the rewrite that their turn then has. */
export function correction(
  engine: Engine,
  timeline: Timeline,
  place: Place,
  idOrName: string | null,
): { event: DiscourseEvent; rewrite: string } {
  const { state } = timeline;
  const original = timeline.turn(place.turn ?? state.turnCount - 1);
  const { turn, speaker, text, ambiguous } = original;
  const before = timeline.before(turn).state;
  const right = idOrName === null ? null : find(state, idOrName);
  const rewriteFrom = (start: State, options?: DecideOptions): string =>
    applyEdits(text, engine.decide(start, { speaker, text }, options).event.edits);

  // In "What is the address?" the open question is whose, so the entity comes into focus and no mention changes.
  if (right && ambiguous.some((each) => each.candidates && isAt(each, place))) {
    const event = introduction(state, [right.id], true, false);
    return { event, rewrite: rewriteFrom(evolve(before, event)) };
  }
  const event = relink(original, place, right, before, state);
  const { start, end } = event.mention;
  return { event, rewrite: rewriteFrom(before, { pinned: { start, end, entity: right } }) };
}

/** The event that makes two entities one. */
export function merger(state: State, from: string, into: string): MergeEvent {
  const [{ id: lostId, profile: lost }, { id, profile: kept }] = [find(state, from), find(state, into)];
  if (lostId === id) throw new AnaphorError('invalid-input', `"${from}" and "${into}" are one entity already.`);
  const { number, gender, animacy, guessed } = kept.guessed && !lost.guessed ? lost : kept;
  const aliases = [...new Set([...kept.aliases, ...lost.aliases])];
  const nouns = [...new Set([...kept.nouns, ...lost.nouns])];
  const speaker = kept.speaker ?? lost.speaker;
  return {
    type: 'merge',
    from: lostId,
    into: { id, profile: { ...kept, number, gender, animacy, guessed, aliases, nouns, speaker } },
  };
}
