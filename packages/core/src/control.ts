import { castDraft, type Draft, freeze, produce } from 'immer';
import { discard, fileAway } from './archive.js';
import { type KnownEntity, serialOf } from './entity.js';
import type { CorrectEvent, IntroduceEvent, MergeEvent, ResolvedMention } from './events.js';
import type { State } from './state.js';
import { applyFields, applySentence } from './steps.js';

/** Pointing at more entities than this brings only the first into focus. */
const MOST_IN_FOCUS = 32;

/** The application points at entities in a sentence of its own, so that every field follows with no extra code. */
function pointAt(state: State, mentions: readonly ResolvedMention[]): State {
  return applySentence(state, freeze({ start: 0, end: 0, mood: 'fragment', block: 'paragraph', mentions }, true), null);
}

function gestureAt({ id, profile }: KnownEntity): ResolvedMention {
  const { label, number, gender, animacy } = profile;
  return {
    start: 0,
    end: 0,
    head: label.slice(label.lastIndexOf(' ') + 1).toLowerCase(),
    form: 'name',
    role: 'subject',
    person: 3,
    number,
    gender,
    animacy,
    adverbial: false,
    quoted: false,
    parent: null,
    governor: '',
    preposition: '',
    depth: 0,
    entity: id,
    name: label,
    probability: 1,
    alternatives: [],
    profile,
  };
}

/** Gives entities new profiles wherever the state holds them. */
function redescribe(state: State, described: readonly KnownEntity[]): State {
  const profiles = new Map(described.map(({ id, profile }) => [id, profile]));
  return produce(state, (draft) => {
    draft.archive = castDraft(fileAway(state.archive, described));
    for (const entity of [...draft.entities, ...(draft.list?.items ?? [])]) {
      entity.profile = castDraft(profiles.get(entity.id)) ?? entity.profile;
    }
  });
}

function recentMentions(draft: Draft<State>): { turn: number; mention: Draft<ResolvedMention> }[] {
  const inTurns = draft.recentTurns.flatMap(({ turn, sentences }) =>
    sentences.map(({ mentions }) => ({ turn, mentions })),
  );
  return [...draft.recentSentences, ...inTurns].flatMap(({ turn, mentions }) =>
    mentions.map((mention) => ({ turn, mention })),
  );
}

export function introduce(state: State, { entities, focus, listed }: IntroduceEvent): State {
  const filed = produce(redescribe(state, entities), (draft) => {
    for (const { id } of entities) draft.entityCount = Math.max(draft.entityCount, serialOf(id));
    if (listed) draft.list = { turn: state.turnCount - 1, items: castDraft(entities) };
  });
  return focus ? pointAt(filed, entities.slice(0, MOST_IN_FOCUS).map(gestureAt)) : filed;
}

export function correct(state: State, { turn, mention: right, mistaken }: CorrectEvent): State {
  const mended = produce(redescribe(state, mistaken ? [mistaken] : []), (draft) => {
    for (const { turn: at, mention } of recentMentions(draft)) {
      if (at === turn && mention.start === right.start && mention.end === right.end) Object.assign(mention, right);
    }
    const wrong = draft.entities.find(({ id }) => id === mistaken?.id);
    if (wrong) wrong.rejected = { number: right.number, gender: right.gender, animacy: right.animacy };
  });
  return right.entity === null ? mended : pointAt(mended, [{ ...right, parent: null }]);
}

export function merge(state: State, { from, into }: MergeEvent): State {
  const renamed = produce(state, (draft) => {
    draft.archive = castDraft(discard(state.archive, from));
    draft.values = castDraft(applyFields(state, { type: 'merge', from, into: into.id }));
    for (const { mention } of recentMentions(draft)) if (mention.entity === from) mention.entity = into.id;
    for (const item of draft.list?.items ?? []) if (item.id === from) item.id = into.id;
    for (const { profile } of draft.entities) {
      if (profile.owner === from) profile.owner = into.id;
      if (profile.members.includes(from)) profile.members[profile.members.indexOf(from)] = into.id;
    }

    const [later, earlier] = draft.entities.filter(({ id }) => id === from || id === into.id);
    if (later) later.id = into.id;
    if (!later || !earlier) return;
    for (const tally of ['mentions', 'anaphors', 'subjects', 'openings'] as const) later[tally] += earlier[tally];
    later.firstTurn = Math.min(later.firstTurn, earlier.firstTurn);
    later.firstSentence = Math.min(later.firstSentence, earlier.firstSentence);
    draft.entities.splice(draft.entities.indexOf(earlier), 1);
  });
  return redescribe(renamed, [into]);
}
