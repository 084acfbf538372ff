import {
  type AnalysedMention,
  type CandidateReport,
  disagreement,
  type Entity,
  type EntityId,
  type Exclusion,
  firmDisagreement,
  type Profile,
  type RecentTurn,
  type ResolvedMention,
  wasRejected,
} from 'anaphor/core';
import type { AnaphorView } from './anaphor-view.js';

/** An entity that an anaphor might mean. */
export interface Candidate {
  readonly id: EntityId;
  readonly profile: Profile;
  /** Its record before this sentence, unless it is new. */
  readonly entity: Entity | undefined;
  /** Its nearest earlier mention or, failing that, its first later one in this sentence. */
  readonly mention: ResolvedMention;
  /** That mention's index if it is in this sentence, or else -1. */
  readonly local: number;
  readonly sentencesBack: number;
  readonly turnsBack: number;
  /** How it fails the classical filters, in a way that real speech or a wrong parse may explain. */
  readonly clash: Exclusion | undefined;
}

/** Each kind has its own quota, so that the many things in a long answer cannot crowd out the topic. */
const QUOTAS = { recent: 10, asked: 3, topical: 4, clashing: 2, topicalClashing: 1, following: 2 };
type Quota = keyof typeof QUOTAS;

/** The most candidates that one anaphor gets. */
export const MOST_CANDIDATES: number = Object.values(QUOTAS).reduce((sum, quota) => sum + quota);

/** In a longer sentence the parse is too often wrong for binding to be more than a strong cue. */
const LONGEST_SURE_SENTENCE = 20;
const COLLECTIVE: ReadonlySet<string> = new Set(['organisation', 'group']);
/** "Do they take cards?" can mean a shop. */
const STAFFED: ReadonlySet<string> = new Set(['place', 'artifact', 'unknown']);

function isTopical({ openings, anaphors, mentions }: Entity): boolean {
  return openings > 0 || anaphors > 0 || mentions > 2;
}

/** Whether speakers ever get past this clash: a name can be anything, and "they" can be a firm or one person. */
function isForgivable(
  anaphor: AnalysedMention,
  { proper, animacy, category, guessed }: Profile,
  clash: Exclusion,
  near: boolean,
): boolean {
  if (proper) return true;
  if (clash !== 'number') return guessed && (near || category === 'animal');
  if (anaphor.number !== 'plural') return false;
  return animacy === 'animate' || COLLECTIVE.has(category) || (near && STAFFED.has(category));
}

function isIn({ lastTurn, turnTrail }: Entity, turn: RecentTurn | undefined): boolean {
  return turn !== undefined && lastTurn >= turn.turn && ((turnTrail >> (lastTurn - turn.turn)) & 1) === 1;
}

/** The candidates for an anaphor, the nearest first. `excluded`, if given, receives those that the filters rule out. */
export function gatherCandidates(
  view: AnaphorView,
  mayBind: (id: EntityId) => boolean,
  excluded?: CandidateReport[],
): Candidate[] {
  const { scope, index, mention: anaphor, conversational, ownTurns } = view;
  const { state, mentions } = scope;
  const treeIsSure = view.tokens.length <= LONGEST_SURE_SENTENCE;
  const candidates: Candidate[] = [];
  const seen: EntityId[] = [];
  const left = { ...QUOTAS };

  const quotaFor = (entity: Entity | undefined, clashes: boolean, asked: boolean): Quota => {
    if (left[clashes ? 'clashing' : 'recent'] > 0 || !entity) return clashes ? 'clashing' : 'recent';
    if (asked && left.asked > 0) return 'asked';
    if (!isTopical(entity)) return clashes ? 'clashing' : 'recent';
    return clashes ? 'topicalClashing' : 'topical';
  };
  const consider = (id: EntityId, profile: Profile, entity: Entity | undefined, local: number): void => {
    const unbound = mayBind(id) ? undefined : 'binding';
    const fault =
      firmDisagreement(anaphor, profile) ??
      (treeIsSure ? unbound : undefined) ??
      (wasRejected(entity, anaphor) ? 'corrected' : undefined);
    const sentencesBack = local < 0 ? state.sentenceCount - entity!.lastSentence : 0;
    const asked = conversational && entity !== undefined && isIn(entity, ownTurns[0]);
    const clash = fault ?? disagreement(anaphor, profile);
    if (fault || (clash && !isForgivable(anaphor, profile, clash, asked || sentencesBack <= 1))) {
      excluded?.push({ entity: id, excluded: clash!, evidence: {} });
      return;
    }
    if ((local > index || unbound) && clash) return;
    const quota = local > index ? 'following' : quotaFor(entity, Boolean(clash ?? unbound), asked);
    if (left[quota] === 0) return;
    left[quota]--;
    const mention = local < 0 ? entity!.lastMention : mentions[local]!;
    const turnsBack = local < 0 ? state.turnCount - entity!.lastTurn : 0;
    candidates.push({ id, profile, entity, mention, local, sentencesBack, turnsBack, clash: clash ?? unbound });
  };
  const considerLocal = (local: number): void => {
    const id = mentions[local]!.entity;
    if (id === null || seen.includes(id)) return;
    const entity = state.entity(id);
    if (local > index && entity) return;
    seen.push(id);
    consider(id, scope.profile(id)!, entity, local);
  };

  for (let local = index - 1; local >= 0; local--) considerLocal(local);
  const { entities } = state;
  for (let i = 0; i < entities.length; i++) {
    const entity = entities[i]!;
    if (seen.includes(entity.id)) continue;
    consider(entity.id, entity.profile, entity, -1);
  }
  for (let local = index + 1; local < mentions.length && left.following > 0; local++) considerLocal(local);
  return candidates;
}
