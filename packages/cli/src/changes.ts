import { type MentionReport, type Referent, reportTurn, type TurnEvent } from 'anaphor/core';
import { jsonLine, safeLine } from './terminal.js';
import { chance } from './view.js';

/** A mention whose referent goes by another name now. A side is null where that analysis saw no mention. */
interface Change extends Pick<MentionReport, 'start' | 'end' | 'text'> {
  readonly before: Referent | null;
  readonly after: Referent | null;
}

const POINTING: ReadonlySet<string> = new Set(['pronoun', 'reflexive', 'demonstrative', 'ordinal']);

function referentOf(mention: MentionReport | undefined): Referent | null {
  return mention ? { entity: mention.entity, name: mention.name, probability: mention.probability } : null;
}

function changesBetween(old: readonly MentionReport[], now: readonly MentionReport[]): Change[] {
  const bySpan = (mentions: readonly MentionReport[]): Map<string, MentionReport> =>
    new Map(mentions.map((mention) => [`${mention.start}-${mention.end}`, mention]));
  const [before, after] = [bySpan(old), bySpan(now)];
  return [...new Map([...before, ...after])]
    .filter(([span, { form }]) => POINTING.has(form) || (before.has(span) && after.has(span)))
    .map(([span, { start, end, text }]) => ({
      start,
      end,
      text,
      before: referentOf(before.get(span)),
      after: referentOf(after.get(span)),
    }))
    .filter((change) => (change.before?.name ?? null) !== (change.after?.name ?? null))
    .sort((a, b) => a.start - b.start);
}

/** How two resolutions of one turn differ, ready to print. Empty if they do not. */
export function showChanges(conversation: string, old: TurnEvent, now: TurnEvent, json: boolean): string {
  const [before, after] = [reportTurn(old), reportTurn(now)];
  const changes = changesBetween(before.mentions, after.mentions);
  const rewritten = before.rewrite !== after.rewrite;
  if (changes.length === 0 && !rewritten) return '';
  const { turn, speaker, text } = after;
  if (json) {
    return jsonLine({
      conversation,
      turn,
      speaker,
      text,
      changes,
      rewrite: { before: before.rewrite, after: after.rewrite },
    });
  }
  const side = (referent: Referent | null): string => (referent ? chance(referent) : 'no mention');
  const lines = [
    `${conversation}, turn ${turn}, ${speaker}: ${text}`,
    ...changes.map((change) => `  ${change.text}: was ${side(change.before)}, is ${side(change.after)}`),
    ...(rewritten ? [`  - ${before.rewrite}`, `  + ${after.rewrite}`] : []),
  ];
  return `${lines.map(safeLine).join('\n')}\n`;
}
