import { parse } from 'anaphor/english';
import { describe, expect, it } from 'vitest';

const outline = (text: string) =>
  parse(text).map(({ block, tokens }) => [
    block.kind,
    block.level,
    block.ordinal,
    tokens.flatMap((token) => (token.style === 'markup' ? [] : token.text)).join(' '),
  ]);
const styled = (text: string, style: string) =>
  parse(text).flatMap(({ tokens }) => tokens.flatMap((token) => (token.style === style ? token.text : [])));
const tree = (text: string) =>
  parse(text).flatMap(({ tokens }) =>
    tokens.flatMap((token) =>
      token.style === 'markup' ? [] : [[token.xpos, token.relation, tokens[token.head]?.text]],
    ),
  );

describe('Markdown', () => {
  it('reads headings, lists and quotes', () => {
    expect(
      outline('### 2. Gull Point\nTry these:\n1. Tea\n   - Green\n     and hot\n**2. Coffee**\n> Very good\nDone'),
    ).toEqual([
      ['heading', 3, 2, 'Gull Point'],
      ['paragraph', 0, null, 'Try these :'],
      ['item', 0, 1, 'Tea'],
      ['item', 3, null, 'Green'],
      ['item', 3, null, 'and hot'],
      ['item', 0, 2, 'Coffee'],
      ['quote', 0, null, 'Very good'],
      ['paragraph', 0, null, 'Done'],
    ]);
  });

  it('makes each cell a sentence of its row', () => {
    const text = '| Boat | Price |\n|---|--:|\n| Heron | 900 |';
    expect(outline(text).map((row) => `${row[0]}:${row[3]}`)).toEqual([
      'row:Boat',
      'row:Price',
      'row:',
      'row:Heron',
      'row:900',
    ]);
    const [boat, price, , heron] = parse(text);
    expect(boat!.block).toBe(price!.block);
    expect(boat!.block).not.toBe(heron!.block);
  });

  it('leaves fenced code unparsed, closed or not', () => {
    expect(outline('Run:\n```js\n# it\n\nit.go()\n```\nIt works.\n~~~\nshe')).toEqual([
      ['paragraph', 0, null, 'Run :'],
      ['code', 0, null, '# it it.go()'],
      ['paragraph', 0, null, 'It works .'],
      ['code', 0, null, 'she'],
    ]);
  });

  it('treats inline code as one name', () => {
    const code = parse('Does `git pull --rebase` change it?')[0]!.tokens[2];
    expect(code).toMatchObject({ text: 'git pull --rebase', style: 'code', upos: 'PROPN', relation: 'nsubj' });
  });

  it('tells typewriter quotation marks from code', () => {
    const text = "She sang ``Low Tide'' and ``Gulls'', then ran ``a `b` c``.";
    expect(styled(text, 'code')).toEqual(['a `b` c']);
    expect(parse(text)[0]!.tokens.filter((token) => token.lower === '"' && token.style === 'plain')).toHaveLength(4);
  });

  it('styles emphasis and links', () => {
    expect(styled('**Big *red* boat** and _oars_, not 2 * 3 * 4 or a_b_c', 'emphasis')).toEqual([
      'Big',
      'red',
      'boat',
      'oars',
    ]);
    expect(styled('See [the guide](https://example.org/a_(b) "Guide").', 'link')).toEqual(['the', 'guide']);
    expect(styled('**never closed', 'markup')).toEqual([]);
  });

  it('gives marked-up text the tree of the plain text', () => {
    expect(tree('- The **Heron** is [a light canoe](https://example.org) 🛶 that *Ana* sells.')).toEqual(
      tree('The Heron is a light canoe that Ana sells.'),
    );
  });

  it('keeps opening and closing marks with their own sentences', () => {
    const text = '**It floats.** *Buy it.*';
    expect(parse(text).map(({ start, end }) => text.slice(start, end))).toEqual(['**It floats.**', '*Buy it.*']);
  });
});
