import { isAnaphor } from 'anaphor/core';
import type { AnaphorView } from './anaphor-view.js';
import type { Candidate } from './candidates.js';
import { band, type Evidence } from './evidence.js';

/** Whether the candidate is plainly the sort of thing that the anaphor asks for, and not merely allowed. */
function suits({ kind, mention }: AnaphorView, { profile, clash }: Candidate): boolean {
  if (clash) return false;
  if (kind === 'he or she')
    return profile.gender === mention.gender || (profile.proper && profile.animacy === 'animate');
  return profile.category !== 'time' && profile.category !== 'quantity' && profile.number !== 'unknown';
}

/** How a candidate compares with the others. Pass them in order, the nearest first. */
export class Rivalry {
  readonly #view: AnaphorView;
  readonly #rivals: readonly Candidate[];
  readonly #mostMentions: number;
  readonly #firstSentence: number;
  #agreeing = 0;
  #suiting = 0;
  #subjects = 0;
  #names = 0;
  #topics = 0;
  #pronouns = 0;

  constructor(view: AnaphorView, candidates: readonly Candidate[]) {
    const suitable = candidates.filter((candidate) => candidate.entity && suits(view, candidate));
    this.#view = view;
    this.#rivals = candidates.filter(({ clash }) => !clash);
    this.#mostMentions = Math.max(2, ...suitable.map(({ entity }) => entity!.mentions));
    this.#firstSentence = Math.min(...suitable.map(({ entity }) => entity!.firstSentence));
  }

  note(evidence: Evidence, candidate: Candidate): void {
    const { entity, mention, profile, clash, local } = candidate;
    if (local > this.#view.index) return;
    evidence.note('nearer ones that agree', band(this.#agreeing));
    if (clash) {
      evidence.flag(
        'disagrees, though one in this or the last turn agrees',
        this.#rivals.some(({ turnsBack, sentencesBack }) => turnsBack <= 1 && sentencesBack <= 2),
      );
      evidence.note('disagrees, with nearer ones that suit', Math.min(this.#suiting, 3));
      return;
    }
    this.#agreeing++;
    if (!suits(this.#view, candidate)) {
      evidence.note('doubtful, with nearer ones that suit', Math.min(this.#suiting, 3));
      return;
    }
    evidence.note('nearer ones that suit', band(this.#suiting++));
    if (mention.role === 'subject') evidence.note('nearer subjects', Math.min(this.#subjects++, 3));
    evidence.flag(
      'owns a rival',
      this.#rivals.some(
        (rival) => rival.profile.owner === candidate.id && rival.sentencesBack <= candidate.sentencesBack,
      ),
    );
    evidence.flag(
      'belongs to a rival',
      this.#rivals.some((rival) => rival.id === profile.owner),
    );
    if (profile.proper) evidence.note('nearer names', Math.min(this.#names++, 3));
    if (isAnaphor(mention)) evidence.note('nearer pronouns', Math.min(this.#pronouns++, 2));
    if (!entity) return;
    if (entity.openings > 0 && this.#view.conversational) evidence.note('nearer topics', Math.min(this.#topics++, 3));
    evidence.flag('the most mentioned', entity.mentions === this.#mostMentions);
    evidence.flag('the first mentioned', entity.firstSentence === this.#firstSentence);
  }
}
