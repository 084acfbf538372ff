import { evaluate, formatResults, readCorefUd } from 'anaphor/evaluation';
import { describe, expect, it } from 'vitest';
import { CORPUS, conllu } from './corpus.js';

const spansOf = ({ text, sentences }) =>
  sentences.flatMap(({ mentions }) => mentions.map(({ start, end, chain }) => `${chain} ${text.slice(start, end)}`));

describe('reading CorefUD', () => {
  it('gives documents as turns, with nested mentions', () => {
    const [harbour, weather] = readCorefUd(CORPUS);
    expect([harbour.id, weather.id]).toEqual(['harbour', 'weather']);
    expect(harbour.turns.map(({ speaker, text }) => `${speaker}: ${text}`)).toEqual([
      'author: Anna sold her boat to Maria. She smiled.',
      "Ben: It didn't leak.",
    ]);
    expect(spansOf(harbour.turns[0])).toEqual(['e1 Anna', 'e2 her boat', 'e1 her', 'e3 Maria', 'e3 She']);
  });

  it('reads the same from a Windows file', () => {
    expect(readCorefUd(`\uFEFF${CORPUS.replaceAll('\n', '\r\n')}`)).toEqual(readCorefUd(CORPUS));
  });

  it('takes discontinuous mentions in parts, and leaves out elided ones', () => {
    const source = conllu(`Tea NOUN NN 2 nsubj Entity=(e1[1/2]-substance)
came VERB VBD 0 root
2.1\tit\t_\t_\t_\t_\t_\t_\t_\tEntity=(e1-substance)
hot ADJ JJ 1 amod Entity=(e1[2/2]-substance)`);
    expect(spansOf(readCorefUd(source)[0].turns[0])).toEqual(['e1 Tea', 'e1 hot']);
  });

  it.each([
    ['Tea NOUN NN 0 root', /not a CorefUD file/],
    ['Tea NOUN NN 0 root Entity=e1)', /line 1: entity e1 is closed but was never opened/],
    ['# text = Tea\nTea NOUN NN 0 root Entity=(e1-substance', /line 2: entity e1 is never closed/],
    ['Tea NOUN NN _ _ Entity=(e1)', /line 1: the word has no head/],
    ['Tea NOUN NN 2 dep Entity=(e1)\ncups NOUN NNS 1 dep', /line 1: the heads go round in a circle/],
    ['1\tTea', /line 1: expected 10 columns/],
  ])('refuses %j', (source, message) => {
    expect(() => readCorefUd(conllu(source))).toThrow(message);
  });

  it('pairs bracketed trees with sentences', () => {
    const trees = ['(S (NN a))', '(S\n  (NN b))', '(S (NN c))', '(S (NN d))'];
    expect(readCorefUd(CORPUS, trees.join('\n\n'))[0].turns[0].sentences[1].tree.trim()).toBe(trees[1]);
    expect(() => readCorefUd(CORPUS, trees[0])).toThrow(/4 sentences but 1 bracketed/);
  });
});

describe('evaluating', () => {
  it('counts pronouns by type in both modes, and leaves out one with no antecedent', () => {
    const shares = [];
    const results = evaluate(readCorefUd(CORPUS), {
      resolvers: ['salience'],
      onProgress: (share) => shares.push(share),
    });
    expect(shares).toEqual([1 / 3, 2 / 3, 1]);
    expect(formatResults(results)).toBe(
      [
        'mode  resolver  he   she     it  they  possessive  reflexive   all  link',
        'gold  salience   -  50.0  100.0     -       100.0          -  66.7  66.7',
        'raw   salience   -  50.0  100.0     -       100.0          -  66.7  66.7',
        '      pronouns   0     2      1     0           1          0     3     3\n',
      ].join('\n'),
    );
  });

  it('counts a link to a wrongly resolved pronoun as linked, but not as right', () => {
    const again = conllu('She PRON PRP 2 nsubj Entity=(e3-person-1)\nleft VERB VBD 0 root\n\n');
    const documents = readCorefUd(CORPUS.replace('# speaker', `${again}# speaker`));
    const [{ tallies }] = evaluate(documents, { resolvers: ['salience'], modes: ['gold'] });
    expect(tallies.she).toEqual({ pronouns: 3, right: 1, linked: 2 });
  });

  it('offers only annotated mentions in gold mode', () => {
    const documents = readCorefUd(
      CORPUS.replace('Entity=(e1-person-1)', '_').replace('(e1-person-1)', '(e3-person-1)'),
    );
    const [gold, raw] = evaluate(documents, { resolvers: ['salience'] });
    expect([gold.tallies.she.right, raw.tallies.she.right]).toEqual([1, 0]);
  });

  it("takes a caller's resolver", () => {
    const silent = { name: 'silent', fields: [], resolve: () => ({ entity: null, probability: 1, alternatives: [] }) };
    const [result] = evaluate(readCorefUd(CORPUS), { resolvers: [silent], modes: ['raw'] });
    expect(result).toMatchObject({ resolver: 'silent', tallies: { all: { pronouns: 3, right: 0 } } });
  });
});
