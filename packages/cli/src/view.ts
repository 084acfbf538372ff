import type { MentionExplanation } from 'anaphor';
import {
  type LogEvent,
  type MentionReport,
  type Referent,
  reportTurn,
  type SentenceObserver,
  type State,
  type TurnEvent,
} from 'anaphor/core';
import { reportSentence, type SentenceReport } from 'anaphor/fields';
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

/** The models after a sentence: as data for JSON, or as a line for people. */
type SentenceView = SentenceReport | string;

/** A turn, with whatever else was asked for. */
export interface ShownTurn {
  readonly conversation: string;
  readonly event: TurnEvent;
  /** What `watchSentences` gathered. */
  readonly sentences?: readonly SentenceView[] | undefined;
  readonly explanations?: readonly MentionExplanation[] | undefined;
}

/** An observer that gathers the models after each of a turn's sentences, if the options ask for them. */
export function watchSentences({ state, json }: ViewOptions): {
  sentences?: SentenceView[];
  observe?: SentenceObserver;
} {
  if (!state) return {};
  const sentences: SentenceView[] = [];
  return { sentences, observe: (after) => sentences.push(json ? reportSentence(after) : models(after)) };
}

function block(text: string): string {
  return safe(text).replaceAll('\n', `\n${INDENT}`);
}

/** A referent's name and probability, safe to print. */
export function chance({ name, probability }: Referent): string {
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

function models(state: State): string {
  const { cb, cf, transition, salience } = reportSentence(state);
  const name = (id: string): string => state.known(id)?.profile.label ?? id;
  const salient = Object.entries(salience).sort((a, b) => b[1] - a[1]);
  const weights = salient.slice(0, MOST_CANDIDATES).map(([id, weight]) => `${name(id)} ${Math.round(weight)}`);
  return `${transition}; Cb ${cb === null ? 'none' : name(cb)}; Cf ${cf.map(name).join(' > ') || 'none'}; salience ${weights.join(', ') || 'none'}`;
}

function forPeople({ event, sentences = [], explanations = [] }: ShownTurn, paint: Paint): string {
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
  const notes = [...explanations.flatMap(reasons), ...sentences.map(String)];
  for (const note of notes) lines.push(INDENT + paint('dim', safeLine(note)));
  return `${lines.join('\n')}\n`;
}

/** A turn as `resolve` and `replay` print it, with its line ending. */
export function showTurn(turn: ShownTurn, options: ViewOptions): string {
  if (!options.json) return forPeople(turn, painter(options.colour === true));
  const { conversation, event, sentences, explanations } = turn;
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
    sentences,
    explanations,
  });
}

/** An event that is not a turn, as `replay` prints it for people. JSON holds turns only. */
export function showControl(event: Exclude<LogEvent, TurnEvent>, { json, colour }: ViewOptions): string {
  if (json || event.type === 'start') return '';
  return `${INDENT}${painter(colour === true)('dim', `(${safeLine(describe(event))})`)}\n`;
}

function describe(event: Exclude<LogEvent, TurnEvent | { type: 'start' }>): string {
  switch (event.type) {
    case 'rewind':
      return `back to just before turn ${event.turn}`;
    case 'introduce':
      return `introduced ${event.entities.length === 1 ? event.entities[0]!.profile.label : `${event.entities.length} entities`}`;
    case 'correct':
      return `corrected "${event.mention.head}" in turn ${event.turn} to ${event.mention.name ?? 'nothing'}`;
    case 'merge':
      return `merged ${event.from} into ${event.into.profile.label}`;
    case 'configure':
      return `configured ${JSON.stringify(event.parameters)}`;
  }
}
