import type { Token } from 'anaphor/core';
import { isBot } from '../bot-speaker.js';
import type { AnaphorView } from './anaphor-view.js';
import type { Candidate } from './candidates.js';
import { band, type Evidence, grade } from './evidence.js';

const CLAUSE_CUES: ReadonlySet<string> = new Set([
  'ccomp',
  'xcomp',
  'csubj',
  'advcl',
  'acl:relcl',
  'advcl:relcl',
  'cop',
  'obj',
  'obl',
  'aux:pass',
  'expl',
]);
const GENDERED = /^(?:s?he|hi[ms]|hers?|(?:him|her)self)$/;

function genderless(word: string): string {
  return GENDERED.test(word) ? 'he' : word;
}

/** The word at an offset from the anaphor. */
function wordAt({ tokens, path }: AnaphorView, offset: number): string {
  return genderless(tokens[path[0]! + offset]?.lower ?? '');
}

/** The predicate of the clause that holds the anaphor, as a step along its path. */
function clauseStep({ tokens, path }: AnaphorView): number {
  for (let step = 1; step < path.length; step++) {
    const { upos, relation } = tokens[path[step]!]!;
    if (upos === 'VERB' || upos === 'AUX' || /^(root|ccomp|advcl|parataxis|acl)/.test(relation)) return step;
  }
  return path.length - 1;
}

function noteClause(evidence: Evidence, view: AnaphorView): void {
  const { tokens, path } = view;
  const predicate = path[clauseStep(view)]!;
  evidence.note('clause', tokens[predicate]!.relation);
  evidence.note('relation', tokens[path[0]!]!.relation);
  evidence.note('predicate tag', tokens[predicate]!.xpos);
  if (path.length > 1) evidence.note("governor's relation", tokens[path[1]!]!.relation);
  for (const { head, relation, lower } of tokens) {
    if (head === predicate && (relation === 'mark' || relation === 'cc')) evidence.note('conjunction', lower);
  }
}

/** The cues that all of an anaphor's candidates share. */
export function noteContext(evidence: Evidence, view: AnaphorView, candidates: readonly Candidate[]): void {
  const { scope, mention, kind, precedent, otherTurn } = view;
  const { state, sentence } = scope;
  evidence.note('anaphor', kind);
  evidence.note('role of the anaphor', mention.role);
  evidence.note('mood', sentence.mood);
  evidence.note('mentions before it', Math.min(view.index, 5));
  evidence.note('governor', view.stem);
  evidence.flag('reflexive', mention.form === 'reflexive');
  evidence.flag(
    'between named speakers',
    otherTurn !== undefined && !isBot(otherTurn.speaker) && !isBot(scope.speaker),
  );
  evidence.flag('quoted', mention.quoted);
  evidence.flag('in an adverbial', mention.adverbial);
  evidence.flag('looks empty', mention.expletive);
  evidence.flag('opens its turn', state.recentSentences[0]?.turn !== state.turnCount);
  if (mention.preposition) evidence.note("anaphor's preposition", mention.preposition);
  evidence.note('turns since another spoke', otherTurn ? state.turnCount - otherTurn.turn : 0);
  if (otherTurn) evidence.note("length of the other's turn", band(otherTurn.text.length >> 5));
  if (view.conversational) evidence.note('mood of own last turn', view.ownTurns[0]?.sentences.at(-1)?.mood ?? 'none');
  evidence.note(view.conversational ? 'in talk' : 'in prose', kind);
  if (precedent) evidence.note('sentences since a like anaphor', Math.min(view.precedentSentencesBack, 4));

  let here = 0;
  let near = 0;
  for (const { clash, local, sentencesBack } of candidates) {
    if (clash || local > view.index) continue;
    if (sentencesBack === 0) here++;
    else if (sentencesBack <= 2) near++;
  }
  evidence.note('rivals in this sentence', Math.min(here, 3));
  evidence.note('rivals just before', Math.min(near, 4));
  evidence.flag(
    'the subject agrees',
    candidates.some(({ id, clash }) => id === view.subjects[0] && !clash),
  );
  if (view.path.length > 0) noteClause(evidence, view);
}

function noteSurroundings(evidence: Evidence, view: AnaphorView): void {
  const { tokens, path, kind } = view;
  const [before, next, second] = [wordAt(view, -1), wordAt(view, 1), wordAt(view, 2)];
  evidence.note('word before', before);
  evidence.note('word after', next);
  evidence.note('second word after', second);
  evidence.pair('words around', before, next);
  evidence.pair('two words after', next, second);
  evidence.pair('two words before', wordAt(view, -2), before);
  for (let offset = 1; offset <= 6 && path[0]! + offset < tokens.length; offset++)
    evidence.pair('a later word', kind, wordAt(view, offset));
  const governor: Token | undefined = tokens[path[1] ?? -1];
  evidence.note("governor's tag", governor?.xpos ?? '');
  for (const { head, relation, lower } of tokens) {
    if (head !== path[1]) continue;
    if (CLAUSE_CUES.has(relation)) evidence.note('governor also has', relation);
    if (relation !== 'punct') evidence.pair('a sister word', relation, genderless(lower));
  }
}

/** The cues that an anaphor refers to nothing that has been mentioned. */
export function noteNothing(evidence: Evidence, view: AnaphorView, candidates: readonly Candidate[]): void {
  const { kind, precedent, mention } = view;
  const nearest = candidates.find(({ clash }) => !clash);
  evidence.note('nothing, for', kind);
  evidence.flag('syntax calls it empty', mention.expletive);
  evidence.note('nearest that agrees', nearest ? band(nearest.sentencesBack) : 'none');
  evidence.note('turns so far', Math.min(view.scope.state.turnCount, 3));
  if (precedent?.entity === null) evidence.note('a like anaphor meant nothing', grade(precedent.probability, 3));
  evidence.pair('its place', kind, view.slot);
  evidence.pair('mood and anaphor', view.scope.sentence.mood, `${kind} ${mention.role}`);
  if (view.path.length > 0) noteSurroundings(evidence, view);
}
