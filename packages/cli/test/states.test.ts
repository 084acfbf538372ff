import { createEngine } from 'anaphor';
import { expect, test, vi } from 'vitest';
import { States } from '../src/states.js';
import { TURNS } from './command-line.js';

test('a conversation that comes back goes on as if it had never left, and is decided again only once', () => {
  const engine = createEngine();
  const decideAgain = vi.fn((script) =>
    script.reduce((state, turn) => engine.decide(state, turn).state, engine.initial),
  );
  const states = new States(engine.fields, decideAgain);
  const chat = engine.open();
  const passing = engine.decide(engine.initial, 'Hello.').state;
  let latest = engine.initial;
  for (const [round, turn] of TURNS.entries()) {
    const before = states.get('c') ?? engine.initial;
    expect(before === latest).toBe(round < 2);
    const { event, state } = engine.decide(before, turn);
    expect(event).toEqual(chat.say(turn).event);
    states.set('c', state, turn);
    latest = state;
    for (let other = 0; other < round * 400; other++) states.set(`${round}-${other}`, passing, turn);
  }
  expect(decideAgain).toHaveBeenCalledTimes(1);
});
