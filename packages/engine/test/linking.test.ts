import { type Conversation, createConversation } from 'anaphor';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

type Turn = string | [speaker: string, text: string];

/** Plays turns, by default from the user and the assistant in turn, and finds the last mention with given words. */
function talk(turns: Turn[], conversation: Conversation = createConversation({ resolver: 'salience' })) {
  const mentions = turns.flatMap((turn, i) => {
    const [speaker, text] = typeof turn === 'string' ? [i % 2 ? 'assistant' : 'user', turn] : turn;
    return conversation.say({ speaker, text }).mentions;
  });
  const last = (words: string) => {
    const found = mentions.findLast(({ text }) => text === words);
    if (!found) throw new Error(`No mention "${words}" among ${mentions.map(({ text }) => text).join(' | ')}`);
    return found;
  };
  return { last, profile: (words: string) => conversation.state.known(last(words).entity!)!.profile };
}

describe('one entity', () => {
  test.each<[Turn[], string, string]>([
    [['Anna Osei rang.', 'Osei wants a refund.'], 'Anna Osei', 'Osei'],
    [['Anna rang.', 'Is that Anna Osei?'], 'Anna', 'Anna Osei'],
    [['Tom Osei and Anna Osei came.', 'Mr Osei paid.'], 'Tom Osei', 'Mr Osei'],
    [['I joined the National Rowing Federation.', 'The NRF is large.'], 'the National Rowing Federation', 'The NRF'],
    [['Northgate Ltd made the pump.', 'Northgate has closed.'], 'Northgate Ltd', 'Northgate'],
    [['Any ideas?', 'Try **Copper Kettle**.', 'when does copper kettle open'], 'Copper Kettle', 'copper kettle'],
    [['I bought a red kite and a blue kite.', 'The red kite is larger.'], 'a red kite', 'The red kite'],
    [['I bought a red kite and a blue kite.', 'The red one is larger.'], 'a red kite', 'The red one'],
    [['We watched a movie.', 'Was the film long?'], 'a movie', 'the film'],
    [['My parcel is late.', 'Your parcel left today.'], 'My parcel', 'Your parcel'],
    [['Anna Osei is a surgeon.', 'Where does the surgeon work?'], 'Anna Osei', 'the surgeon'],
    [
      ['Suggest a restaurant.', 'Copper Kettle serves good fish.', 'Where is the restaurant?'],
      'Copper Kettle',
      'the restaurant',
    ],
    [['Suggest a film.', 'Try **Salt Road**.'], 'a film', 'Salt Road'],
    [['Dr Osei is away.', 'When is the doctor back?'], 'Dr Osei', 'the doctor'],
    [['Northgate Ltd makes pumps. The company is small.'], 'Northgate Ltd', 'The company'],
    [['Anna Osei directed the play.', 'Where was the director born?'], 'Anna Osei', 'the director'],
  ])('%j', (turns, first, second) => {
    const { last } = talk(turns);
    expect(last(second).entity).not.toBeNull();
    expect(last(second).entity).toBe(last(first).entity);
  });

  test('a name is recalled after the working set has moved on', () => {
    const filler = Array.from({ length: 150 }, (_, i) => `Then Clerk${i} Holm${i} left.`);
    const conversation = createConversation({ resolver: 'salience' });
    const { entity } = talk(['Anna Osei rang.', ...filler], conversation).last('Anna Osei');
    expect(conversation.state.entity(entity!)).toBeUndefined();
    expect(talk(['Did Osei ring again?'], conversation).last('Osei').entity).toBe(entity);
  });

  test("the application's entity is found by any of its names", () => {
    const conversation = createConversation();
    conversation.introduce([{ id: 'sku-7', names: ['Out of Office', 'OOO hammock'], type: 'hammock' }]);
    const { last } = talk(['is out of office in stock', 'The OOO hammock is.'], conversation);
    expect([last('out of office').entity, last('The OOO hammock').entity]).toEqual(['sku-7', 'sku-7']);
  });
});

describe('two entities', () => {
  test.each<[Turn[], string, string]>([
    [['Mr Osei rang.', 'Mrs Osei is out.'], 'Mr Osei', 'Mrs Osei'],
    [['Anna Osei rang.', 'Tom Osei is out.'], 'Anna Osei', 'Tom Osei'],
    [['I flew to New York.', 'York is nicer.'], 'New York', 'York'],
    [['The red kite tore.', 'The blue kite flew.'], 'The red kite', 'The blue kite'],
    [['I have a kite.', 'I want another kite.'], 'a kite', 'another kite'],
    [['My car is old.', 'My car is new, and your car is old.'], 'My car', 'your car'],
    [['What is the capital of Peru?', 'What is the capital of Chile?'], 'the capital of Peru', 'the capital of Chile'],
    [['I love Norway.', 'Is the city far?'], 'Norway', 'the city'],
  ])('%j', (turns, first, second) => {
    const { last } = talk(turns);
    expect(last(second).entity).not.toBe(last(first).entity);
  });
});

describe('names', () => {
  test.each<[Turn[], string, string | null]>([
    [['My brother Robin sings.', 'Does your brother dance?'], 'your brother', 'Robin'],
    [['Anna rang.', 'Anna Osei is a client.', 'Call Anna.'], 'Anna', 'Anna Osei'],
    [['My kettle leaks.', 'How old is the kettle?'], 'the kettle', 'your kettle'],
    [['Anna sold her flute.'], 'her flute', "Anna's flute"],
    [['Anna has lost her old flute.', 'She needs her flute.'], 'her flute', "Anna's old flute"],
    [['His flute is lost.'], 'His flute', 'the flute'],
    [['We have a cat. Her name is Pickle.', 'How old is the cat?'], 'the cat', 'Pickle'],
    [['Ask Anna, Tom and Maria.'], 'Anna, Tom and Maria', 'Anna, Tom and Maria'],
    [['My name is Maria Osei.', 'How can I help you?'], 'you', 'Maria Osei'],
    [
      [
        ['Ivo', 'I cooked.'],
        ['Maria', 'Did you?'],
      ],
      'you',
      'Ivo',
    ],
    [
      [
        ['Ivo', 'Hi.'],
        ['Tom', 'Hi.'],
        ['Maria', 'Hello Ivo, are you well?'],
      ],
      'you',
      'Ivo',
    ],
    [[['Ivo', 'Maria and I cooked. We ate early.']], 'We', 'Maria and Ivo'],
    [['Anna told Tom, "I trust you."'], 'I', 'Anna'],
    [['Anna told Tom, "I trust you."'], 'you', 'Tom'],
    [['"I am here."'], 'I', null],
  ])('%j: %s', (turns, words, name) => {
    expect(talk(turns).last(words).name).toBe(name);
  });

  test('nothing owns itself', () => {
    expect(talk(['Decline all calls.', 'Declining their calls.']).last('their calls').name).not.toMatch(
      /calls' calls' /,
    );
  });

  test('a role is no name', () => {
    expect(talk(['I cooked.']).profile('I')).toMatchObject({ speaker: 'user', proper: false });
    expect(talk([['Maria', 'I cooked.']]).profile('I')).toMatchObject({ speaker: 'Maria', proper: true });
  });
});

describe('profiles', () => {
  test.each<[string, string, object]>([
    ['My aunt Robin sings.', 'Robin', { gender: 'feminine', guessed: false }],
    ['Robin (they/them) joins today.', 'Robin', { gender: 'epicene', guessed: false }],
    ['Margaret uses he/him pronouns.', 'Margaret', { gender: 'masculine', guessed: false }],
    ['Carrie is a film.', 'Carrie', { animacy: 'inanimate', nouns: ['film'] }],
    ['Margaret is a rock.', 'Margaret', { animacy: 'animate' }],
    ['Margaret is not a pilot.', 'Margaret', { nouns: [] }],
  ])('%s', (text, words, profile) => {
    expect(talk([text]).profile(words)).toMatchObject(profile);
  });
});

describe('ordinals', () => {
  const shown = [
    'Find some hotels.',
    '1. **Amber Quay**: a pool and a gym\n2. **Slate Wharf**: a bar\n3. **Tern Lodge**: views',
  ];

  test.each<[Turn[], string, string | null]>([
    [[...shown, 'Book the second one.'], 'the second one', 'Slate Wharf'],
    [[...shown, 'Book the last hotel.'], 'the last hotel', 'Tern Lodge'],
    [[...shown, 'Compare the first two.'], 'the first two', 'Amber Quay and Slate Wharf'],
    [
      ['Where?', 'North:\n- Oslo\n- Bergen\n\nSouth:\n- Naples\n- Seville', 'Book the last one.'],
      'the last one',
      'Seville',
    ],
    [[...shown, 'Book the fifth one.'], 'the fifth one', null],
    [[...shown, 'Was the first flight late?'], 'the first flight', 'the first flight'],
    [[...shown, 'Is there tea, coffee or juice?', 'Yes.', 'Book option 1.'], 'option 1', 'Amber Quay'],
    [['Who is free?', 'You can see Anna, Tom or Maria.', 'The last one, please.'], 'The last one', 'Maria'],
    [['I tried the bus and the tram. The latter was faster.'], 'The latter', 'the tram'],
  ])('%j', (turns, words, name) => {
    expect(talk(turns).last(words).name).toBe(name);
  });

  test('an old list is a doubtful one', () => {
    const chat = Array.from({ length: 20 }, () => 'Nice weather.');
    expect(talk([...shown, ...chat, 'Book the second one.']).last('the second one').probability).toBeLessThan(0.5);
  });
});

test('whatever is linked, the log replays to the same state', () => {
  const words = `I my her it they you we the a and or , . " 's \n- Anna Lee Mr. sister called is said name second one __proto__`;
  const text = fc.array(fc.constantFrom(...words.split(' ')), { maxLength: 20 }).map((parts) => parts.join(' '));
  const turn = fc.record({ speaker: fc.constantFrom('user', 'assistant', 'Anna', ''), text });
  fc.assert(
    fc.property(fc.array(turn, { maxLength: 4 }), (turns) => {
      const live = createConversation();
      for (const each of turns) live.say(each);
      const replayed = createConversation({ events: JSON.parse(JSON.stringify(live.events)) });
      expect(replayed.state.entities).toEqual(live.state.entities);
    }),
    { numRuns: 150 },
  );
});
