import { type ParsedSentence, parse, readConllu, toConllu } from 'anaphor/english';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

/** Each word as `word/TAG`, and as `word<relation<head`. */
function facts(text: string) {
  return parse(text).flatMap(({ tokens }) =>
    tokens.flatMap(({ lower, xpos, relation, head }) => [
      `${lower}/${xpos}`,
      `${lower}<${relation}<${tokens[head]?.lower ?? ''}`,
    ]),
  );
}

describe('trees', () => {
  it('takes a numeral in a name for no pronoun', () => {
    expect(facts('Did Manuel I of Portugal marry?')).toContain('i/NNP');
  });

  describe.each([
    ['in capitals', (text: string) => text.toUpperCase()],
    ['as written', (text: string) => text],
    ['in lower case without end marks', (text: string) => text.toLowerCase().replace(/[.?]$/, '')],
  ])('%s', (_, retype) => {
    it.each([
      ['How much does the lantern weigh?', 'much<obj<weigh lantern<nsubj<weigh'],
      ['Is it dishwasher safe?', 'it<nsubj<safe'],
      ['Does the third one include breakfast?', 'one<nsubj<include breakfast<obj<include'],
      ['Which prizes did she win?', 'prizes<obj<win she<nsubj<win prizes/NNS'],
      ['When did Tolvane Brask leave the band?', 'brask/NNP leave<root< band<obj<leave'],
      ['Text her that the ferry is late.', 'text/VB her/PRP her<iobj<text late<ccomp<text'],
      ['Call her dentist.', 'her/PRP$ her<nmod:poss<dentist dentist<obj<call'],
      ['Call her tomorrow.', 'her/PRP her<obj<call'],
      ['Book it.', 'book/VB it<obj<book'],
      ['Turn them off.', 'off<compound:prt<turn'],
      ['What about the smaller one?', 'one<nmod<what'],
      [
        'The bridge was designed by her uncle.',
        'bridge<nsubj:pass<designed was<aux:pass<designed uncle<obl:agent<designed',
      ],
      ['I met the woman who built it.', 'built<acl:relcl<woman'],
      ['There is a leak in the roof.', 'there<expl<is leak<nsubj<is'],
    ])('parses %s', (text, expected) => {
      expect(facts(retype(text))).toEqual(expect.arrayContaining(expected.split(' ')));
    });
  });
});

function expectWellFormed(text: string, sentences: ParsedSentence[]) {
  const faults = new Set<string>();
  let end = 0;
  for (const sentence of sentences) {
    const { tokens } = sentence;
    if (tokens.length > 150) faults.add('too long');
    if (sentence.start !== tokens[0]!.start || sentence.end !== tokens.at(-1)!.end) faults.add('wrong span');
    if (tokens.filter((token) => token.head === -1).length !== 1) faults.add('not one root');
    for (const token of tokens) {
      if (token.start < end || text.slice(end, token.start).trim() !== '') faults.add('overlap or gap');
      if (!token.text || token.text !== text.slice(token.start, token.end).trim()) faults.add('wrong text');
      if ((token.relation === 'root') !== (token.head === -1)) faults.add('wrong root');
      if (/^[\ud800-\udbff][\udc00-\udfff]$/.test(text.slice(token.end - 1, token.end + 1))) faults.add('split pair');
      let steps = 0;
      for (let at = token.head; at !== -1 && steps <= tokens.length; at = tokens[at]!.head) steps++;
      if (steps > tokens.length) faults.add('cycle');
      end = token.end;
    }
  }
  expect([...faults]).toEqual([]);
  expect(text.slice(end).trim()).toBe('');
}

const PIECES = [
  ...`it Its dont n't 's ’ the Dr. U.S. İ 5 1. pm . ? ... , - -- ' " ( ) [ ] ](x) ! * ** _ ~~ \` \`\`\` # > | --- \\ <br> :) 😀 @`.split(
    ' ',
  ),
  ...[
    'http://a.b',
    'a@b.c',
    '__proto__',
    ' ',
    ' ',
    ' ',
    '\n',
    '\r\n',
    '\t',
    '\u00a0',
    '\u200d',
    '\ufeff',
    '\ud83d',
    '\u0301',
    '\u2028',
  ],
];
const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: 'grapheme' }),
  fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 12 }),
  fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 300, size: 'max' }),
);

describe('any text', () => {
  it('gives trees that hold every character but white space once', () => {
    fc.assert(
      fc.property(anyText, (text) => expectWellFormed(text, parse(text))),
      { numRuns: 2000 },
    );
  });

  it('parses alike whatever came before', () => {
    fc.assert(
      fc.property(anyText, anyText, (text, other) => {
        const first = parse(text);
        parse(other);
        expect(parse(text)).toEqual(first);
      }),
    );
  });

  it('survives a round trip through CoNLL-U', () => {
    fc.assert(
      fc.property(anyText, (text) => {
        const sentences = parse(text);
        expect(
          readConllu(toConllu(text, sentences)).map(({ words }) => words.map((word) => [word.form, word.head])),
        ).toEqual(sentences.map(({ tokens }) => tokens.map((token) => [token.text.replace(/\s+/g, ' '), token.head])));
      }),
    );
  });

  it.each(['a', 'é', 'it ', '*a ', '[', '` ', '- a\n', '-', ' ', 'a.', '😀'])('copes with a long run of %j', (unit) => {
    const text = `${unit.repeat(20_000)}x`;
    expectWellFormed(text, parse(text));
  });
});
