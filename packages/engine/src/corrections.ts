import {
  AnaphorError,
  type CorrectEvent,
  type KnownEntity,
  type MergeEvent,
  type State,
  type Timeline,
} from 'anaphor/core';

function find(state: State, idOrName: string): KnownEntity {
  const found = typeof idOrName === 'string' && (state.known(idOrName) ?? state.recall(idOrName));
  if (found) return found;
  throw new AnaphorError('unknown-entity', `No entity has the id or name "${idOrName}". Introduce it first.`);
}

/** The event that gives a mention another referent. */
export function correction(
  timeline: Timeline,
  place: { readonly turn?: number; readonly start: number; readonly end?: number },
  idOrName: string | null,
): CorrectEvent {
  const { state } = timeline;
  const { turn = state.turnCount - 1, start, end } = place;
  const mention = timeline
    .turn(turn)
    .sentences.flatMap(({ mentions }) => mentions)
    .findLast((each) => each.start === start && each.end === (end ?? each.end));
  if (!mention)
    throw new AnaphorError('unknown-mention', `Turn ${turn} has no mention that starts at offset ${start}.`);

  const right = idOrName === null ? undefined : find(state, idOrName);
  const wrong = mention.entity === null || mention.entity === right?.id ? undefined : state.known(mention.entity);
  // If the mistaken link taught us something, such as a gender, that goes too.
  const unlearned = wrong && mention.profile ? timeline.before(turn).state.known(wrong.id) : undefined;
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
