import type { EntityId, KnownEntity, Profile } from './entity.js';
import type { BlockKind, Mood, Span } from './grammar.js';
import type { Mention } from './utterance.js';

/** The version of the log format that this release writes. */
export const FORMAT_VERSION = 1;

/** The most UTF-16 units that one turn may hold. */
export const MAX_TURN_LENGTH = 1_000_000;

/** A possible referent of a mention. */
export interface Referent {
  /** Null for "nothing". */
  readonly entity: EntityId | null;
  /** What to call the entity, in the words of the mention's speaker. */
  readonly name: string | null;
  /** The chance that the referent, as named, is right. */
  readonly probability: number;
}

/** A mention and what it was taken to mean. */
export interface ResolvedMention extends Mention, Referent {
  /** Runners-up, the likeliest first. */
  readonly alternatives: readonly Referent[];
  /** The entity's profile from here on. Null if the working set has it already and nothing changed. */
  readonly profile: Profile | null;
  /** The depth of its phrase in the constituent tree, which orders a breadth-first search. */
  readonly depth: number;
}

/** A sentence as the log keeps it. */
export interface ResolvedSentence extends Span {
  readonly mood: Mood;
  readonly block: BlockKind;
  readonly mentions: readonly ResolvedMention[];
}

/** One change to a turn's text. An insertion has `start` equal to `end`. */
export interface Edit extends Span {
  readonly replacement: string;
  /** `reference` names a referent, `agreement` mends the grammar around it, `ellipsis` restores omitted words. */
  readonly reason: 'reference' | 'agreement' | 'ellipsis';
}

/** Words that a rewrite leaves open. */
export interface OpenSpan extends Span {
  /** What an ellipsis might stand for, the likeliest first. A mention has runners-up of its own instead. */
  readonly candidates?: readonly Referent[] | undefined;
}

/** Each field's constants, by the field's name. */
export type FieldParameters = Readonly<Record<string, Readonly<Record<string, number>>>>;

/** The first event of every conversation. */
export interface StartEvent {
  readonly type: 'start';
  readonly version: number;
  readonly parameters: FieldParameters;
}

/** One turn, and all that was decided about it. */
export interface TurnEvent {
  readonly type: 'turn';
  /** Its place in the conversation, from 0. */
  readonly turn: number;
  readonly speaker: string;
  readonly text: string;
  readonly sentences: readonly ResolvedSentence[];
  /** The items of a list that the turn shows. Empty if it shows none. */
  readonly list: readonly KnownEntity[];
  /** What turns the text into its rewrite, in order and without overlaps. */
  readonly edits: readonly Edit[];
  /** The words left as they are because no referent was likely enough. */
  readonly ambiguous: readonly OpenSpan[];
  /** The resolver and weights that decided. */
  readonly model: string;
}

/** Entities that the application supplies. */
export interface IntroduceEvent {
  readonly type: 'introduce';
  readonly entities: readonly KnownEntity[];
  /** Whether they count as just mentioned. If not, they wait to be named. */
  readonly focus: boolean;
  /** Whether they were shown as a list, for "the second one" to pick from. */
  readonly listed: boolean;
}

/** The application's word that a mention meant something else. */
export interface CorrectEvent {
  readonly type: 'correct';
  readonly turn: number;
  /** The mention with its right referent. */
  readonly mention: ResolvedMention;
  /** The wrong referent, with its profile as it should now be. */
  readonly mistaken: KnownEntity | null;
}

/** Two entities turn out to be one. */
export interface MergeEvent {
  readonly type: 'merge';
  readonly from: EntityId;
  readonly into: KnownEntity;
}

/** New values for some parameters. */
export interface ConfigureEvent {
  readonly type: 'configure';
  readonly parameters: FieldParameters;
}

/** Goes back to just before a turn. The dropped branch stays in the log. */
export interface RewindEvent {
  readonly type: 'rewind';
  /** The first turn to drop, which is also the number of turns kept. */
  readonly turn: number;
}

/** The events that `evolve` folds into a state. */
export type DiscourseEvent = TurnEvent | IntroduceEvent | CorrectEvent | MergeEvent | ConfigureEvent;

/** Anything that a log holds. A rewind needs earlier states, so a `Timeline` folds these. */
export type LogEvent = StartEvent | DiscourseEvent | RewindEvent;

/** A text with its edits made. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let rewritten = '';
  let copied = 0;
  for (let i = 0; i < edits.length; i++) {
    const { start, end, replacement } = edits[i]!;
    rewritten += text.slice(copied, start) + replacement;
    copied = end;
  }
  return rewritten + text.slice(copied);
}
