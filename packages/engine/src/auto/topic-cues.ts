import { isAnaphor, type RecentTurn, type ResolvedMention, type ResolvedSentence } from 'anaphor/core';
import type { AnaphorView } from './anaphor-view.js';
import type { Candidate } from './candidates.js';
import { band, type Evidence, picture } from './evidence.js';
import { bestMention } from './syntax-cues.js';

const OWN_TURNS_BACK = 3;

/** The words before X in a request to be told what X is. */
const DEFINITION = /\b(?:(?:what|who)(?: is| are| was| were|'s|’s|s)|about|describe|explain|define) $/i;

function isThing({ entity, person, form }: ResolvedMention): boolean {
  return entity !== null && person === 3 && form !== 'quantified';
}

/** Where a mention stands among the things of its sentence. A request for X, or for the Y of X, is about X. */
function standing({ mentions }: ResolvedSentence, mention: ResolvedMention): string {
  const things = mentions.filter(isThing);
  if (things.length === 1) return 'the only thing';
  const at = mentions.indexOf(mention);
  if (mentions.some((each) => each.parent === at && isThing(each))) return 'an aspect of something';
  if (mention.parent !== null)
    return mention.preposition === 'of' || mention.role === 'possessor' ? 'what has an aspect' : 'a detail';
  return mention === things[0] ? 'the first thing' : mention === things.at(-1) ? 'the last thing' : 'one of several';
}

function find(turn: RecentTurn, id: string): { mention: ResolvedMention; place: number } | undefined {
  for (let place = 0; place < turn.sentences.length; place++) {
    const mention = bestMention(turn.sentences[place]!.mentions, id);
    if (mention) return { mention, place };
  }
  return undefined;
}

function noteOwnTurns(evidence: Evidence, { ownTurns }: AnaphorView, { id, entity }: Candidate): void {
  for (let back = 0; back < ownTurns.length && back < OWN_TURNS_BACK; back++) {
    const turn = ownTurns[back]!;
    const found = entity!.lastTurn >= turn.turn ? find(turn, id) : undefined;
    if (!found) continue;
    const { mention, place } = found;
    const sentence = turn.sentences[place]!;
    evidence.note('own turns back', back);
    evidence.note(back === 0 ? 'role in own last turn' : 'role in an earlier own turn', mention.role);
    evidence.note('standing in own turn', standing(sentence, mention));
    evidence.note('form in own turn', mention.form);
    evidence.flag('brought up by this speaker then', entity!.firstTurn === turn.turn);
    if (entity!.firstTurn === turn.turn && DEFINITION.test(turn.text.slice(sentence.start, mention.start)))
      evidence.note('was asked about afresh, own turns back', back);
    // A question with a pronoun in it keeps the topic, and one without may change it.
    evidence.flag(
      'beside a pronoun for something else',
      sentence.mentions.some((each) => isAnaphor(each) && each.entity !== id),
    );
    return;
  }
}

function noteOtherTurn(evidence: Evidence, { otherTurn, ownTurns }: AnaphorView, { id, entity }: Candidate): void {
  const found = otherTurn && entity!.lastTurn >= otherTurn.turn ? find(otherTurn, id) : undefined;
  if (!otherTurn || !found) return;
  const { mention, place } = found;
  evidence.note(place === 0 ? "role in the other's first sentence" : "role later in the other's turn", mention.role);
  evidence.note("standing in the other's turn", standing(otherTurn.sentences[place]!, mention));
  if (entity!.firstTurn !== otherTurn.turn) return;
  evidence.note('new in an answer of this many sentences', band(otherTurn.sentences.length));
  const asked = place === 0 ? /^\W*(\w+)/.exec(ownTurns[0]?.text.slice(0, 20) ?? '')?.[1] : undefined;
  if (asked) evidence.note('new in the answer to', asked.toLowerCase());
}

/** How the candidate figured in the last few turns of a conversation. */
export function noteTopic(evidence: Evidence, view: AnaphorView, candidate: Candidate): void {
  const { entity } = candidate;
  if (!entity || !view.conversational) return;
  const gap = view.scope.state.turnCount - entity.lastTurn;
  if (entity.openings > 0) evidence.note('turns with it in their first sentence', band(entity.openings));
  if (gap <= 4 && view.otherTurn) evidence.note('in the last five turns', picture(entity.turnTrail << gap));
  const word = candidate.profile.nouns.at(-1);
  if (word !== undefined && word.length > 2 && entity.firstTurn > (view.ownTurns[0]?.turn ?? -1))
    evidence.flag('echoes a word of own last turn', view.ownWords.includes(word));
  noteOwnTurns(evidence, view, candidate);
  noteOtherTurn(evidence, view, candidate);
}
