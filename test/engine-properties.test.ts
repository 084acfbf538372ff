import { createConversation, createEngine, reportSentence, resolvers, standardFields } from 'anaphor';
import { replay, toSnapshot } from 'anaphor/core';
import { liveRsa } from 'anaphor/fields';
import {
  analysedDiscourse,
  checkBot,
  checkFields,
  checkResolver,
  englishConversation,
  ignoresLaterTurns,
  reportsExactSpans,
} from 'anaphor/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

const FEW = { numRuns: 25 };
const anyTurns = fc.oneof(
  analysedDiscourse(),
  englishConversation(),
  fc.array(fc.record({ text: fc.string({ unit: 'grapheme' }) }), { maxLength: 4 }),
);
const asJson = (state) => JSON.stringify(toSnapshot(state));

const botOf = (resolver) => (turns) => {
  const chat = createConversation({ resolver });
  return turns.map((turn) => chat.say(turn));
};

describe.each(Object.keys(resolvers))('with the %s resolver', (resolver) => {
  const engine = createEngine({ resolver });

  it('replay equals live, sentence by sentence', () => {
    const property = fc.property(anyTurns, (turns) => {
      const [live, replayed] = [[], []];
      let state = engine.initial;
      let timeline = replay([engine.start], engine.fields);
      for (const turn of turns) {
        const outcome = engine.decide(state, turn, { observe: (each) => live.push(reportSentence(each)) });
        state = outcome.state;
        timeline = timeline.append(JSON.parse(JSON.stringify(outcome.event)), (each) =>
          replayed.push(reportSentence(each)),
        );
      }
      expect(replayed).toEqual(live);
      expect(toSnapshot(timeline.state)).toEqual(toSnapshot(state));
    });
    fc.assert(property, FEW);
  });

  it('earlier states never change', () => {
    const property = fc.property(anyTurns, (turns) => {
      const chat = engine.open();
      const kept = turns.map((turn) => chat.say(turn).state).map((state) => [state, asJson(state)]);
      for (const turn of turns) chat.say(turn);
      for (const [state, json] of kept) expect(asJson(state)).toBe(json);
    });
    fc.assert(property, FEW);
  });

  it("a turn's result never depends on later turns, and its spans are exact", async () => {
    const property = fc.asyncProperty(englishConversation(), async (turns) => {
      await ignoresLaterTurns(botOf(resolver), turns);
      await reportsExactSpans(botOf(resolver), turns);
    });
    await fc.assert(property, FEW);
  });
});

it.each(['salience', 'centering', 'lrc', 'hobbs', 'rsa'])(
  '%s finds the referents of generated English',
  async (resolver) => {
    await fc.assert(
      fc.asyncProperty(englishConversation(), (turns) => checkBot(botOf(resolver), turns)),
      FEW,
    );
  },
);

it('the standard fields keep the invariants of fields', () => {
  fc.assert(
    fc.property(analysedDiscourse(), (discourse) => checkFields(standardFields, discourse)),
    FEW,
  );
});

it('RSA over salience keeps the invariants of resolvers', () => {
  fc.assert(fc.property(analysedDiscourse(), (discourse) => checkResolver(liveRsa.resolver, discourse)));
});
