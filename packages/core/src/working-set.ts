import { type Archive, fileAway } from './archive.js';
import { type Entity, type EntityId, type Profile, serialOf } from './entity.js';
import { AnaphorError } from './errors.js';
import type { ResolvedMention } from './events.js';
import type { SpokenSentence } from './field.js';
import type { State } from './state.js';
import { isAnaphor } from './utterance.js';

// These limits and `importance` are part of the log format: an event omits a profile that the working set holds.
/** The most entities that a state's working set holds. */
export const WORKING_SET_LIMIT = 80;
const KEPT_FOR_RECENCY = 40;
const KEPT_FOR_IMPORTANCE = 24;
const TRAIL_BITS = 16;

export interface WorkingSet {
  readonly entities: readonly Entity[];
  readonly archive: Archive;
  readonly entityCount: number;
}

function extendTrail(trail: number, gap: number): number {
  return gap >= TRAIL_BITS ? 1 : ((trail << gap) | 1) & ((1 << TRAIL_BITS) - 1);
}

function mentioned(
  before: Entity | undefined,
  mention: ResolvedMention,
  profile: Profile,
  state: State,
  turn: number,
): Entity {
  const anaphor = isAnaphor(mention);
  const sentence = state.sentenceCount;
  const opens = state.recentSentences[0]?.turn !== turn && before?.lastSentence !== sentence;
  return Object.freeze({
    id: mention.entity!,
    profile,
    mentions: (before?.mentions ?? 0) + 1,
    anaphors: (before?.anaphors ?? 0) + Number(anaphor),
    subjects: (before?.subjects ?? 0) + Number(mention.role === 'subject'),
    openings: (before?.openings ?? 0) + Number(opens),
    firstTurn: before?.firstTurn ?? turn,
    firstSentence: before?.firstSentence ?? sentence,
    lastTurn: turn,
    lastSentence: sentence,
    turnTrail: before ? extendTrail(before.turnTrail, turn - before.lastTurn) : 1,
    sentenceTrail: before ? extendTrail(before.sentenceTrail, sentence - before.lastSentence) : 1,
    lastMention: mention,
    lastNominal: anaphor ? (before?.lastNominal ?? null) : mention,
    lastNominalTurn: anaphor ? (before?.lastNominalTurn ?? -1) : turn,
    lastAnaphor: anaphor ? mention : (before?.lastAnaphor ?? null),
    lastAnaphorTurn: anaphor ? turn : (before?.lastAnaphorTurn ?? -1),
    rejected: null,
  });
}

/** People and topics outlast the many things that a long answer mentions in passing. */
function importance(entity: Entity, state: State): number {
  const { animacy, proper } = entity.profile;
  const standing = Math.min(entity.mentions, 6) + 4 * Math.min(entity.openings, 3);
  const kind = (animacy === 'animate' ? 6 : 0) + (proper ? 3 : 0);
  const age = state.turnCount - entity.lastTurn + (state.sentenceCount - entity.lastSentence) / 32;
  return standing + kind - age;
}

function evict(entities: readonly Entity[], state: State): { kept: Entity[]; archive: Archive } {
  const older = entities.slice(KEPT_FOR_RECENCY).map((entity) => ({ entity, importance: importance(entity, state) }));
  const spared = new Set(older.toSorted((a, b) => b.importance - a.importance).slice(0, KEPT_FOR_IMPORTANCE));
  const kept = entities.slice(0, KEPT_FOR_RECENCY);
  const leaving: Entity[] = [];
  for (const each of older) (spared.has(each) ? kept : leaving).push(each.entity);
  return { kept, archive: fileAway(state.archive, leaving.reverse()) };
}

/** Moves a sentence's entities to the front of the working set, and retires the least needed if it is full. */
export function admit(state: State, { mentions, turn }: SpokenSentence): WorkingSet {
  const touched = new Map<EntityId, Entity>();
  let { entityCount } = state;
  for (let i = 0; i < mentions.length; i++) {
    const mention = mentions[i]!;
    const id = mention.entity;
    if (id === null) continue;
    const before = touched.get(id) ?? state.entity(id);
    const profile = mention.profile ?? before?.profile;
    if (!profile)
      throw new AnaphorError('invalid-event', `Turn ${turn} mentions "${id}", which nothing has described.`);
    if (!before) entityCount = Math.max(entityCount, serialOf(id));
    touched.delete(id);
    touched.set(id, mentioned(before, mention, profile, state, turn));
  }
  if (touched.size === 0) return state;

  const entities = [...touched.values()].reverse();
  for (let i = 0; i < state.entities.length; i++) {
    const entity = state.entities[i]!;
    if (!touched.has(entity.id)) entities.push(entity);
  }
  if (entities.length <= WORKING_SET_LIMIT)
    return { entities: Object.freeze(entities), archive: state.archive, entityCount };
  const { kept, archive } = evict(entities, state);
  return { entities: Object.freeze(kept), archive, entityCount };
}
