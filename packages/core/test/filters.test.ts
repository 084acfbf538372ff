import { binders, disagreement, disjoint, MENTION_REACH, parseUtterance } from 'anaphor/core';
import { describe, expect, it } from 'vitest';
import { annotated, tell } from '../../../test/annotated.js';

const HE = { number: 'singular', gender: 'masculine', animacy: 'animate' };
const IT = { number: 'singular', gender: 'neuter', animacy: 'inanimate' };
const THEY = { number: 'plural', gender: 'unknown', animacy: 'unknown' };
const ANYTHING = { number: 'unknown', gender: 'unknown', animacy: 'unknown', category: 'unknown', speaker: null };

describe('agreement', () => {
  it.each([
    [HE, {}, undefined],
    [HE, { speaker: 'user' }, 'person'],
    [HE, { number: 'plural' }, 'number'],
    [HE, { gender: 'feminine' }, 'gender'],
    [HE, { gender: 'epicene' }, 'gender'],
    [HE, { guessed: true, proper: false }, 'animacy'],
    [HE, { guessed: true, proper: true }, undefined],
    [HE, { guessed: true, proper: false, category: 'animal' }, undefined],
    [IT, { animacy: 'animate' }, 'animacy'],
    [THEY, { number: 'singular' }, 'number'],
    [THEY, { number: 'singular', gender: 'epicene' }, undefined],
  ])('of %j with %j fails on %s', (anaphor, features, clash) => {
    expect(disagreement(anaphor, { ...ANYTHING, ...features })).toBe(clash);
  });
});

describe('binding', () => {
  it.each([
    ['John saw him.', 'john', 'binding'],
    ['John said that Mary saw him.', 'john', undefined],
    ['John lost his keys.', 'john', undefined],
    ['John wants to see him.', 'john', 'binding'],
    ['He said that John left.', 'john', 'binding'],
    ['When he arrived, John smiled.', 'john', undefined],
    ['Mary met his brother.', 'brother', 'binding'],
    ['Mary met a friend of his brother.', 'friend', 'binding'],
    ['We visited the Oslo office. It was cold.', 'oslo', 'non-referring'],
    ['Anna is a pilot. She flies.', 'pilot', 'non-referring'],
    ['This is a kayak. It floats.', 'kayak', undefined],
    ['We bought a kayak on Monday. It floats.', 'monday', 'non-referring'],
    ['Monday is fine. It suits me.', 'monday', undefined],
    ['We visited the Oslo office. We like Oslo. It was cold.', 'oslo', undefined],
  ])('in "%s", %s is ruled out by %s', (text, head, excluded) => {
    expect(tell([text]).candidates.at(-1)[head].excluded).toBe(excluded);
  });

  it('lets a possessive mean the noun that its phrase is an adjunct of, but not a complement of', () => {
    const excluded = (preposition) => {
      const turn = annotated(`[A driver ${preposition} [[his|possessor m] truck|modifier n]|subject m] waved.`);
      turn.sentences[0].mentions[1].preposition = preposition;
      return disjoint(parseUtterance(turn).sentences[0].mentions, 2);
    };
    expect(excluded('in')).toEqual([1]);
    expect(excluded('of')).toEqual([1, 0]);
  });

  it('binds a reflexive in its own clause, and else to the nearest of a bounded number of mentions', () => {
    const mentionsOf = (source) => parseUtterance(annotated(source)).sentences[0].mentions;
    expect(binders(mentionsOf('[Ann|subject f 1] said [Eve|subject f 2] hurt [herself|object f 2]'), 2)).toEqual([1]);
    const far = binders(mentionsOf(`${'[Ann|other f] '.repeat(100)}[herself|other f]`), 100);
    expect([far[0], far.length]).toEqual([99, MENTION_REACH]);
  });

  it('gives an expletive nothing', () => {
    const { referents, candidates } = tell([
      annotated('[A cloud|subject n] came.'),
      annotated('[It|subject n expletive] rained.'),
    ]);
    expect(referents).toEqual([null]);
    expect(candidates[0].cloud.excluded).toBe('expletive');
  });
});

it.each(['salience', 'centering', 'lrc', 'hobbs', 'rsa'])('%s is unsure of a bare demonstrative', (resolver) => {
  const sureness = (word) =>
    tell([annotated('[A boat|subject n] sank.'), annotated(`[${word}|subject n] was old.`)], { resolver }).event
      .sentences[0].mentions[0].probability;
  expect(sureness('It')).toBeGreaterThan(0.5);
  expect(sureness('That')).toBeLessThan(0.2);
});
