import { isAnaphor, type ResolvedMention } from 'anaphor/core';
import { type AnaphorView, areAlike, kindOf } from './anaphor-view.js';
import type { Candidate } from './candidates.js';
import { band, type Evidence, grade, picture } from './evidence.js';

/** The candidate's latest mention before the anaphor that was, or was not, an anaphor itself. */
function latest(
  { scope, index }: AnaphorView,
  { id, entity, local }: Candidate,
  anaphoric: boolean,
): ResolvedMention | null {
  for (let i = local < index ? local : -1; i >= 0; i--) {
    const mention = scope.mentions[i]!;
    if (mention.entity === id && isAnaphor(mention) === anaphoric) return mention;
  }
  return (anaphoric ? entity?.lastAnaphor : entity?.lastNominal) ?? null;
}

/** How sure we were of the last link in the chain that leads to the candidate. */
export function chainConfidence({ mention }: Candidate): number {
  return isAnaphor(mention) ? mention.probability : 1;
}

/** How much, how lately and by whom the candidate has been talked about. */
export function noteHistory(evidence: Evidence, view: AnaphorView, candidate: Candidate): void {
  const { scope, precedent, otherTurn, conversational } = view;
  const { state } = scope;
  const { id, entity, sentencesBack, turnsBack } = candidate;
  evidence.note('sentences back', band(sentencesBack));
  if (turnsBack > 0)
    evidence.note(otherTurn ? 'turns back' : conversational ? 'questions back' : 'paragraphs back', band(turnsBack));

  const [anaphor, nominal] = [latest(view, candidate, true), latest(view, candidate, false)];
  if (anaphor) {
    const alike = areAlike(anaphor, view.mention);
    evidence.note(
      alike ? 'was called by this pronoun, how surely' : 'was called by another, how surely',
      grade(anaphor.probability, 4),
    );
    if (!alike) evidence.note('that other was', kindOf(anaphor));
    if (nominal && isAnaphor(candidate.mention)) {
      // Pronouns teach a profile its animacy, so a wrong link would otherwise vouch for itself.
      evidence.note('form when last named', nominal.form);
      evidence.note('animacy when last named', nominal.animacy);
      evidence.note('role when last named', nominal.role);
    }
  }
  if (precedent?.entity === id)
    evidence.note('what the last like anaphor meant', Math.min(view.precedentSentencesBack, 3));
  const runnerUp = precedent?.alternatives.find((each) => each.entity === id);
  if (runnerUp) evidence.note('runner-up for the last like anaphor', grade(runnerUp.probability, 8));
  if (!entity) return;

  evidence.note('mentions', band(entity.mentions));
  if (entity.anaphors > 0) evidence.note('pronouns', band(entity.anaphors));
  if (entity.subjects > 0) evidence.note('times a subject', band(entity.subjects));

  const gap = state.sentenceCount - entity.lastSentence;
  if (gap <= 4) evidence.note('in the last sentences', picture((entity.sentenceTrail << (gap - 1)) & 15));
  if (entity.firstSentence === 0)
    evidence.note('in the very first sentence', conversational ? 'of a dialogue' : 'of a text');
  if (entity.lastNominal && isAnaphor(entity.lastMention))
    evidence.note('turns since it was named', band(state.turnCount - entity.lastNominalTurn));
}
