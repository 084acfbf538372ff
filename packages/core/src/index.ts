export { disagreement, firmDisagreement } from './agreement.js';
export type { Archive } from './archive.js';
export { binders, bindingFilter, disjoint, MENTION_REACH } from './binding.js';
export type { Ranking, SearchNotes } from './choice.js';
export { chooseFirst, explainSearch, explanationOf } from './choice.js';
export { freezeProfile, SentenceDraft } from './draft.js';
export type { Entity, EntityId, KnownEntity, Profile } from './entity.js';
export { aliasOf, entityId, serialOf } from './entity.js';
export type { ErrorCode } from './errors.js';
export { AnaphorError } from './errors.js';
export { adoptEvent, parseEvent } from './event-schema.js';
export type {
  ConfigureEvent,
  CorrectEvent,
  DiscourseEvent,
  Edit,
  FieldParameters,
  IntroduceEvent,
  LogEvent,
  MergeEvent,
  OpenSpan,
  Referent,
  ResolvedMention,
  ResolvedSentence,
  RewindEvent,
  StartEvent,
  TurnEvent,
} from './events.js';
export { applyEdits, FORMAT_VERSION, MAX_TURN_LENGTH } from './events.js';
export type { SentenceObserver } from './evolve.js';
export { evolve } from './evolve.js';
export type { Constants, Field, FieldContext, FieldKey, SpokenSentence, Step } from './field.js';
export { candidateFilter, wasRejected } from './filters.js';
export type {
  Animacy,
  BlockKind,
  Features,
  Form,
  Gender,
  GrammaticalNumber,
  Mood,
  Role,
  Span,
  Token,
} from './grammar.js';
export { ANIMACIES, BLOCKS, FORMS, GENDERS, MOODS, NUMBERS, ROLES } from './grammar.js';
export { checkParameters, startEvent } from './parameters.js';
export type { Ambiguity, MentionReport, TurnReport } from './report.js';
export { reportTurn } from './report.js';
export type { CandidateReport, Choice, Decision, Exclusion, Explanation, Resolver, Scope } from './resolver.js';
export type { Snapshot } from './snapshot.js';
export { fromSnapshot, toSnapshot } from './snapshot.js';
export type { RecentTurn, ShownList, StateData } from './state.js';
export { initialState, State } from './state.js';
export { applySentence, finishTurn } from './steps.js';
export { replay, Timeline } from './timeline.js';
export type { AnalysedMention, AnalysedSentence, Mention, Utterance } from './utterance.js';
export { isAnaphor } from './utterance.js';
export type { MentionInput, SentenceInput, UtteranceInput } from './utterance-schema.js';
export { parseUtterance } from './utterance-schema.js';
export { validate } from './validate.js';
export { WORKING_SET_LIMIT } from './working-set.js';
