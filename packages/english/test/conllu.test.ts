import { parse, readConllu, toConllu } from 'anaphor/english';
import { describe, expect, it } from 'vitest';

const row = (id: string, form: string, head = '_', misc = '_') =>
  [id, form, '_', 'X', '_', '_', head, 'dep', '_', misc].join('\t');
const FILE = [
  '# newdoc id = a',
  '',
  "# text = Don't",
  row('1-2', "Don't", '_', 'SpaceAfter=No'),
  row('1', 'Do', '0', 'Entity=(e1-a=b)|__proto__=x'),
  row('2', "n't", '1'),
  row('2.1', 'go'),
  '',
  row('1', '#'),
].join('\n');

describe('readConllu', () => {
  it('keeps comments, MISC, multiword tokens and empty nodes', () => {
    const [first, second] = readConllu(FILE);
    expect(first).toMatchObject({
      comments: ['newdoc id = a', "text = Don't"],
      words: [
        { form: 'Do', head: -1, line: 5 },
        { form: "n't", head: 0 },
      ],
      multiwords: [{ form: "Don't", first: 0, last: 1 }],
      emptyNodes: [{ form: 'go', after: 1 }],
    });
    expect([...first!.words[0]!.misc].flat()).toEqual(['Entity', '(e1-a=b)', '__proto__', 'x']);
    expect(second).toMatchObject({ comments: [], words: [{ form: '#', head: null }] });
  });

  it('reads a file saved on Windows alike', () => {
    expect(readConllu(`\ufeff${FILE.replaceAll('\n', '\r\n')}\r\n \r\n`)).toEqual(readConllu(FILE));
  });

  it.each([
    ['1 Go _ X _ _ 0 root _ _', 'line 2: expected 10 columns separated by tabs, found 1'],
    [row('2', 'Go'), 'line 2: expected word 1, found "2"'],
    [row('1', 'Go', 'one'), 'line 2: the head "one" is not a word number'],
    [row('1', 'Go', '4'), 'line 2: the head 4 is past the end'],
    [`${row('1-3', 'Go')}\n${row('1', 'Go')}`, 'line 2: the range is not within'],
    [`${row('1', 'Go', '2')}\n${row('2', 'on', '1')}`, 'line 2: the heads go round in a circle'],
  ])('names the place and the cause in %j', (lines, message) => {
    expect(() => readConllu(`# text = Go\n${lines}`)).toThrow(message);
  });
});

describe('toConllu', () => {
  it('writes the text, the tree, the spacing and the offsets', () => {
    expect(toConllu(' Sell it.', parse(' Sell it.')).split('\n')).toEqual([
      '# text = Sell it.',
      '1\tSell\t_\tVERB\tVB\t_\t0\troot\t_\tTokenRange=1:5',
      '2\tit\t_\tPRON\tPRP\t_\t1\tobj\t_\tSpaceAfter=No|TokenRange=6:8',
      '3\t.\t_\tPUNCT\t.\t_\t1\tpunct\t_\tTokenRange=8:9',
      '',
      '',
    ]);
  });
});
