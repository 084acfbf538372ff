import { createConversation } from 'anaphor';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { firstEntity, lastOf } from './rewriting-setup.js';

const MAN = 'Oscar arrived.';
const WOMAN = 'Maud arrived.';
const THING = 'The lamp arrived.';
const THINGS = 'The lamps arrived.';
const PAIR = 'Oscar and Maud arrived.';
const FIRM = 'Penrose Ltd arrived.';

function rewrites(cases: readonly (readonly [string, string, string])[]) {
  test.each(cases)('%s / %s', (context, text, rewrite) => expect(lastOf([context, text]).rewrite).toBe(rewrite));
}

describe('possessives', () =>
  rewrites([
    [MAN, 'Where is his coat?', "Where is Oscar's coat?"],
    ['James arrived.', 'Where is his coat?', "Where is James's coat?"],
    [THINGS, 'What is their wattage?', "What is the lamps' wattage?"],
    [PAIR, 'Where is their car?', "Where is Oscar and Maud's car?"],
    [WOMAN, 'Is this umbrella hers?', "Is this umbrella Maud's?"],
    [MAN, 'The red bag is his.', "The red bag is Oscar's."],
    [PAIR, 'The boxes are theirs.', "The boxes are Oscar and Maud's."],
    [THING, 'Use its own cable.', "Use the lamp's own cable."],
    [THING, "Tell me about it's warranty.", "Tell me about the lamp's warranty."],
    [WOMAN, 'What’s her address?', 'What’s Maud’s address?'],
    [WOMAN, 'Give her the keys.', 'Give Maud the keys.'],
    [WOMAN, 'Did you see her yesterday?', 'Did you see Maud yesterday?'],
    ['The fall of the empire was slow.', 'What were its causes?', 'What were the causes of the fall of the empire?'],
  ]));

describe('contractions', () =>
  rewrites([
    [MAN, "He's late.", 'Oscar is late.'],
    [MAN, "He's sold the boat.", 'Oscar has sold the boat.'],
    [MAN, "He's been ill.", 'Oscar has been ill.'],
    [MAN, "He's married.", 'Oscar is married.'],
    [THING, "It's made of brass.", 'The lamp is made of brass.'],
    [WOMAN, "She'd like a refund.", 'Maud would like a refund.'],
    [WOMAN, "She'd forgotten the key.", 'Maud had forgotten the key.'],
    [WOMAN, 'She’ll call.', 'Maud will call.'],
    [THINGS, "They've gone out.", 'The lamps have gone out.'],
    [MAN, 'hes late', 'Oscar is late'],
    [THINGS, 'theyre too bright', 'the lamps are too bright'],
    [THING, 'its broken', 'the lamp is broken'],
    [THING, 'i think its too dim', 'i think the lamp is too dim'],
  ]));

describe('agreement', () =>
  rewrites([
    [FIRM, 'Do they deliver?', 'Does Penrose Ltd deliver?'],
    [FIRM, "Aren't they closed?", "Isn't Penrose Ltd closed?"],
    [FIRM, 'Where were they based?', 'Where was Penrose Ltd based?'],
    [FIRM, "They're slow.", 'Penrose Ltd is slow.'],
    [FIRM, "They don't answer.", "Penrose Ltd doesn't answer."],
    [FIRM, 'They make rope and sell nets.', 'Penrose Ltd makes rope and sells nets.'],
    [FIRM, 'They can build and repair boats.', 'Penrose Ltd can build and repair boats.'],
    [FIRM, 'They usually carry spares.', 'Penrose Ltd usually carries spares.'],
    [FIRM, 'What have they made?', 'What has Penrose Ltd made?'],
    [FIRM, 'The trouble is they charge too much.', 'The trouble is Penrose Ltd charges too much.'],
    [THINGS, 'Does it work?', 'Do the lamps work?'],
    [THINGS, "What's it made of?", 'What are the lamps made of?'],
  ]));

describe('objects', () =>
  rewrites([
    [THING, 'Turn it off.', 'Turn the lamp off.'],
    ['The tall green glass lamp arrived.', 'Turn it off.', 'Turn off the tall green glass lamp.'],
    [THING, 'Give me it.', 'Give me the lamp.'],
    [THING, 'Give it me.', 'Give the lamp to me.'],
    [THINGS, 'Switch them all off.', 'Switch all the lamps off.'],
    [PAIR, 'Invite them both.', 'Invite both Oscar and Maud.'],
    [PAIR, 'Invite both of them.', 'Invite both Oscar and Maud.'],
    [PAIR, 'Invite the two of them.', 'Invite Oscar and Maud.'],
    ['Lamps are cheap.', 'Are any of them blue?', 'Are any of the lamps blue?'],
    [THING, "I'll take that one.", "I'll take the lamp."],
  ]));

describe('what stays', () => {
  rewrites([
    [THING, "It's heavy, isn't it?", "The lamp is heavy, isn't it?"],
    [MAN, 'Did he hurt himself?', 'Did Oscar hurt himself?'],
    [WOMAN, 'Did she bring her dog?', 'Did Maud bring her dog?'],
    [THING, '💡 **Is it   bright?**\n', '💡 **Is the lamp   bright?**\n'],
    ['I use iTunes.', 'It works now.', 'iTunes works now.'],
  ]);

  test.each([
    [WOMAN, 'Ask Maud if she is free.'],
    [MAN, 'Is it Oscar?'],
    [THING, 'Got it, thanks.'],
    [THING, 'That sounds great.'],
    [THING, "That's all."],
    [THING, 'I tried that and it failed.'],
    [THING, 'How do I do it?'],
    [THING, "It doesn't matter."],
    [THING, 'Run `fix it` now.'],
    [THING, '```\nprint(it)\n```'],
    [MAN, 'The note said "he is out".'],
  ])('%s / %s', (context, text) => expect(lastOf([context, text])).toMatchObject({ rewrite: text, ambiguous: false }));
});

describe('names and descriptions', () => {
  test.each([
    [['Who was Odile Stone?', 'A painter.', 'Where did Stone live?'], 'Where did Odile Stone live?'],
    [['Who was Anna Farrant?', 'A painter.', 'Where did Anna live?'], 'Where did Anna Farrant live?'],
    [['Who was Anna Farrant?', 'A painter.', 'Where did Farrant live?'], 'Where did Farrant live?'],
    [['Suggest something.', 'Try the film Cold Harvest.', 'How long is the film?'], 'How long is Cold Harvest?'],
    [['Name some inns.', '1. Wren House\n2. Moss Lodge', 'Is the last one open?'], 'Is Moss Lodge open?'],
    [['Compare Ghent and Bruges.', 'Fine.', 'Thanks.', 'Sure.', 'Is the former larger?'], 'Is Ghent larger?'],
    [['Call Odile Farrant.', 'No answer.', 'Call Odile again.'], 'Call Odile again.'],
  ])('%j', (turns, rewrite) => expect(lastOf(turns).rewrite).toBe(rewrite));
});

test('"the former" survives a long answer that may displace its pair', () => {
  const answer = Array.from({ length: 200 }, (_, i) => `Ship ${i} has a mast${i}.`).join(' ');
  const turns = ['Compare oak and ash.', 'Fine.', 'Go on.', answer, 'Is the former harder?'];
  expect(lastOf(turns).rewrite).toMatch(/^Is (?:the former|oak) harder\?$/);
});

describe('doubt', () => {
  test('below the threshold the words stay, and the candidates are listed', () => {
    const result = lastOf([THING, 'Is it heavy?'], { resolver: firstEntity(0.3) });
    expect(result.rewrite).toBe('Is it heavy?');
    expect(result.ambiguities).toMatchObject([{ text: 'it', candidates: [{ name: 'the lamp', probability: 0.3 }] }]);
    expect(lastOf([THING, 'Is it heavy?'], { resolver: firstEntity(0.3), threshold: 0.2 }).ambiguous).toBe(false);
  });

  test('a person whom nobody has named is ambiguous, and an empty "it" is not', () => {
    expect(lastOf(['Has he left?']).ambiguities).toMatchObject([{ text: 'he', candidates: [] }]);
    expect(lastOf(['It is raining.']).ambiguous).toBe(false);
  });
});

describe('nameSpeakers', () => {
  test.each([
    ['I am tired.', 'Ottilie is tired.'],
    ["I'm moving and I've sold my flat.", "Ottilie is moving and Ottilie has sold Ottilie's flat."],
    ['I live in Cork and work in Cobh.', 'Ottilie lives in Cork and works in Cobh.'],
    ["I don't drive.", "Ottilie doesn't drive."],
    ['I was late.', 'Ottilie was late.'],
    ['Am I late?', 'Is Ottilie late?'],
    ['Do you like me?', 'Does Ravi like Ottilie?'],
    ['You were right, the book is yours.', "Ravi was right, the book is Ravi's."],
    ['I taught myself.', 'Ottilie taught themself.'],
    ['Thank you!', 'Thank you!'],
    ['I mean, I sail, you know.', 'I mean, Ottilie sails, you know.'],
    ['Jo said "I quit".', 'Jo said "I quit".'],
  ])('%s', (text, rewrite) => {
    const conversation = createConversation({ nameSpeakers: true });
    conversation.say({ speaker: 'Ravi', text: 'Hello.' });
    expect(conversation.say({ speaker: 'Ottilie', text }).rewrite).toBe(rewrite);
  });

  test('calls a role by its role', () => {
    expect(lastOf(['I keep bees.'], { nameSpeakers: true }).rewrite).toBe('The user keeps bees.');
  });
});

test('edits are in order, apart and within the text, whatever is typed', () => {
  const word = fc.constantFrom(
    ...`it its it's they them their he's her I you both all of off one ones there that this the and what about how why
    not is are do n't lamp price other else Maud Friday in , ? . " * \` 🙂`.split(/\s+/),
  );
  const turn = fc.array(word, { maxLength: 9 }).map((words) => words.join(' '));
  fc.assert(
    fc.property(fc.array(turn, { minLength: 1, maxLength: 3 }), fc.boolean(), (turns, nameSpeakers) => {
      const { text, edits, rewrite } = lastOf([THINGS, ...turns], { nameSpeakers, threshold: 0.1 });
      const places = [0, ...edits.flatMap(({ start, end }) => [start, end]), text.length];
      expect(places).toEqual(places.toSorted((a, b) => a - b));
      expect(rewrite).not.toContain('undefined');
    }),
    { numRuns: 600 },
  );
});
