import {
  type Ambiguity,
  type Edit,
  type MentionReport,
  reportTurn,
  type State,
  type TurnEvent,
  type TurnReport,
} from 'anaphor/core';
import type { MentionExplanation, Outcome } from './decide.js';

/** A resolved turn. It prints and serialises as its {@link TurnReport}, without the state or the event. */
export class TurnResult implements TurnReport {
  readonly turn: number;
  readonly speaker: string;
  readonly text: string;
  readonly rewrite: string;
  readonly mentions: readonly MentionReport[];
  readonly edits: readonly Edit[];
  readonly ambiguous: boolean;
  readonly ambiguities: readonly Ambiguity[];
  readonly #outcome: Outcome;
  readonly #explain: () => readonly MentionExplanation[];

  /** Programs get results from `say` and `resolve`. */
  constructor(outcome: Outcome, explain: () => readonly MentionExplanation[]) {
    const report = reportTurn(outcome.event);
    this.turn = report.turn;
    this.speaker = report.speaker;
    this.text = report.text;
    this.rewrite = report.rewrite;
    this.mentions = report.mentions;
    this.edits = report.edits;
    this.ambiguous = report.ambiguous;
    this.ambiguities = report.ambiguities;
    this.#outcome = outcome;
    this.#explain = explain;
  }

  /** The state after this turn. */
  get state(): State {
    return this.#outcome.state;
  }

  /** The record of this turn, as a log holds it. */
  get event(): TurnEvent {
    return this.#outcome.event;
  }

  /** The reasons for each anaphor's referent. They are worked out on demand, so other turns do not pay for them. */
  explain(): readonly MentionExplanation[] {
    return this.#explain();
  }
}
