import type { ResolvedMention } from 'anaphor/core';
import { slotOf } from './affinity.js';
import type { AnaphorView } from './anaphor-view.js';
import type { Candidate } from './candidates.js';
import { band, type Evidence } from './evidence.js';

function rankOf({ role, parent }: ResolvedMention): number {
  if (role === 'subject') return 0;
  return role === 'object' || role === 'existential' ? 1 : parent === null ? 2 : 3;
}

/** An entity's most prominent mention among some. */
export function bestMention(
  mentions: readonly ResolvedMention[],
  id: string,
  before: number = mentions.length,
): ResolvedMention | undefined {
  let best: ResolvedMention | undefined;
  for (let i = 0; i < before; i++) {
    const mention = mentions[i]!;
    if (mention.entity === id && (!best || rankOf(mention) < rankOf(best))) best = mention;
  }
  return best;
}

/** Where and how the candidate was last mentioned. */
export function noteSyntax(
  evidence: Evidence,
  view: AnaphorView,
  { id, mention, local, sentencesBack }: Candidate,
): void {
  const { scope, index } = view;
  const { recentSentences } = scope.state;
  evidence.note('role', mention.role);
  evidence.note('form', mention.form);
  evidence.note('depth', band(mention.depth));
  evidence.flag('same role', mention.role === view.mention.role);
  if (mention.quoted !== view.mention.quoted)
    evidence.flag(mention.quoted ? 'was only in a quotation' : 'was outside the quotation', true);
  evidence.flag('was in an adverbial', mention.adverbial);
  if (mention.preposition) evidence.note('preposition', mention.preposition);
  evidence.pair('its verb and role, for this anaphor', slotOf(mention), view.kind);

  const sentence = local < 0 ? recentSentences[sentencesBack - 1] : undefined;
  const mentions = local < 0 ? sentence?.mentions : scope.mentions;
  if (mentions) {
    const best = bestMention(mentions, id, local >= 0 && local < index ? index : mentions.length);
    if (best && best !== mention) evidence.note('best role in that sentence', best.role);
    if (best?.role === 'subject')
      evidence.flag(
        'the highest subject of that sentence',
        !mentions.some(({ role, depth }) => role === 'subject' && depth < best.depth),
      );
    const parent = mention.parent === null ? undefined : mentions[mention.parent];
    if (parent) evidence.note('inside a phrase that is', parent.role);
    if (parent) evidence.note('inside a phrase of form', parent.form);
    const at = mentions.indexOf(mention);
    const inner = mentions[at + 1]?.parent === at ? mentions[at + 1] : undefined;
    if (inner) evidence.note('contains a phrase that is', inner.role);
    const place = mentions.findIndex((each) => each.entity === id);
    evidence.note('place in that sentence', Math.min(place, 4));
    evidence.flag('ended that sentence', mentions.at(-1)?.entity === id);
  }
  if (sentence) {
    evidence.note('mood of that sentence', sentence.mood);
    if (sentence.block !== 'paragraph') evidence.note('block', sentence.block);
    evidence.note('said by', sentence.speaker === scope.speaker ? 'this speaker' : 'another');
  }
  if (local < 0) return;
  evidence.flag('comes after the anaphor', local > index);
  const earlier = recentSentences[0] && bestMention(recentSentences[0].mentions, id);
  if (earlier) evidence.note('role in the sentence before', earlier.role);
}
