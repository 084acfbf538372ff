import { createConversation } from 'anaphor';
import { adoptEvent, parseEvent } from 'anaphor/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const chat = createConversation();
chat.say('Mira and Ines bought two kites:\n1. Falcon\n2. Swift');
const sound = JSON.stringify(chat.say('Did she like it? And the price?').event);

function holders(value: unknown): [Record<string, unknown>, string][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, each]) => [
    [value, key] as [Record<string, unknown>, string],
    ...holders(each),
  ]);
}

function outcome(parse: (value: unknown) => unknown, source: string) {
  try {
    return parse(JSON.parse(source));
  } catch (error) {
    return String(error);
  }
}

test('a sound turn is adopted as it is, frozen throughout', () => {
  const value = JSON.parse(sound);
  expect(adoptEvent(value)).toBe(value);
  expect(holders(value).every(([holder]) => Object.isFrozen(holder))).toBe(true);
});

test('adopting agrees with parsing, whatever is changed, dropped or added', () => {
  const values = fc.constantFrom<unknown>(undefined, null, -1, 0, 0.5, 999, true, '', 'name', [], {}, [{}]);
  fc.assert(
    fc.property(fc.nat(), values, fc.boolean(), (place, value, adds) => {
      const event = JSON.parse(sound);
      const places = holders(event);
      const [holder, key] = places[place % places.length]!;
      holder[adds ? 'extra' : key] = value;
      const source = JSON.stringify(event);
      expect(outcome(adoptEvent, source)).toEqual(outcome(parseEvent, source));
    }),
    { numRuns: 1500 },
  );
});
