import { lookUpWord, singular, titleGender } from 'anaphor/english';
import { describe, expect, test } from 'vitest';

describe('lookUpWord', () => {
  test.each([
    ['canoe', 'artifact'],
    ['plumber', 'person'],
    ['otter', 'animal'],
    ['company', 'organisation'],
    ['village', 'place'],
    ['printer', 'artifact'],
  ])('%s is of the kind %s', (word, category) => {
    expect(lookUpWord(word).category).toBe(category);
  });

  test('gives the gender that is part of a meaning', () => {
    expect(['aunt', 'waitress', 'nephew', 'king'].map((word) => lookUpWord(word).gender)).toEqual([
      'feminine',
      'feminine',
      'masculine',
      'masculine',
    ]);
  });

  test.each('nurse midwife nanny secretary soprano butler dean priest mover engineer maid sheriff'.split(' '))(
    'gives a %s no gender',
    (word) => {
      expect(lookUpWord(word).gender).toBe('unknown');
    },
  );

  test('knows first names, and tells them from surnames', () => {
    expect(lookUpWord('margaret')).toMatchObject({ femaleShare: 1, surname: false, proper: true });
    expect(lookUpWord('johnson').surname).toBe(true);
    expect(lookUpWord('kettle').firstName).toBe(0);
  });

  test.each(['', '__proto__', 'qzxwvk', '🐢'])('knows nothing of "%s"', (word) => {
    expect(lookUpWord(word)).toMatchObject({ category: 'unknown', evidence: 0, firstName: 0, femaleShare: 0.5 });
  });
});

test.each([
  ['canoes', 'canoe'],
  ['ferries', 'ferry'],
  ['movies', 'movie'],
  ['boxes', 'box'],
  ['knives', 'knife'],
  ['children', 'child'],
  ['women', 'woman'],
  ['taxis', 'taxi'],
  ['glass', 'glass'],
  ['virus', 'virus'],
  ['news', 'news'],
])('the singular of %s is %s', (plural, expected) => {
  expect(singular(plural)).toBe(expected);
});

test('a title gives a gender only if its meaning has one', () => {
  expect(['mrs.', 'sir', 'dr', 'table'].map(titleGender)).toEqual(['feminine', 'masculine', 'unknown', undefined]);
});
