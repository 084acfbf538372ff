import { createEngine, type Engine, type EngineOptions, type Outcome, type State } from 'anaphor';
import type { InputTurn } from './input.js';
import type { Handler } from './job.js';
import { logLines } from './log-writer.js';
import { located } from './source.js';
import { States } from './states.js';
import { showTurn, type ViewOptions, watchSentences } from './view.js';

/** How to resolve and show each turn. */
export interface ResolvingOptions extends EngineOptions, ViewOptions {
  readonly explain?: boolean | undefined;
  readonly log?: string | undefined;
}

/** Decides a turn, and shows it. */
export function resolveTurn(
  engine: Engine,
  state: State,
  turn: InputTurn,
  options: ResolvingOptions,
): { readonly outcome: Outcome; readonly output: string } {
  const { explain } = options;
  const { sentences, observe } = watchSentences(options);
  const outcome = engine.decide(state, turn, { explain, observe });
  const explanations = explain ? outcome.explanations : undefined;
  const output = showTurn({ conversation: turn.conversation, event: outcome.event, sentences, explanations }, options);
  return { outcome, output };
}

export function createHandler(options: ResolvingOptions): Handler<InputTurn> {
  const engine = createEngine(options);
  const states = new States(engine.fields, (script) =>
    script.reduce((state, turn) => engine.decide(state, turn).state, engine.initial),
  );
  return (turn) => {
    const { conversation } = turn;
    try {
      const known = states.get(conversation);
      const { outcome, output } = resolveTurn(engine, known ?? engine.initial, turn, options);
      states.set(conversation, outcome.state, turn.sentences ? undefined : { speaker: turn.speaker, text: turn.text });
      const events = options.log === undefined ? [] : known ? [outcome.event] : [engine.start, outcome.event];
      return { conversation, output, log: logLines(conversation, events), isTurn: true };
    } catch (error) {
      throw located(error, turn.file, turn.line);
    }
  };
}
