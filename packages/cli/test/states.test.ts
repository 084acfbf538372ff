import { createEngine } from 'anaphor';
import { expect, test } from 'vitest';
import { States } from '../src/states.js';
import { TURNS } from './command-line.js';

test('a conversation that comes back from the scratch file goes on as if it had never left', () => {
  const engine = createEngine();
  const states = new States(engine.fields, 6);
  const kept = new Map(Array.from({ length: 12 }, (_, index) => [`c${index}`, engine.open()]));
  const saved = new Map();
  let restored = 0;
  for (const turn of TURNS) {
    for (const [id, chat] of kept) {
      restored += Number(states.get(id) !== saved.get(id));
      const { event, state } = engine.decide(states.get(id) ?? engine.initial, turn);
      expect(event).toEqual(chat.say(turn).event);
      states.set(id, state);
      saved.set(id, state);
    }
  }
  expect(restored).toBeGreaterThan(0);
});
