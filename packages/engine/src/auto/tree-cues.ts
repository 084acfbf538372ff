import type { Token } from 'anaphor/core';
import { stemOf } from './affinity.js';
import type { AnaphorView } from './anaphor-view.js';
import type { Candidate } from './candidates.js';
import { band, type Evidence } from './evidence.js';

/** Where the way up from a mention meets the way up from the anaphor. */
interface Meeting {
  /** Steps up from the mention, and from the anaphor. */
  readonly rise: number;
  readonly fall: number;
  /** The relation by which each hangs from the token where they meet. */
  readonly ownSide: string;
  readonly anaphorSide: string;
}

function meet({ tokens, path }: AnaphorView, token: number): Meeting {
  let branch = token;
  let rise = 0;
  let fall = path.indexOf(token);
  for (let at = token; fall < 0 && tokens[at]!.head >= 0; rise++) {
    branch = at;
    at = tokens[at]!.head;
    fall = path.indexOf(at);
  }
  const ownSide = rise === 0 ? 'above' : tokens[branch]!.relation;
  return { rise, fall, ownSide, anaphorSide: fall > 0 ? tokens[path[fall - 1]!]!.relation : 'above' };
}

function noteBetween(evidence: Evidence, tokens: readonly Token[], from: number, to: number): void {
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
}

function noteEarlier(evidence: Evidence, view: AnaphorView, local: number): void {
  const { tokens, path, scope } = view;
  const own = scope.sentence.mentions[local]!;
  if (own.token === null) return;
  const { rise, fall, ownSide, anaphorSide } = meet(view, own.token);
  evidence.note('steps up to where they meet', Math.min(rise, 4));
  evidence.note('steps down to the anaphor', Math.min(fall, 5));
  evidence.note('its branch', ownSide);
  evidence.note("the anaphor's branch", anaphorSide);
  if (rise === 1) {
    evidence.pair('branches', ownSide, anaphorSide);
    evidence.pair('its verb and role, above the anaphor', `${stemOf(own.governor)} ${own.role}`, anaphorSide);
  }
  if (own.token < path[0]!) noteBetween(evidence, tokens, own.token, path[0]!);
}

/** "Before his death, *Jacob* moved" invites the link, and most other later names rule it out. */
function noteLater(evidence: Evidence, view: AnaphorView, later: number): void {
  const { tokens, path, scope } = view;
  const own = scope.sentence.mentions[later]!;
  evidence.note('named later in this sentence, as', own.role);
  if (own.token === null) return;
  const { rise, anaphorSide } = meet(view, own.token);
  if (rise === 1 && own.role === 'subject') evidence.note('later subject, with the anaphor in', anaphorSide);
  evidence.note('words until it is named', band(Math.abs(own.token - path[0]!)));
  evidence.flag(
    'named right after a comma',
    tokens.some(({ end, lower }) => lower === ',' && end + 1 === own.start),
  );
}

/** How the candidate's mentions in the anaphor's own sentence stand to it in the tree. */
export function noteTree(evidence: Evidence, view: AnaphorView, { id, local }: Candidate): void {
  const { scope, index, subjects } = view;
  if (view.path.length === 0) return;
  if (local >= 0 && local < index) noteEarlier(evidence, view, local);
  const { mentions } = scope;
  for (let later = index + 1; later < mentions.length; later++) {
    if (mentions[later]!.entity !== id) continue;
    noteLater(evidence, view, later);
    break;
  }
  const level = subjects.indexOf(id);
  if (level >= 0)
    evidence.note(
      view.mention.role === 'possessor' ? 'subject over the possessive, clauses up' : 'subject, clauses up',
      Math.min(level, 2),
    );
}
