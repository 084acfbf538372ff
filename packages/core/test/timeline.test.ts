import { evolve, initialState, type LogEvent, startEvent, Timeline, type TurnEvent } from 'anaphor/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const first = initialState(startEvent([]), []);

function turnOf(turn: number, text: string): TurnEvent {
  return {
    type: 'turn',
    turn,
    speaker: 'user',
    text,
    sentences: [],
    list: [],
    edits: [],
    ambiguous: [],
    model: 'none',
  };
}

function grown(from: Timeline, turns: number) {
  let timeline = from;
  for (let i = 0; i < turns; i++) timeline = timeline.append(turnOf(timeline.state.turnCount, 'more'));
  return timeline;
}

test('rewinding is as if the dropped turns had never been, and earlier timelines stay as they were', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(150), fc.nat(200)), { maxLength: 5 }), (rounds) => {
      let timeline = Timeline.from(first);
      const live: TurnEvent[] = [];
      const forks: [Timeline, TurnEvent[]][] = [];
      for (const [round, [turns, back]] of rounds.entries()) {
        const rewind: LogEvent = { type: 'rewind', turn: Math.max(0, live.length - back) };
        live.length = rewind.turn;
        const added = Array.from({ length: turns }, (_, i) => turnOf(live.length + i, `round ${round}`));
        timeline = [rewind, ...added].reduce((past, event) => past.append(event), timeline);
        live.push(...added);
        forks.push([timeline, [...live]]);
      }
      for (const [fork, events] of forks) {
        const half = events.length >> 1;
        expect(fork.events()).toEqual(events);
        expect(fork.before(half).state).toEqual(
          events.slice(0, half).reduce((state, event) => evolve(state, event), first),
        );
      }
    }),
    { numRuns: 40 },
  );
});

test('a shortened timeline goes back 64 events, and says so when more is needed', () => {
  const recent = grown(Timeline.from(first), 500).recent();
  expect(recent.before(436).state.turnCount).toBe(436);
  expect(() => recent.before(300)).toThrow(expect.objectContaining({ code: 'history-unavailable' }));
  expect(() => recent.before(501)).toThrow(expect.objectContaining({ code: 'unknown-turn' }));
});
