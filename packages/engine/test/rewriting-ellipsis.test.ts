import { createConversation, type Resolver } from 'anaphor';
import { describe, expect, test } from 'vitest';
import { lastOf } from './rewriting-setup.js';

function rewrites(cases: readonly (readonly string[])[]) {
  test.each(cases.map((turns) => [turns.slice(0, -1), turns.at(-1)] as const))('%j', (turns, rewrite) =>
    expect(lastOf(turns).rewrite).toBe(rewrite),
  );
}

describe('a fragment takes the frame of the last question', () =>
  rewrites([
    ['What is the capital of Ghana?', 'Accra.', 'And Togo?', 'What is the capital of Togo?'],
    ['what is the capital of ghana', 'Accra.', 'and togo', 'what is the capital of togo'],
    ['How tall is the Shard?', '310 metres.', 'What about the Eiffel Tower?', 'How tall is the Eiffel Tower?'],
    ['Is garlic safe for dogs?', 'No.', 'How about cats?', 'Is garlic safe for cats?'],
    ['Is garlic safe for dogs?', 'No.', 'What about onions?', 'Are onions safe for dogs?'],
    ['Will it rain on Monday?', 'No.', 'What about tomorrow?', 'Will it rain tomorrow?'],
    ['Will it rain tomorrow?', 'No.', 'And on Sunday?', 'Will it rain on Sunday?'],
    ['Will it snow in Turin?', 'No.', 'Ok, and next week?', 'Ok, will it snow in Turin next week?'],
    ['Are there any letters from Edwin?', 'No.', 'How about from Cora?', 'Are there any letters from Cora?'],
    ['What is the longest river in Asia?', 'The Yangtze.', 'And the deepest?', 'What is the deepest river in Asia?'],
    ['Who won the cup in 1998?', 'France.', 'And 2002?', 'Who won the cup in 2002?'],
    ['I want a cheap hotel in Leeds.', 'There are none.', 'How about York?', 'How about a cheap hotel in York?'],
    ['Find a hotel in Riga.', 'Done.', 'And a restaurant.', 'Find a restaurant in Riga.'],
    ['Read the letter from Edwin.', 'Done.', 'And the letter from Cora.', 'Read the letter from Cora.'],
    ['Turn on the kitchen lights.', 'Done.', 'And the bedroom.', 'Turn on the bedroom lights.'],
    ['What is 15% of 80?', '12.', 'And 20%?', 'What is 20% of 80?'],
    ['Where is Malta and can I fly?', 'South.', 'And Gozo?', 'Where is Gozo?'],
    ['How big is Mars?', 'Small.', 'And Venus?', 'Bigger.', 'And Saturn?', 'How big is Saturn?'],
  ]));

test('a fragment never repeats a noun of its frame', () => {
  const { rewrite } = lastOf([
    'Was there a parcel from both Ida and Ben yesterday?',
    'No.',
    'How about a parcel from Noor yesterday?',
  ]);
  expect([rewrite.match(/parcel/g), rewrite.match(/yesterday/g)]).toEqual([['parcel'], ['yesterday']]);
});

describe('a choice takes the alternatives', () =>
  rewrites([
    [
      'Should I visit Ghent or Bruges?',
      'Both are nice.',
      'Which one is cheaper?',
      'Which of Ghent and Bruges is cheaper?',
    ],
    ['How do oak and ash differ?', 'In grain.', 'Which is harder?', 'Which of oak and ash is harder?'],
  ]));

describe('a question word takes the last clause', () =>
  rewrites([
    ['Any news?', 'The bridge is closed.', 'Why?', 'Why is the bridge closed?'],
    ['Any news?', 'The tram leaves early.', 'Since when?', 'Since when does the tram leave early?'],
    ['Did Byron leave England?', 'Yes.', 'When?', 'When did Byron leave England?'],
    ['Can I bring a dog?', 'No.', 'Why not?', 'Why can I not bring a dog?'],
  ]));

describe('what is left unsaid', () =>
  rewrites([
    ['What is rosacea?', 'A skin condition.', 'What are the symptoms?', 'What are the symptoms of rosacea?'],
    ['Tell me about codeine.', 'Codeine eases pain.', 'Any side effects?', 'Any side effects of codeine?'],
    ['Find me a bakery.', 'Crumb Corner is nearby.', 'What is the address?', 'What is the address of Crumb Corner?'],
    ['Tell me about Trieste.', 'Trieste is a port.', 'How do I get there?', 'How do I get to Trieste?'],
    ['I need a printer.', 'Certainly.', 'Can you recommend one?', 'Can you recommend a printer?'],
    ['How much is a kayak?', 'About 600 pounds.', 'Is there a cheaper one?', 'Is there a cheaper kayak?'],
    ['Who was Ada Lovelace?', 'A mathematician.', 'What happened in 1843?', 'What happened to Ada Lovelace in 1843?'],
  ]));

test('a later pronoun gets the restored words too', () => {
  const resolver: Resolver = {
    name: 'symptoms',
    fields: [],
    resolve: ({ state }) => {
      const entity = state.entities.find(({ profile }) => profile.nouns.includes('symptom'))!.id;
      return { entity, probability: 1, alternatives: [] };
    },
  };
  const turns = ['What is rosacea?', 'A rash.', 'What are the symptoms?', 'Redness.', 'Are they permanent?'];
  expect(lastOf(turns, { resolver }).rewrite).toBe('Are the symptoms of rosacea permanent?');
});

describe('hands off', () => {
  test.each([
    'Good evening!',
    'Thanks, goodbye.',
    'Yes please.',
    'And you?',
    'How deep is Lake Baikal?',
    'How do I descale a kettle?',
    'What are the symptoms of mumps?',
    'Set a timer for ten minutes.',
    'And remind me to buy milk.',
    'What time is it?',
  ])('%s', (text) => {
    const result = lastOf(['What is rosacea?', 'Rosacea is a skin condition.', text], { resolver: 'auto' });
    expect(result).toMatchObject({ rewrite: text, ambiguous: false });
  });

  test("an assistant's question is not completed", () => {
    const conversation = createConversation();
    conversation.say('Tell me about codeine.');
    expect(conversation.say({ speaker: 'assistant', text: 'What is the dose?' }).edits).toEqual([]);
  });
});

describe('an ellipsis that cannot be restored is ambiguous', () => {
  test('a fragment with no frame', () => {
    expect(lastOf(['I like tea.', 'Noted.', 'And Togo?']).ambiguities).toMatchObject([{ text: 'Togo' }]);
  });

  test('with the entities that it might stand for', () => {
    const turns = ['Find me a bakery.', 'Crumb Corner is near. Loaf Lane is cheap.', 'What is the address?'];
    const { edits, ambiguities } = lastOf(turns, { threshold: 0.97 });
    expect(edits).toEqual([]);
    expect(ambiguities.map(({ text }) => text)).toEqual(['the address']);
    expect(ambiguities[0]!.candidates.map(({ name }) => name)).toContain('Crumb Corner');
  });
});
