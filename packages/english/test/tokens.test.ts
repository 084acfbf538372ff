import { parse } from 'anaphor/english';
import { describe, expect, it } from 'vitest';

const tokens = (text: string) => parse(text).flatMap((sentence) => sentence.tokens);
const cut = (text: string) =>
  tokens(text)
    .map((token) => token.text)
    .join(' ');
const sentences = (text: string) => parse(text).map(({ start, end }) => text.slice(start, end));

describe('tokens', () => {
  it.each([
    ["I can't find Ana's oars, they're gone", "I ca n't find Ana 's oars , they 're gone"],
    ['It’s here, isn’t it?', 'It ’s here , is n’t it ?'],
    ["shouldn't've", "should n't 've"],
    ['dont say whats wrong, im sure hes fine', 'do nt say what s wrong , i m sure he s fine'],
    ['it`s hers and that`s that', 'it `s hers and that `s that'],
    ['its a shame about its roof', 'it s a shame about its roof'],
    ['she lets me; lets go', 'she lets me ; let s go'],
    ["O'Brien left at 5 o'clock with the twins' boat", "O'Brien left at 5 o'clock with the twins ' boat"],
    ["she said 'stop'", "she said ' stop '"],
    ['a well-kept e-mail about GPT-4', 'a well - kept e-mail about GPT-4'],
    ['$1,250.50 (12%) by 6:30pm on 3/4/2031', '$ 1,250.50 ( 12 % ) by 6:30 pm on 3/4/2031'],
    [
      'see https://example.org/a_(b)?c=1, or ana@example.org.',
      'see https://example.org/a_(b)?c=1 , or ana@example.org .',
    ],
    ['(www.example.org/x)', '( www.example.org/x )'],
    ['open notes.md in Node.js, C++ or AT&T', 'open notes.md in Node.js , C++ or AT&T'],
    ['rename max_retry_count', 'rename max_retry_count'],
    ['ok👩‍👩‍👧‍👦🇳🇴👍🏽 1️⃣', 'ok 👩‍👩‍👧‍👦 🇳🇴 👍🏽 1️⃣'],
    ['Zoë and Zoe\u0308 met Łukasz', 'Zoë and Zoe\u0308 met Łukasz'],
    ['wait... what?!', 'wait ... what ?!'],
  ])('cuts %s', (text, expected) => expect(cut(text)).toBe(expected));

  it('straightens quotes in the lower-case form', () => {
    expect(tokens('“IT’S”').map((token) => token.lower)).toEqual(['"', 'it', "'s", '"']);
  });

  it('finds nothing in white space', () => expect(parse(' \r\n\t\u00a0\ufeff')).toEqual([]));
});

describe('sentences', () => {
  it.each([
    [['Dr. Okafor met J. R. Hale at 5 p.m. on Friday.', 'She was late.']],
    [['He moved to the U.S.', 'It was cold.']],
    [['Bring rope, pegs, etc. and a lamp.']],
    [['i found it.', 'is it yours?', 'great']],
    [['"Is it far?" she asked.', '"No."', 'They left.']],
    [['who shot john f. kennedy?', 'i forget.']],
    [['go with plan b.', 'is it cheaper']],
    [['Node.js, .NET and C++ are fast.']],
    [['Ida Roe (b. 1931) lands at 3 PM Pacific time.']],
    [['That was fun 🎉', 'Can we go again?']],
    [['sounds good', 'What does it cost?']],
    [['Play The Long Road by Marsh']],
    [['Version 2.5 is No. 1 in sales.']],
  ])('splits %j', (expected) => expect(sentences(expected.join(' '))).toEqual(expected));

  it('ends a sentence at each chat line', () => {
    const lines = ['hi there', 'i was wondering whether the green canoe is still in stock', 'how heavy is it'];
    expect(sentences(lines.join('\n'))).toEqual(lines);
  });

  it.each(['\n', '\r\n'])('joins hard-wrapped prose, with %j', (newline) => {
    const first = [
      'The ferry that leaves the northern harbour at dawn carries',
      'mail, and the captain knows every one of the',
      'Outer Isles.',
    ].join(newline);
    expect(sentences(`${first}${newline}It is slow.`)).toEqual([first, 'It is slow.']);
  });

  it('cuts an endless sentence at its strongest mark', () => {
    const text = `${'row '.repeat(100)}; ${'row '.repeat(20)}, ${'row '.repeat(100)}`;
    expect(parse(text).map((sentence) => sentence.tokens.length)).toEqual([101, 121]);
  });
});
