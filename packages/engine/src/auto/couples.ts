import type { Entity, EntityId, Profile, ResolvedMention } from 'anaphor/core';
import type { AnaphorView } from './anaphor-view.js';
import type { Candidate } from './candidates.js';
import { band, type Evidence } from './evidence.js';

interface Member {
  readonly id: EntityId;
  readonly profile: Profile;
  readonly mention: ResolvedMention;
  readonly sentencesBack: number;
  readonly entity: Entity | undefined;
}

/** Two entities that "they" may mean together although no phrase has joined them. */
export interface Couple {
  readonly kind: 'people' | 'topics';
  /** In the order in which they were last mentioned. */
  readonly members: readonly [Member, Member];
}

/** The most couples that one anaphor gets. */
export const MOST_COUPLES = 2;
const FURTHEST_TURN = 4;

function singles({ scope, index }: AnaphorView): Member[] {
  const { state, mentions } = scope;
  const found: Member[] = [];
  const add = (member: Member): void => {
    const { number, speaker } = member.profile;
    if (number !== 'plural' && speaker === null && !found.some(({ id }) => id === member.id)) found.push(member);
  };
  for (let i = index - 1; i >= 0; i--) {
    const mention = mentions[i]!;
    const id = mention.entity;
    if (id !== null) add({ id, profile: scope.profile(id)!, mention, sentencesBack: 0, entity: state.entity(id) });
  }
  for (let i = 0; i < state.entities.length; i++) {
    const entity = state.entities[i]!;
    const { id, profile, lastMention: mention, lastSentence, lastTurn } = entity;
    if (state.turnCount - lastTurn > FURTHEST_TURN) break;
    if (profile.animacy === 'animate' || entity.openings > 0)
      add({ id, profile, mention, sentencesBack: state.sentenceCount - lastSentence, entity });
  }
  return found;
}

/** The two nearest people, and the two things that this speaker last brought up. */
export function gatherCouples(
  view: AnaphorView,
  candidates: readonly Candidate[],
  mayBind: (id: EntityId) => boolean,
): Couple[] {
  if (view.kind !== 'they') return [];
  const all = singles(view).filter(({ id }) => mayBind(id));
  const { state } = view.scope;
  const raised = view.ownTurns.flatMap(({ sentences }) => sentences[0]?.mentions ?? []);
  const pools = {
    people: all.filter(({ profile }) => profile.animacy === 'animate'),
    topics:
      view.otherTurn || state.recentTurns[0]?.sentences[0]?.mood === 'question'
        ? all.filter(({ id, profile }) => profile.animacy !== 'animate' && raised.some(({ entity }) => entity === id))
        : [],
  };
  const couples: Couple[] = [];
  for (const kind of ['people', 'topics'] as const) {
    const [later, earlier] = pools[kind];
    if (!later || !earlier) continue;
    const joined = candidates.some(
      ({ profile: { members } }) => members.includes(later.id) && members.includes(earlier.id),
    );
    if (!joined) couples.push({ kind, members: [earlier, later] });
  }
  return couples;
}

export function noteCouple(evidence: Evidence, view: AnaphorView, { kind, members: [earlier, later] }: Couple): void {
  evidence.note('two together', kind);
  evidence.note('sentences back to the nearer', band(later.sentencesBack));
  evidence.note('sentences between them', band(earlier.sentencesBack - later.sentencesBack));
  evidence.note('role of the first', earlier.mention.role);
  evidence.note('role of the second', later.mention.role);
  evidence.note('how many have names', Number(earlier.profile.proper) + Number(later.profile.proper));
  evidence.note(
    'how many have had pronouns',
    Number(Boolean(earlier.entity?.anaphors)) + Number(Boolean(later.entity?.anaphors)),
  );
  evidence.flag('both of one kind', earlier.profile.category === later.profile.category);
  evidence.flag('the second came after "with"', later.mention.preposition === 'with');
  evidence.pair('place for two', view.slot, '');
  for (const { lower } of view.tokens.slice(Math.max(0, view.path[0]! - 3), view.path[0]! + 6))
    evidence.pair('word near two', lower, '');
}
