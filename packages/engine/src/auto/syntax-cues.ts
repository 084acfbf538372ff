import type { ResolvedMention } from 'anaphor/core';
import { type AnaphorView, stemOf } from './anaphor-view.js';
import type { Candidate } from './candidates.js';
import { band, type Evidence } from './evidence.js';

/** How a mention in the anaphor's own sentence stands to it in the tree. */
function noteTreePath(evidence: Evidence, view: AnaphorView, local: number): void {
  const { tokens, path, scope } = view;
  const own = scope.sentence.mentions[local]!;
  if (own.token === null || path.length === 0) return;
  let branch = own.token;
  let rise = 0;
  let meeting = path.indexOf(branch);
  for (let at = branch; meeting < 0 && tokens[at]!.head >= 0; rise++) {
    branch = at;
    at = tokens[at]!.head;
    meeting = path.indexOf(at);
  }
  const ownSide = rise === 0 ? 'above' : tokens[branch]!.relation;
  const anaphorSide = meeting > 0 ? tokens[path[meeting - 1]!]!.relation : 'above';
  evidence.note('steps up to where they meet', Math.min(rise, 4));
  evidence.note('steps down to the anaphor', Math.min(meeting, 5));
  evidence.note('its branch', ownSide);
  evidence.note("the anaphor's branch", anaphorSide);
  if (rise === 1) {
    evidence.pair('branches', ownSide, anaphorSide);
    evidence.pair('its verb and role, above the anaphor', `${stemOf(own.governor)} ${own.role}`, anaphorSide);
  }

  const [from, to] = own.token < path[0]! ? [own.token, path[0]!] : [path[0]!, own.token];
  let breaks = 0;
  let verbs = 0;
  for (let at = from + 1; at < to; at++) {
    const { upos, lower } = tokens[at]!;
    if (upos === 'VERB') verbs++;
    else if (lower === ',' || lower === ';' || lower === ':') breaks++;
  }
  evidence.note('words between', band(to - from - 1));
  evidence.note('commas between', Math.min(breaks, 3));
  evidence.note('verbs between', Math.min(verbs, 3));
  evidence.flag('across a quotation mark', own.quoted !== view.mention.quoted);
}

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
  evidence.flag('was in an adverbial', mention.adverbial);
  if (mention.preposition) evidence.note('preposition', mention.preposition);
  evidence.pair(
    'its verb and role, for this anaphor',
    `${stemOf(mention.governor)} ${mention.preposition || mention.role}`,
    view.kind,
  );

  const sentence = local < 0 ? recentSentences[sentencesBack - 1] : undefined;
  const mentions = local < 0 ? sentence?.mentions : scope.mentions;
  if (mentions) {
    const best = bestMention(mentions, id, local >= 0 && local < index ? index : mentions.length);
    if (best && best !== mention) evidence.note('best role in that sentence', best.role);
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
  noteTreePath(evidence, view, local);
  const earlier = recentSentences[0] && bestMention(recentSentences[0].mentions, id);
  if (earlier) evidence.note('role in the sentence before', earlier.role);
}
