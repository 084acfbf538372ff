import {
  type AnalysedMention,
  type AnalysedSentence,
  applySentence,
  type Decision,
  type EntityId,
  type Field,
  type FieldParameters,
  finishTurn,
  initialState,
  isAnaphor,
  type LogEvent,
  type Profile,
  type Resolver,
  type Scope,
  SentenceDraft,
  type State,
  startEvent,
  type TurnEvent,
} from 'anaphor/core';
import type { AnalysedTurn } from './writer.js';

/** How to play a discourse through core alone. */
export interface PlayOptions {
  /** Kept in order, before any others that the resolver reads. */
  readonly fields?: readonly Field[] | undefined;
  readonly parameters?: FieldParameters | undefined;
  /** Decides the pronouns. Without one they get their true referents. */
  readonly resolver?: Resolver | undefined;
  /** Each mention's depth in its tree, for a resolver that reads them: `mentionDepths`, for Hobbs's. */
  readonly depths?: ((sentence: AnalysedSentence) => ArrayLike<number>) | undefined;
  /** The id for an entity of some name. The default is the name. */
  readonly idOf?: ((name: string) => EntityId) | undefined;
  /** Is shown each decision while its scope still stands as the resolver saw it. */
  readonly observe?: ((decision: Decision, scope: Scope, index: number) => void) | undefined;
}

/** A discourse, played. */
export interface Playback {
  readonly events: readonly LogEvent[];
  /** The state after each sentence. */
  readonly states: readonly State[];
  /** The state after the last turn. */
  readonly state: State;
}

function profileOf({ label, form, head, number, gender, animacy }: AnalysedMention): Profile {
  const proper = form === 'name';
  const known = { label, proper, aliases: [], nouns: proper ? [] : [head], number, gender, animacy };
  return { ...known, category: 'unknown', guessed: false, owner: null, members: [], speaker: null };
}

function decide(draft: SentenceDraft, ids: readonly EntityId[], { resolver, observe }: PlayOptions): void {
  const { mentions } = draft.sentence;
  mentions.forEach((mention, index) => {
    if (isAnaphor(mention)) return;
    if (!draft.profile(ids[index]!)) draft.describe(ids[index]!, profileOf(mention));
    draft.link(index, ids[index]!, 1);
  });
  mentions.forEach((mention, index) => {
    if (!isAnaphor(mention)) return;
    const decision = resolver?.resolve(draft, index, false) ?? {
      entity: ids[index]!,
      probability: 1,
      alternatives: [],
    };
    observe?.(decision, draft, index);
    draft.link(index, decision.entity, decision.probability);
  });
}

/** Takes a discourse through fields and a resolver with no engine. Names and descriptions get their true referents. */
export function play(discourse: readonly AnalysedTurn[], options: PlayOptions = {}): Playback {
  const { resolver, depths, idOf = (name) => name } = options;
  const given = options.fields ?? [];
  const fields = [
    ...given,
    ...(resolver?.fields ?? []).filter(({ name }) => !given.some((each) => each.name === name)),
  ];
  const start = startEvent(fields, options.parameters);
  const events: LogEvent[] = [start];
  const states: State[] = [];
  let state = initialState(start, fields);
  discourse.forEach(({ speaker, text, sentences: analysed, references }, turn) => {
    const ids = references.map(({ name }) => idOf(name));
    const sentences = analysed.map((sentence) => {
      const draft = new SentenceDraft(state, speaker, sentence, depths?.(sentence));
      decide(draft, ids.splice(0, sentence.mentions.length), options);
      const resolved = draft.finish((id) => draft.profile(id)!.label);
      state = applySentence(state, resolved, speaker);
      states.push(state);
      return resolved;
    });
    const model = resolver?.name ?? 'true referents';
    const event: TurnEvent = {
      type: 'turn',
      turn,
      speaker,
      text,
      sentences,
      list: [],
      edits: [],
      ambiguous: [],
      model,
    };
    events.push(event);
    state = finishTurn(state, event);
  });
  return { events, states, state };
}
