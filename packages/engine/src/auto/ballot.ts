import { bindingFilter, type CandidateReport, type Scope } from 'anaphor/core';
import { isBot } from '../bot-speaker.js';
import { type AnaphorView, asks, viewAnaphor } from './anaphor-view.js';
import { type Candidate, gatherCandidates } from './candidates.js';
import { noteContext, noteNothing } from './context-cues.js';
import { type Couple, gatherCouples, noteCouple } from './couples.js';
import { Evidence, type Vocabulary } from './evidence.js';
import { noteHistory } from './history-cues.js';
import { noteAffinity, noteFit } from './lexical-cues.js';
import { ModelOpinions } from './model-cues.js';
import { Rivalry } from './rivalry-cues.js';
import { noteSyntax } from './syntax-cues.js';
import { noteTopic } from './topic-cues.js';
import { noteTree } from './tree-cues.js';

/** An anaphor's options with their cues. The options are its candidates, then its couples, then "nothing". */
export interface Ballot {
  readonly view: AnaphorView;
  readonly candidates: readonly Candidate[];
  readonly couples: readonly Couple[];
  readonly evidence: Evidence;
  /** What the filters ruled out. Only kept for an explanation. */
  readonly excluded: readonly CandidateReport[];
}

/** Where a speaker has held the floor for this many characters, pronouns behave more as they do in prose. */
const LONG_RUN = 150;

function registerOf({ scope, conversational, kind, otherTurn }: AnaphorView): number {
  const withBot = otherTurn === undefined || isBot(otherTurn.speaker) || isBot(scope.speaker);
  const exchange = asks(scope.sentence) || (withBot && scope.sentence.start < LONG_RUN);
  return 2 * (conversational ? 1 + Number(exchange) : 0) + Number(kind === 'he or she');
}

/** Gathers all that the network is shown. Training and resolving both go through here. */
export function drawBallot(scope: Scope, index: number, vocabulary: Vocabulary, explain: boolean): Ballot {
  const view = viewAnaphor(scope, index);
  const excluded: CandidateReport[] = [];
  const mayBind = bindingFilter(scope, index);
  const candidates = gatherCandidates(view, mayBind, explain ? excluded : undefined);
  const couples = gatherCouples(view, candidates, mayBind);
  const evidence = new Evidence(vocabulary, registerOf(view), explain);

  noteContext(evidence, view, candidates);
  evidence.endGroup();
  const rivalry = new Rivalry(view, candidates);
  const opinions = new ModelOpinions(view, candidates);
  for (const candidate of candidates) {
    rivalry.note(evidence, candidate);
    opinions.note(evidence, candidate);
    noteFit(evidence, view, candidate);
    noteAffinity(evidence, view, candidate, vocabulary.affinities);
    noteSyntax(evidence, view, candidate);
    noteTree(evidence, view, candidate);
    noteHistory(evidence, view, candidate);
    noteTopic(evidence, view, candidate);
    evidence.endGroup();
  }
  for (const couple of couples) {
    noteCouple(evidence, view, couple);
    evidence.endGroup();
  }
  noteNothing(evidence, view, candidates);
  evidence.endGroup();
  return { view, candidates, couples, evidence, excluded };
}
