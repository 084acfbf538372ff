import { createConversation, createEngine } from 'anaphor';
import { toSnapshot } from 'anaphor/core';
import { salience } from 'anaphor/salience';
import { describe, expect, it } from 'vitest';

const entityOf = (result, word) => result.mentions.find(({ text }) => text === word).entity;
const refusal = (code, words) => expect.objectContaining({ code, message: expect.stringContaining(words) });

describe("the application's own entities", () => {
  it('brings a single entity into focus', () => {
    const chat = createConversation();
    chat.introduce({ id: 'sku-7', name: 'Ridge Pack', type: 'backpack' });
    expect(chat.say('Is it waterproof?')).toMatchObject({
      rewrite: 'Is Ridge Pack waterproof?',
      mentions: [{ entity: 'sku-7' }],
    });
    expect(entityOf(chat.say('I like the backpack.'), 'the backpack')).toBe('sku-7');
  });

  it('keeps a catalogue out of focus until an entry is named, by any of its names', () => {
    const chat = createConversation();
    chat.introduce([
      { id: 'a', names: ['Ridge Pack', 'RP40'] },
      { id: 'b', name: 'Dune Tent' },
    ]);
    expect(entityOf(chat.say('Is it waterproof?'), 'it')).toBeNull();
    expect(entityOf(chat.say('Show me the rp40.'), 'the rp40')).toBe('a');
  });

  it('puts stated pronouns before a guess from the name', () => {
    const chat = createConversation();
    chat.introduce([
      { id: 'm', name: 'Michael', pronouns: 'she/her' },
      { id: 'j', name: 'Julia', pronouns: 'he/him' },
    ]);
    chat.say('Julia met Michael.');
    expect(entityOf(chat.say('Where does she work?'), 'she')).toBe('m');
  });

  it('lets ordinals pick from a list that the application shows', () => {
    const chat = createConversation();
    const ids = chat.showList(['Alder Room', { id: 'r2', name: 'Birch Room' }, 'Cedar Room']);
    expect(chat.say('Book the second one.').rewrite).toBe('Book Birch Room.');
    expect(entityOf(chat.say('No, the last one.'), 'the last one')).toBe(ids[2]);
    expect(new Set(ids).size).toBe(3);
  });

  it.each([
    [{ id: 'x' }, 'needs a "name"'],
    [{ name: 'X', pronouns: 'xe' }, '"pronouns" of entity 1'],
    [{ id: 'e1', name: 'X' }, 'Give it a prefix'],
  ])('refuses %j and changes nothing', (entity, words) => {
    const chat = createConversation();
    expect(() => chat.introduce(entity)).toThrow(refusal('invalid-input', words));
    expect(chat.events).toHaveLength(1);
  });
});

describe('corrections and merges', () => {
  it('mends the rewrite, and later turns follow', () => {
    const chat = createConversation();
    chat.say('Greta met Paula.');
    const [she] = chat.say('She was late.').mentions;
    const other = she.name === 'Greta' ? 'Paula' : 'Greta';
    expect(chat.correct(she, other)).toBe(`${other} was late.`);
    expect(chat.say('Where does she live?').rewrite).toBe(`Where does ${other} live?`);
  });

  it('takes an ambiguity after the bot has asked about it', () => {
    const chat = createConversation({ threshold: 0.99 });
    chat.say('Greta met Paula.');
    const [ambiguity] = chat.say('Call her.').ambiguities;
    chat.say({ speaker: 'assistant', text: 'Which of the two?' });
    expect(chat.correct(ambiguity, 'Paula')).toBe('Call Paula.');
  });

  it('can say that a pronoun meant nothing', () => {
    const chat = createConversation();
    chat.say('Greta rang.');
    expect(chat.correct(chat.say('She was late.').mentions[0], null)).toBe('She was late.');
    expect(entityOf(chat.say('Where does she live?'), 'she')).toBeNull();
  });

  it('names what is wrong with a correction', () => {
    const chat = createConversation();
    chat.say('Greta rang.');
    expect(() => chat.correct({ start: 3 }, 'Greta')).toThrow(refusal('unknown-mention', 'offset 3'));
    expect(() => chat.correct({ start: 0 }, 'Nobody')).toThrow(refusal('unknown-entity', '"Nobody"'));
    expect(() => chat.correct({ turn: 4, start: 0 }, 'Greta')).toThrow(refusal('unknown-turn', 'no turn 4'));
  });

  it('joins two entities under one id', () => {
    const chat = createConversation();
    const robert = entityOf(chat.say('Robert rang.'), 'Robert');
    chat.say('Then I saw Sparky.');
    chat.merge('Sparky', 'Robert');
    expect(chat.say('Thank Sparky.').mentions[0]).toMatchObject({ entity: robert, name: 'Robert' });
  });

  it('replays every kind of event to the same state', () => {
    const chat = createConversation();
    chat.introduce({ id: '__proto__', name: 'Ridge Pack' });
    chat.say('Greta met Paula and Sparky.');
    chat.correct(chat.say('She liked it.').mentions[0], 'Paula');
    chat.merge('Sparky', 'Greta');
    chat.configure({ salience: { subject: 90 } });
    chat.showList(['Alder', 'Birch']);
    chat.say('The first one, please.');
    chat.edit(2, 'The second one, please.');
    const again = createConversation({ events: JSON.parse(JSON.stringify(chat.events)) });
    expect(toSnapshot(again.state)).toEqual(toSnapshot(chat.state));
    expect(again.state.parametersOf(salience).subject).toBe(90);
  });
});

describe('turns and options', () => {
  it('takes an utterance from another parser', () => {
    const chat = createConversation();
    const features = { number: 'singular', gender: 'feminine', animacy: 'animate' };
    chat.say({
      text: 'Zyx sings',
      sentences: [{ start: 0, end: 9, mentions: [{ start: 0, end: 3, form: 'name', role: 'subject', ...features }] }],
    });
    const sentences = [
      { start: 0, end: 8, mentions: [{ start: 5, end: 8, form: 'pronoun', role: 'object', ...features }] },
    ];
    expect(chat.say({ text: 'Call her', sentences }).rewrite).toBe('Call Zyx');
  });

  it('names the place of a fault in an analysed utterance', () => {
    const sentences = [{ start: 0, end: 2, mentions: [{ start: 1, end: 9, form: 'name' }] }];
    expect(() => createConversation().say({ text: 'Hi', sentences })).toThrow(
      refusal('invalid-input', 'sentences.0.mentions.0'),
    );
  });

  it.each([[null], [{}], [{ text: 3 }], [{ text: 'Hi', speaker: 3 }]])('refuses the turn %j', (turn) => {
    expect(() => createConversation().say(turn)).toThrow(refusal('invalid-input', 'string'));
  });

  it.each([
    [{ resolver: 'constructor' }, 'Choose one of'],
    [{ threshold: 2 }, 'from 0 to 1'],
    [{ parameters: { salience: { subjekt: 1 } } }, 'no parameter "subjekt"'],
    [{ fields: [salience] }, 'Two fields'],
  ])('refuses the options %j', (options, words) => {
    expect(() => createEngine(options)).toThrow(refusal('invalid-option', words));
  });

  it('recalls a name that left the working set long ago', () => {
    const chat = createConversation();
    const first = entityOf(chat.say('Ottilie Marsh rang.'), 'Ottilie Marsh');
    for (let turn = 0; turn < 300; turn++) chat.say(`A parcel and a letter came on day ${turn}.`);
    expect(chat.state.entity(first)).toBeUndefined();
    expect(chat.state.entities.length).toBeLessThanOrEqual(80);
    expect(entityOf(chat.say('Has Marsh paid?'), 'Marsh')).toBe(first);
  });

  it('prints a result without the state, which it still holds', () => {
    const result = createConversation().say('Hello.');
    expect(Object.keys(JSON.parse(JSON.stringify(result)))).not.toContain('state');
    expect(result.state.turnCount).toBe(1);
  });
});
