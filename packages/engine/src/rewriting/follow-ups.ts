import { type AnalysedSentence, applyEdits, type RecentTurn, type State } from 'anaphor/core';
import { analyse, completeRemnant, completeSluice, findRemnant, findSluice, type Said } from 'anaphor/english';
import type { DecidedTurn, Rewrite } from './rewrite-turn.js';

/** Of a longer turn, no sentence is clearly the one that a fragment goes on from. */
const LONGEST_SOURCE = 400;

/** An earlier turn's sentences, as rewritten, so that one follow-up can build on another. */
function reread(turn: RecentTurn | undefined): Said[] {
  if (!turn || turn.text.length > LONGEST_SOURCE) return [];
  const text = applyEdits(turn.text, turn.edits);
  return analyse(text)
    .sentences.filter(({ tokens, block }) => tokens.length > 0 && block !== 'code')
    .map((sentence) => ({ text, sentence }));
}

/** The sentences of a speaker's last turn that was more than a fragment, the last first. */
function lastRequest({ recentTurns }: State, speaker: string): Said[] {
  for (const turn of recentTurns) {
    const sentences = turn.speaker === speaker ? reread(turn).reverse() : null;
    if (sentences && !sentences.some(({ sentence }) => findRemnant(sentence))) return sentences;
  }
  return [];
}

/** Completes "Which one is better?" with the alternatives that the speaker last set side by side. */
function completeChoice({ before, speaker }: DecidedTurn, { tokens, mentions }: AnalysedSentence): Rewrite | null {
  const [which, second] = tokens;
  if (which?.lower !== 'which' || !second) return null;
  const last = second.lower === 'one' ? second : which;
  const verb = tokens[last === which ? 1 : 2];
  if ((verb?.upos !== 'AUX' && verb?.upos !== 'VERB') || mentions.some(({ form }) => form === 'group')) return null;
  const asked = before.recentTurns.find((turn) => turn.speaker === speaker);
  const group = asked?.sentences.at(-1)?.mentions.findLast(({ form, person }) => form === 'group' && person === 3);
  // A list shown since then offers other alternatives, unless it only repeats these.
  const members = group?.entity ? (before.known(group.entity)?.profile.members ?? []) : [];
  const shown = asked && before.list && before.list.turn > asked.turn ? before.list.items : [];
  if (!group?.name || shown.some(({ id, profile }) => profile.proper && !members.includes(id))) return null;
  const replacement = ` of ${group.name.replace(' or ', ' and ')}`;
  return { edits: [{ start: which.end, end: last.end, replacement, reason: 'ellipsis' }], ambiguous: [] };
}

/** Completes "And Chile?" or "Why?" from the last exchange. It gives null for a sentence that is no such fragment. */
export function completeFollowUp(turn: DecidedTurn, sentence: AnalysedSentence): Rewrite | null {
  const { before, speaker, text } = turn;
  const sluice = findSluice(sentence);
  const remnant = sluice ? null : findRemnant(sentence);
  const fragment = sluice ?? remnant;
  if (!fragment) return completeChoice(turn, sentence);
  const now = { text, sentence };
  const own = lastRequest(before, speaker);
  const asked = own.find((said) => said.sentence.mood === 'question');
  const ambiguous = [{ start: fragment.start, end: fragment.end, candidates: [] }];
  if (sluice) {
    const last = before.recentTurns[0];
    const [answer = null] = last?.speaker === speaker ? [] : reread(last);
    const edit = completeSluice(now, sluice, asked ?? null, answer);
    return edit ? { edits: [edit], ambiguous: [] } : { edits: [], ambiguous };
  }
  for (const earlier of asked ? [asked, ...own] : own) {
    const edits = completeRemnant(now, remnant!, earlier);
    if (edits.length > 0) return { edits, ambiguous: [] };
  }
  return { edits: [], ambiguous };
}
