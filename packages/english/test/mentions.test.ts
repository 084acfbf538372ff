import { parseUtterance } from 'anaphor/core';
import { analyse, analyseParsed, parse } from 'anaphor/english';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

/** Every mention, with its words and with the words of the mentions that it points at. */
function mentionsOf(text: string, known?: Set<string>) {
  return analyse(text, known).sentences.flatMap(({ mentions }) => {
    const wordsAt = (i: number | null) => (i === null ? null : text.slice(mentions[i]!.start, mentions[i]!.end));
    return mentions.map((mention, i) => ({
      ...mention,
      text: wordsAt(i),
      parent: wordsAt(mention.parent),
      sameAs: wordsAt(mention.sameAs),
      controller: wordsAt(mention.controller),
    }));
  });
}
const spans = (text: string) => mentionsOf(text).map((mention) => mention.text);
const find = (text: string, words: string) => mentionsOf(text).find((mention) => mention.text === words);

describe('spans', () => {
  test.each([
    ["I borrowed Anna's old ladder.", ['I', "Anna's old ladder", 'Anna']],
    ['She painted the roof of the barn.', ['She', 'the roof of the barn', 'the barn']],
    ['Pack the tent and the stove.', ['the tent and the stove', 'the tent', 'the stove']],
    ['The book that I ordered has arrived.', ['The book', 'I']],
    ['I know that the shop is shut.', ['I', 'the shop']],
    ['Good morning, sir.', []],
    ['By the way, the fee is in fact a bit high.', ['the fee']],
    ['```js\nconst it = the.buffer;\n```', []],
  ])('%s', (text, expected) => {
    expect(spans(text)).toEqual(expected);
  });

  test.each([
    ['We met Dr. R. K. Osei yesterday.', 'Dr. R. K. Osei'],
    ['She works for the Bank of Scotland.', 'the Bank of Scotland'],
    ['Have you read "The Name of the Wind"?', 'The Name of the Wind'],
    ['I suggest **Copper Kettle** for lunch.', 'Copper Kettle'],
    ['Please play Never Let Me Down again.', 'Never Let Me Down'],
    ['Install `left-pad` first.', 'left-pad'],
    ['did you see farida at the gym', 'farida'],
    ['Message Rose about the rota.', 'Rose'],
    ['The Dock Bar and Grill serves fish.', 'The Dock Bar and Grill'],
    ['Text Pickle.', 'Pickle'],
    ['Invite Mr and Mrs Osei.', 'Mr and Mrs Osei'],
  ])('%s has a name', (text, name) => {
    expect(find(text, name)?.form).toBe('name');
  });

  test('a name that the caller knows stays whole', () => {
    const found = mentionsOf('is out of office any good', new Set(['out of office']));
    expect(found[0]).toMatchObject({ text: 'out of office', form: 'name' });
  });

  test('words that only look like pronouns are none', () => {
    const forms = mentionsOf('The IT budget in the US paid for a gold mine.').map(({ form }) => form);
    expect(forms).not.toContain('pronoun');
  });

  test('pronouns and names survive a tree that says nothing', () => {
    const text = 'Yesterday Maria Osei told him about it.';
    const flat = parse(text).map((sentence) => ({
      ...sentence,
      tokens: sentence.tokens.map((token, i) => ({
        ...token,
        head: i === 0 ? -1 : 0,
        relation: i === 0 ? 'root' : 'dep',
      })),
    }));
    const heads = analyseParsed(text, flat).sentences[0]!.mentions.map(({ head }) => head);
    expect(heads).toEqual(expect.arrayContaining(['osei', 'him', 'it']));
  });
});

describe('fields', () => {
  test.each([
    [
      'A slow barge passed.',
      'A slow barge',
      { label: 'the slow barge', form: 'indefinite', role: 'subject', governor: 'passed' },
    ],
    ['I sold my old bike.', 'my old bike', { label: 'old bike', form: 'definite', role: 'object' }],
    ['I sold my old bike.', 'my', { role: 'possessor', parent: 'my old bike', person: 1 }],
    ['We hired three boats.', 'three boats', { label: 'the boats', number: 'plural' }],
    ['We saw a lot of seals.', 'a lot of seals', { head: 'seals', number: 'plural', category: 'animal' }],
    ['There is a fox.', 'a fox', { role: 'existential' }],
    ['In the garden, the dog slept.', 'the garden', { role: 'oblique', preposition: 'in', adverbial: true }],
    ['Anna is a pilot.', 'a pilot', { role: 'predicate', sameAs: null, clause: null, gender: 'unknown' }],
    ['Can you ring her tomorrow?', 'her', { form: 'pronoun', parent: null }],
    ['Tom and I left.', 'Tom and I', { form: 'group', person: 1, number: 'plural', role: 'subject' }],
    ['Tom and I left.', 'Tom', { role: 'conjunct', parent: 'Tom and I' }],
    ['Mrs Osei waved.', 'Mrs Osei', { gender: 'feminine', guessed: false }],
    ['Margaret waved.', 'Margaret', { gender: 'feminine', guessed: true }],
    ['Johnson waved.', 'Johnson', { gender: 'unknown', animacy: 'animate' }],
    ['We met Leeds Mayor Anna Osei.', 'Leeds Mayor Anna Osei', { label: 'Anna Osei', category: 'person' }],
    ['Northgate Ltd makes them.', 'Northgate Ltd', { category: 'organisation' }],
    ['My brother Robin sings.', 'Robin', { sameAs: 'My brother', role: 'apposition' }],
    ['We have a cat named Pickle.', 'Pickle', { sameAs: 'a cat' }],
    ['Anna Osei, a surgeon, spoke first.', 'a surgeon', { sameAs: 'Anna Osei' }],
    ['She lives in Perth, Scotland.', 'Scotland', { sameAs: null }],
    ['Tom wants to help him.', 'him', { controller: 'Tom' }],
    ['Tom asked Ben to help him.', 'him', { controller: 'Ben' }],
    ['She took the map with her.', 'her', { clause: null }],
    ['Tom said, "I am late."', 'I', { quoted: true }],
    ['Tom said, "I am late."', 'Tom', { quoted: false }],
    ['Is the first one safe?', 'the first one', { form: 'ordinal', role: 'subject' }],
    ['Is this soup hot?', 'this soup', { form: 'definite' }],
    ['Should I take vitamin K daily?', 'vitamin K', { label: 'vitamin K', animacy: 'inanimate' }],
    ['Who succeeded Edward VI?', 'Edward VI', { gender: 'masculine' }],
    ['What is zorbax?', 'zorbax', { number: 'singular' }],
    ['I need a rest from swimming.', 'swimming', { preposition: 'from' }],
    ['How much does a used Skoda cost?', 'a used Skoda', { role: 'subject' }],
    ['My bottle opener broke.', 'My bottle opener', { gender: 'unknown', animacy: 'unknown' }],
    ['I like that one.', 'that one', { form: 'demonstrative' }],
  ])('%s: %s', (text, words, fields) => {
    expect(find(text, words)).toMatchObject(fields);
  });

  test('the arguments of one verb share a clause, and a subject commands the rest', () => {
    const [he, tom] = mentionsOf('He thanked Tom.');
    expect(he!.clause).not.toBeNull();
    expect(he!.clause).toBe(tom!.clause);
    expect(he!.commands).toBeGreaterThanOrEqual(tom!.end);
  });

  test.each([
    ['It is snowing.', true],
    ['What time is it?', true],
    ['Is it possible to change the date?', true],
    ['It seems that the shop has closed.', true],
    ['How long does it take to get there?', true],
    ['Got it.', true],
    ['Is it easy to clean?', false],
    ['It is ready to ship.', false],
    ['It has a red handle.', false],
  ])('%s: expletive is %s', (text, expletive) => {
    expect(mentionsOf(text).find(({ head }) => head === 'it')?.expletive).toBe(expletive);
  });

  test.each([
    ['The shop is shut.', 'statement'],
    ['where is the shop', 'question'],
    ['Close the door.', 'command'],
    ['A very old door.', 'fragment'],
  ])('%s is a %s', (text, mood) => {
    expect(analyse(text).sentences[0]!.mood).toBe(mood);
  });
});

describe('lists', () => {
  test.each([
    ['the third one', 3],
    ['the last', -1],
    ['the former', 1],
    ['the latter', -1],
    ['the next-to-last one', -2],
    ['the 2nd option', 2],
    ['option 4', 4],
    ['#3', 3],
  ])('%s', (words, position) => {
    expect(find(`I will take ${words}.`, words)).toMatchObject({ form: 'ordinal', position });
  });

  test.each(['It was the first time.', 'We leave on the 2nd.', 'I met the former mayor.', 'Where is order #12?'])(
    '%s picks nothing',
    (text) => {
      expect(mentionsOf(text).filter(({ position }) => position !== null)).toEqual([]);
    },
  );

  test.each([
    ['- Amber Quay\n- Slate Wharf', ['Amber Quay', 'Slate Wharf']],
    ['1. **Amber Quay**: has a pool\n   - heated water\n2. **Slate Wharf** (no pool)', ['Amber Quay', 'Slate Wharf']],
    ['### 1. Amber Quay\n- a pool\n- a gym\n### 2. Slate Wharf\n- a bar', ['Amber Quay', 'Slate Wharf']],
    ['| Hotel | Price |\n|---|---|\n| Amber Quay | 90 |\n| Slate Wharf | 70 |', ['Amber Quay', 'Slate Wharf']],
    ['### Option 1: Amber Quay\n- a pool\n### Option 2: Slate Wharf', ['Amber Quay', 'Slate Wharf']],
    ['| # | Hotel |\n|---|---|\n| 1 | Amber Quay |\n| 2 | Slate Wharf |', ['Amber Quay', 'Slate Wharf']],
    ['a) Amber Quay\nb) Slate Wharf', ['Amber Quay', 'Slate Wharf']],
    ['See (1) the castle or (2) the tower.', ['the castle', 'the tower']],
    ['1. Visit the castle.\n1. Climb the tower.', ['the castle', 'the tower']],
  ])('titles of %j', (text, titles) => {
    const items = mentionsOf(text).filter(({ item }) => item !== null);
    expect(items.map((each) => [each.item, each.text])).toEqual(titles.map((title, i) => [i + 1, title]));
  });
});

test('any text gives ordered, nested mentions with labels', () => {
  const words = `I my her it they the a and or , . " 's ( ) - : ** \` | \n- \n1. \n# Anna Lee Mr. sister called is of second one that #2 🐢`;
  const salad = fc.array(fc.constantFrom(...words.split(' ')), { maxLength: 30 }).map((parts) => parts.join(' '));
  fc.assert(
    fc.property(fc.oneof(salad, fc.string({ unit: 'binary' })), (text) => {
      for (const { mentions } of parseUtterance(analyse(text)).sentences) {
        for (const { start, end, label, parent } of mentions) {
          expect(label).not.toBe('');
          expect(mentions.some((other) => other.start < start && start < other.end && other.end < end)).toBe(false);
          if (parent !== null) expect(mentions[parent]!.end).toBeGreaterThanOrEqual(end);
        }
      }
    }),
    { numRuns: 400 },
  );
});
