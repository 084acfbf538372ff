import type { MentionExplanation } from 'anaphor';
import { type MentionReport, type Referent, reportTurn, type TurnEvent } from 'anaphor/core';
import { jsonLine, type Paint, painter, safe, safeLine } from './terminal.js';

const MARGIN = 11;
const INDENT = ' '.repeat(MARGIN);
const MOST_CANDIDATES = 6;

/** How to print turns. */
export interface ViewOptions {
  readonly json?: boolean | undefined;
  readonly state?: boolean | undefined;
  readonly colour?: boolean | undefined;
}

/** A turn, with whatever else was asked for. */
export interface ShownTurn {
  readonly conversation: string;
  readonly event: TurnEvent;
  readonly explanations?: readonly MentionExplanation[] | undefined;
}

function block(text: string): string {
  return safe(text).replaceAll('\n', `\n${INDENT}`);
}

function chance({ name, probability }: Referent): string {
  return `${name === null ? 'nothing' : safeLine(name)} (${probability.toFixed(2)})`;
}

/** Names and descriptions speak for themselves, and so do "I" and "you". */
function needsGloss({ form, text }: MentionReport): boolean {
  if (form === 'demonstrative' || form === 'ordinal') return true;
  return (form === 'pronoun' || form === 'reflexive') && /^(?:h|sh|it|th|'?em)/i.test(text);
}

function reasons({ text, summary, candidates, names }: MentionExplanation): string[] {
  const rows = candidates.slice(0, MOST_CANDIDATES).map(({ excluded, score, evidence }, index) => {
    const round = (value: number | string): string => (typeof value === 'number' ? `${+value.toFixed(3)}` : value);
    const verdict = excluded ? `ruled out by ${excluded}` : round(score ?? '');
    const details = Object.entries(evidence).map(([name, value]) => `${name} ${round(value)}`);
    return `  ${(names[index] ?? 'nothing').padEnd(24)} ${verdict.padEnd(7)} ${details.join(', ')}`.trimEnd();
  });
  const more = candidates.length - rows.length;
  return [`${text}: ${summary}`, ...rows, ...(more > 0 ? [`  and ${more} more`] : [])];
}

function forPeople({ event, explanations = [] }: ShownTurn, paint: Paint): string {
  const { speaker, text, rewrite, mentions, ambiguities } = reportTurn(event);
  const lines = [`${paint('cyan', safeLine(speaker).padEnd(MARGIN - 1))} ${block(text)}`];
  if (rewrite !== text) lines.push(`${'->'.padStart(MARGIN - 2)}  ${paint('green', block(rewrite))}`);
  const open = new Set(ambiguities.map(({ start }) => start));
  for (const mention of mentions) {
    if (open.has(mention.start) || !needsGloss(mention)) continue;
    lines.push(INDENT + paint('dim', `${safeLine(mention.text)} = ${chance(mention)}`));
  }
  for (const { text: words, candidates } of ambiguities) {
    const guesses = candidates.length > 0 ? `: ${candidates.map(chance).join(' or ')}` : '';
    lines.push(INDENT + paint('yellow', `${safeLine(words)} is unclear${guesses}`));
  }
  for (const note of explanations.flatMap(reasons)) lines.push(INDENT + paint('dim', safeLine(note)));
  return `${lines.join('\n')}\n`;
}

/** A turn as `resolve` and `replay` print it, with its line ending. */
export function showTurn(turn: ShownTurn, options: ViewOptions): string {
  if (!options.json) return forPeople(turn, painter(options.colour === true));
  const { conversation, event, explanations } = turn;
  const { speaker, text, rewrite, mentions, edits, ambiguous, ambiguities } = reportTurn(event);
  return jsonLine({
    conversation,
    turn: event.turn,
    speaker,
    text,
    rewrite,
    mentions,
    edits,
    ambiguous,
    ambiguities,
    explanations,
  });
}
