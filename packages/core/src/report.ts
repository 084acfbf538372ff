import { applyEdits, type Edit, type Referent, type TurnEvent } from './events.js';
import type { Form, Span } from './grammar.js';

/** A mention as a program reads it. */
export interface MentionReport extends Span, Referent {
  readonly text: string;
  readonly form: Form;
  /** Runners-up, the likeliest first. */
  readonly alternatives: readonly Referent[];
}

/** Words that were left as they are for want of a likely enough referent. */
export interface Ambiguity extends Span {
  /** The turn that they stand in, so that the ambiguity can be passed to `correct` later on. */
  readonly turn: number;
  readonly text: string;
  /** What they might mean, the likeliest first. */
  readonly candidates: readonly Referent[];
}

/** A resolved turn as a program reads it. It is plain JSON. */
export interface TurnReport {
  /** Its place in the conversation, from 0. */
  readonly turn: number;
  readonly speaker: string;
  readonly text: string;
  /** The turn made to stand alone. It is `text` when nothing needs resolving. */
  readonly rewrite: string;
  readonly mentions: readonly MentionReport[];
  readonly edits: readonly Edit[];
  /** Whether the rewrite leaves a reference open. The bot may then ask, or fall back to a language model. */
  readonly ambiguous: boolean;
  readonly ambiguities: readonly Ambiguity[];
}

function ambiguitiesOf({ turn, text, ambiguous }: TurnEvent, mentions: readonly MentionReport[]): Ambiguity[] {
  const bySpan = new Map(mentions.map((mention) => [`${mention.start}-${mention.end}`, mention]));
  return ambiguous.map(({ start, end, candidates: given }) => {
    const mention = bySpan.get(`${start}-${end}`);
    const candidates = (given ?? (mention ? [mention, ...mention.alternatives] : []))
      .filter(({ entity }) => entity !== null)
      .map(({ entity, name, probability }) => ({ entity, name, probability }));
    return { turn, start, end, text: text.slice(start, end), candidates };
  });
}

/** Reads a turn's event. It needs nothing else, so a replayed turn reports just what the live one did. */
export function reportTurn(event: TurnEvent): TurnReport {
  const { turn, speaker, text, sentences, edits } = event;
  const mentions: MentionReport[] = [];
  for (let s = 0; s < sentences.length; s++) {
    const resolved = sentences[s]!.mentions;
    for (let m = 0; m < resolved.length; m++) {
      const { start, end, entity, name, probability, form, alternatives } = resolved[m]!;
      mentions.push({ start, end, text: text.slice(start, end), entity, name, probability, form, alternatives });
    }
  }
  const ambiguous = event.ambiguous.length > 0;
  const ambiguities = ambiguous ? ambiguitiesOf(event, mentions) : [];
  return { turn, speaker, text, rewrite: applyEdits(text, edits), mentions, edits, ambiguous, ambiguities };
}
