import {
  type AnalysedMention,
  type CandidateReport,
  disagreement,
  type Entity,
  type EntityId,
  type Exclusion,
  firmDisagreement,
  type Profile,
  type ResolvedMention,
  type Scope,
  wasRejected,
} from 'anaphor/core';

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

// Each kind has its own quota, so that the many things in a long answer cannot crowd out the topic.
const RECENT = 12;
const TOPICAL = 6;
const RECENT_CLASHING = 4;
const TOPICAL_CLASHING = 2;
const FOLLOWING = 2;

/** The most candidates that one anaphor gets. */
export const MOST_CANDIDATES = RECENT + TOPICAL + RECENT_CLASHING + TOPICAL_CLASHING + FOLLOWING;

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

/** The candidates for an anaphor, the nearest first. `excluded`, if given, receives those that the filters rule out. */
export function gatherCandidates(
  scope: Scope,
  index: number,
  mayBind: (id: EntityId) => boolean,
  excluded?: CandidateReport[],
): Candidate[] {
  const { state, mentions } = scope;
  const anaphor = scope.sentence.mentions[index]!;
  const treeIsSure = scope.sentence.tokens.length <= LONGEST_SURE_SENTENCE;
  const candidates: Candidate[] = [];
  const seen: EntityId[] = [];
  const left = [RECENT, TOPICAL, RECENT_CLASHING, TOPICAL_CLASHING, FOLLOWING];

  const consider = (id: EntityId, profile: Profile, entity: Entity | undefined, local: number): void => {
    const unbound = mayBind(id) ? undefined : 'binding';
    const fault =
      firmDisagreement(anaphor, profile) ??
      (treeIsSure ? unbound : undefined) ??
      (wasRejected(entity, anaphor) ? 'corrected' : undefined);
    const sentencesBack = local < 0 ? state.sentenceCount - entity!.lastSentence : 0;
    const clash = fault ?? disagreement(anaphor, profile);
    if (fault || (clash && !isForgivable(anaphor, profile, clash, sentencesBack <= 1))) {
      excluded?.push({ entity: id, excluded: clash!, evidence: {} });
      return;
    }
    if ((local > index || unbound) && clash) return;
    let quota = local > index ? 4 : clash || unbound ? 2 : 0;
    if (left[quota] === 0 && quota < 4 && entity && isTopical(entity)) quota++;
    if (left[quota] === 0) return;
    left[quota]!--;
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
  for (let local = index + 1; local < mentions.length && left[4]! > 0; local++) considerLocal(local);
  return candidates;
}
