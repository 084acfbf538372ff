import { createConversation, resolvers } from 'anaphor';
import { inspect } from 'anaphor/inspector';
import { describe, expect, it } from 'vitest';

function talk(texts, options?) {
  const conversation = createConversation(options);
  for (const text of texts) conversation.say(text);
  return conversation;
}

const pronounOf = ({ turns }, turn = -1) => turns.at(turn).mentions.find(({ why }) => why);

describe('inspect', () => {
  it("shows each sentence's models, with the published values", () => {
    const texts = ['On the sofa, the cat was eating bonbons.', 'The bonbons were clearly very tasty.'];
    const { turns, entities } = inspect(talk(texts).events);
    const [{ salience, cf, cb, transition, prior, subjectStrategy }] = turns[1].sentences;
    expect(salience.map(([entity, value]) => [entities[entity].label.split(' ').at(-1), value])).toEqual([
      ['bonbons', 450],
      ['cat', 155],
      ['sofa', 110],
    ]);
    const [[bonbons]] = salience;
    expect({ cf, cb, transition }).toEqual({ cf: [bonbons], cb: bonbons, transition: 'continue' });
    expect([prior[0][0], subjectStrategy]).toEqual([bonbons, 0.633]);
  });

  it('asks every resolver, the one that decided first, and marks who differs', () => {
    const inspection = inspect(talk(['The cat saw a mouse.', 'The dog chased it.'], { resolver: 'hobbs' }).events);
    const { name, why } = pronounOf(inspection);
    expect(name).toBe('the cat');
    expect(why.opinions.map(({ resolver }) => resolver).sort()).toEqual(Object.keys(resolvers).sort());
    expect(why.opinions[0]).toMatchObject({ resolver: 'hobbs', agrees: true, name });
    expect(why.opinions.find(({ resolver }) => resolver === 'salience')).toMatchObject({
      name: 'the mouse',
      agrees: false,
    });
  });

  it('agrees on an entity that is new in the turn', () => {
    const { why } = pronounOf(inspect(talk(['Marta said that she was late.']).events));
    expect(why.opinions.map(({ name, agrees }) => [name, agrees])).toEqual(why.opinions.map(() => ['Marta', true]));
  });

  it('shows what a log holds, even where no resolver would decide so today', () => {
    const never = { name: 'never', fields: [], resolve: () => ({ entity: null, probability: 1, alternatives: [] }) };
    const { events } = talk(['Marta is here.', 'She is late.'], { resolver: never });
    const { entity, why } = pronounOf(inspect(JSON.parse(JSON.stringify(events))));
    expect(entity).toBeNull();
    expect(new Set(why.opinions.map(({ agrees }) => agrees))).toEqual(new Set([false]));
  });

  it("follows the live branch, and notes the application's doings", () => {
    const conversation = talk(['Hello.']);
    conversation.showList(['Tarn Tent', 'Fell Lamp']);
    conversation.say('Is the first one red?');
    conversation.merge('Tarn Tent', 'Fell Lamp');
    const [ordinal] = conversation.edit(1, 'Is the second one red?').mentions;
    conversation.correct(ordinal, 'Tarn Tent');
    const inspection = inspect(conversation.events);
    expect(inspection.turns.map(({ text }) => text)).toEqual(['Hello.', 'Is the second one red?']);
    expect(pronounOf(inspection)).toMatchObject({ name: 'Fell Lamp', why: { opinions: [] } });
    expect(inspection.notes).toEqual([
      { before: 1, text: 'Shown as a list: Tarn Tent, Fell Lamp' },
      { before: 2, text: expect.stringMatching(/^Corrected: .* in turn 1 means Tarn Tent$/) },
    ]);
  });
});
