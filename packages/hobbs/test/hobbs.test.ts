import { hobbsResolver, mentionDepths, proposals, readTrees } from 'anaphor/hobbs';
import { analysedDiscourse, checkResolver } from 'anaphor/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { annotated, tell } from '../../../test/annotated.js';

/** The proposals for a word of the last tree, as "step words". */
function search(word, source) {
  const trees = readTrees(source);
  const pronoun = trees
    .at(-1)
    .leaves()
    .find((leaf) => leaf.word === word);
  return proposals(pronoun, trees.slice(0, -1)).map(({ step, phrase }) => `${step} ${phrase.text}`);
}

const hobbs = (...turns) => tell(turns, { resolver: 'hobbs' });

describe('on bracketed trees', () => {
  it('gives a possessive an NP of its own', () => {
    const tree = '(ROOT (S (NP-SBJ (NNP John)) (VP (VBD lost) (NP (PRP$ his) (NNS keys))) (. .)))';
    expect(search('his', tree)).toEqual(['5 John']);
  });

  it('searches earlier sentences breadth-first, the latest first', () => {
    const trees = `(S (NP (NNP Ann)) (VP (VBD left)))
      (S (NP (NP (DT The) (NN cat)) (PP (IN of) (NP (NNP Tom)))) (VP (VBD saw) (NP (DT a) (NN mouse))))
      (S (NP (DT The) (NN dog)) (VP (VBD chased) (NP (PRP it))))`;
    expect(search('it', trees)).toEqual(['3 The cat of Tom', '3 The cat', '3 a mouse', '3 Tom', '3 Ann']);
  });

  it('proposes at step 2 only what an NP or S shields', () => {
    const tree = "(S (NP (NP (NNP Tom) (POS 's)) (NN father)) (VP (VBD saw) (NP (PRP him))))";
    expect(search('him', tree)).toEqual(["2 Tom 's"]);
  });

  it('proposes X at step 4 unless the path passed through its nominal', () => {
    const truck = '(NP (PRP$ his) (NN truck))';
    const saw = (object) => `(S (NP (NNP Smith)) (VP (VBD saw) ${object}))`;
    expect(search('his', saw(`(NP (DT a) (NML (NN driver)) (PP (IN in) ${truck}))`))).toEqual([
      '4 a driver in his truck',
      '5 Smith',
    ]);
    expect(search('his', saw(`(NP (DT a) (NML (NN driver) (PP (IN of) ${truck})))`))).toEqual(['5 Smith']);
  });

  it('looks right at step 6, but not below an NP or S', () => {
    const tree = `(S (SBAR (IN When) (S (NP (PRP he)) (VP (VBD left)))) (NP (NP (NNP Tom) (POS 's)) (NN son))
      (VP (VBD told) (NP (NNP Bob)) (S (NP (NNP Ann)) (VP (VBD won)))))`;
    expect(search('he', tree)).toEqual(["6 Tom 's son", '6 Bob']);
  });

  it('keeps to breadth-first order among branches that leave the path at different heights', () => {
    const tree = `(S (PP (IN In) (NP (NNP Oslo))) (NP (NNP Ann))
      (VP (VBD told) (NP (NNP Eve)) (SBAR (S (NP (PRP she)) (VP (VBD won))))))`;
    expect(search('she', tree)).toEqual(['5 Ann', '5 Oslo', '5 Eve']);
  });

  it.each(['SQ', 'SINV', 'SBARQ'])('counts %s as S', (label) => {
    const tree = `(S (NP (NNP Ann)) (VP (VBD asked) (${label} (VBD did) (NP (NNP Eve)) (VP (VB see) (NP (PRP her))))))`;
    expect(search('her', tree)).toEqual(['5 Ann']);
  });

  it('drops traces and function tags, and reads an unlabelled top', () => {
    const [top] = readTrees('( (S (NP-SBJ-1 (-NONE- *)) (VP=2 (VB Go) (-LRB- -LRB-))))');
    expect(top.text).toBe('Go -LRB-');
    expect(top.children[0].children.map(({ label }) => label)).toEqual(['VP']);
  });

  it.each([
    ['(S (NP (NN a))\n', /Line 1 .* never closed/],
    ['(S (NN a))\n)', /Line 2 .* outside any bracket/],
    ['hello', /"hello" outside any bracket/],
  ])('refuses %j', (source, message) => {
    expect(() => readTrees(source)).toThrow(message);
  });
});

describe('in a conversation', () => {
  it("follows a sentence's own tree, in that sentence and from later ones", () => {
    const sentence = '[Ann|other f] and then [Eve|other f] left.';
    const she = annotated('[She|subject f] ran.');
    const tree = '(S (PP (NP (NNP Ann))) (CC and) (RB then) (NP (NNP Eve)) (VP (VBD left)) (. .))';
    expect(hobbs(annotated(sentence), she).referents).toEqual(['ann']);
    expect(hobbs(annotated(sentence, tree), she).referents).toEqual(['eve']);
  });

  it('tells repeated words apart in a tree', () => {
    const sentence =
      '[Tom|subject m 1] lost [[his|possessor m] hat|object n 1] and [Bob|subject m 2] lost [[his|possessor m] hat|object n 2].';
    const clause = (name) => `(S (NP (NNP ${name})) (VP (VBD lost) (NP (PRP$ his) (NN hat))))`;
    expect(hobbs(annotated(sentence, `(ROOT (S ${clause('Tom')} (CC and) ${clause('Bob')} (. .)))`)).referents).toEqual(
      ['tom', 'bob'],
    );
  });

  it('refuses a tree that is not one', () => {
    expect(() => hobbs(annotated('[It|subject n] fell.', '(S (NN a)) (S (NN b))'))).toThrow(/one bracketed tree/);
  });

  it.each([
    ['John said that he was tired.', 'john', 5],
    ["John's father saw him.", 'john', 2],
    ['When she arrived, Mary opened the door.', 'mary', 6],
    ['John thanked the man who lost his keys.', 'man', 4],
    ['Mary washed herself.', 'mary', 'binding'],
  ])('projects a tree for "%s"', (text, referent, step) => {
    const { referents, candidates } = hobbs(text);
    expect(referents).toEqual([referent]);
    expect(candidates[0][referent].evidence.step).toBe(step);
  });

  it('keeps the invariants of resolvers', () => {
    fc.assert(
      fc.property(analysedDiscourse(), (discourse) =>
        checkResolver(hobbsResolver, discourse, { depths: mentionDepths }),
      ),
    );
  });
});
