import type { Conversation } from 'anaphor';
import {
  AnaphorError,
  type EntityId,
  entityId,
  type IntroduceEvent,
  isAnaphor,
  type LogEvent,
  type State,
  serialOf,
  type TurnEvent,
} from 'anaphor/core';

/** The new log's id for each entity of the old one. Ids go by order of appearance, so another model shifts them. */
export type IdMap = Map<EntityId, EntityId>;

/** Two analyses of one turn mean the same entity where they have a name or description in the same place. */
export function alignIds(before: TurnEvent, after: TurnEvent, ids: IdMap): void {
  const nominals = ({ sentences }: TurnEvent): [string, EntityId][] =>
    sentences
      .flatMap(({ mentions }) => mentions)
      .flatMap((each) => (each.entity === null || isAnaphor(each) ? [] : [[`${each.end} ${each.head}`, each.entity]]));
  const now = new Map(nominals(after));
  for (const [place, old] of nominals(before)) if (now.has(place)) ids.set(old, now.get(place)!);
}

function translate(id: EntityId, ids: IdMap): EntityId {
  const found = serialOf(id) === 0 ? id : ids.get(id);
  if (found !== undefined) return found;
  throw new AnaphorError('unknown-entity', `The new analysis has no counterpart of the entity "${id}".`);
}

/** The same introduction, with the new log's ids. */
export function reintroduce(event: IntroduceEvent, state: State, ids: IdMap): IntroduceEvent {
  let serial = state.entityCount;
  const entities = event.entities.map(({ id, profile }) => {
    if (serialOf(id) === 0) return { id, profile };
    const known = profile.aliases.length > 0 ? state.recall(profile.aliases[0]!) : state.known(ids.get(id) ?? '');
    ids.set(id, known?.id ?? entityId(++serial));
    const owner = ids.get(profile.owner ?? '') ?? null;
    const members = profile.members.flatMap((member) => ids.get(member) ?? []);
    return { id: ids.get(id)!, profile: { ...profile, owner, members } };
  });
  return { ...event, entities };
}

/** Does again what the application did by a correction or a merge. It throws if the new analysis leaves no way to. */
export function redo(event: LogEvent, conversation: Conversation, ids: IdMap): void {
  if (event.type === 'correct') {
    const { start, end, entity } = event.mention;
    conversation.correct({ turn: event.turn, start, end }, entity === null ? null : translate(entity, ids));
  } else if (event.type === 'merge') {
    const [from, into] = [translate(event.from, ids), translate(event.into.id, ids)];
    if (from !== into) conversation.merge(from, into);
  }
}
