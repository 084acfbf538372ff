import { createEngine, type EngineOptions, type State } from 'anaphor';
import { type InputOptions, readTurns } from '../input.js';
import { located } from '../source.js';
import { print, wantsColour } from '../terminal.js';
import { showTurn, type ViewOptions } from '../view.js';

interface Options extends InputOptions, EngineOptions, ViewOptions {
  readonly explain?: boolean;
}

/** Resolves turns as they arrive. */
export async function run(files: string[], options: Options): Promise<void> {
  const engine = createEngine(options);
  const view = { ...options, colour: wantsColour() };
  const states = new Map<string, State>();
  for await (const turns of readTurns(files, options)) {
    let output = '';
    for (const turn of turns) {
      const { conversation } = turn;
      try {
        const { event, state, explanations } = engine.decide(states.get(conversation) ?? engine.initial, turn, options);
        states.set(conversation, state);
        output += showTurn({ conversation, event, explanations: options.explain ? explanations : undefined }, view);
      } catch (error) {
        await print(output);
        throw located(error, turn.file, turn.line);
      }
    }
    await print(output);
  }
}
