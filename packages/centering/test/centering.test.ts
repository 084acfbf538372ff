import { createConversation } from 'anaphor';
import { bfpResolver, centering, coherence, leftRightResolver, TRANSITIONS, transitionOf } from 'anaphor/centering';
import { analysedDiscourse, checkFields, checkResolver } from 'anaphor/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { annotated, tell } from '../../../test/annotated.js';
import { matchesBruteForce, matchesDefinitions } from './reference.js';

const run = (resolver, sentences, parameters = {}) =>
  tell(
    sentences.map((each) => annotated(each)),
    { resolver, parameters: { centering: parameters } },
  );
const MET = '[Ann|subject f] met [Eve|object f].';

describe('the transition table', () => {
  it.each([
    [null, 'a', 'a', 'continue'],
    ['a', 'a', 'a', 'continue'],
    [null, 'a', 'b', 'retain'],
    ['a', 'a', 'b', 'retain'],
    ['b', 'a', 'a', 'smooth-shift'],
    ['b', 'a', 'b', 'rough-shift'],
    ['a', null, 'a', 'no-cb'],
  ])('takes previous Cb %s, Cb %s and Cp %s to %s', (previous, cb, cp, transition) => {
    expect(transitionOf(previous, cb, cp)).toBe(transition);
  });

  it('is total', () => {
    const center = fc.constantFrom(null, 'a', 'b', 'c');
    fc.assert(
      fc.property(center, center, center, (previous, cb, cp) => TRANSITIONS.includes(transitionOf(previous, cb, cp))),
    );
  });
});

describe('the field', () => {
  it('ranks Cf by role, whatever the order of the words', () => {
    const sentence = 'In [Oslo|oblique adverbial n], [Ann|subject f] gave [Tom|indirect m] [a pen|object n].';
    expect(run('centering', [sentence]).centers.cf).toEqual(['ann', 'pen', 'tom', 'oslo']);
  });

  it('has as Cb the highest-ranked member of the previous Cf that is realised, and the rest as defined', () => {
    fc.assert(fc.property(analysedDiscourse(), (discourse) => matchesDefinitions(centering, discourse)));
  });

  it('reports Rule 1 violations and counts transitions', () => {
    const { state, violatesRule1 } = run('centering', [
      '[Ann|subject f] met [Tom|object m].',
      '[She|subject f] greeted [him|object m].',
      '[He|subject m] thanked [Ann|object f].',
    ]);
    expect(violatesRule1).toBe(true);
    expect(coherence(state.field(centering))).toEqual({
      sentences: 3,
      transitions: { continue: 1, retain: 1, 'smooth-shift': 0, 'rough-shift': 0, 'no-cb': 1 },
      rule1Violations: 1,
    });
  });

  it('does not count what the application points at', () => {
    const chat = createConversation({ resolver: 'centering' });
    chat.say('Ann left.');
    chat.introduce([{ id: 'p1', names: ['Fjord Light'] }], { focus: true });
    expect(chat.state.field(centering).cp).toBe('p1');
    expect(coherence(chat.state.field(centering)).sentences).toBe(1);
  });

  it('keeps the invariants of fields', () => {
    fc.assert(
      fc.property(analysedDiscourse(), (discourse) => checkFields([centering], discourse)),
      { numRuns: 30 },
    );
  });
});

describe('BFP', () => {
  it('drops a reading that breaks Rule 1', () => {
    const { referents, candidates } = run('centering', [MET, '[She|subject f 1] said that [Ann|subject f 2] had won.']);
    expect(referents).toEqual(['ann']);
    expect(candidates[0].eve.excluded).toBe('rule-1');
  });

  it('assigns pronouns jointly', () => {
    const { referents, candidates } = run('centering', [MET, '[She|subject f] liked [her|object f].']);
    expect(referents).toEqual(['ann', 'eve']);
    expect(candidates[0].eve.evidence).toMatchObject({ reading: 'Eve, Ann', transition: 'retain' });
  });

  it("lets a later pronoun decide an earlier one's referent", () => {
    const sentences = [MET, 'Near [her|oblique f 0], [she|subject f 0] sat.'];
    expect(run('centering', sentences).referents).toEqual(['eve', 'ann']);
    expect(run('centering', sentences, { assignments: 1 }).referents).toEqual(['ann', 'eve']);
  });

  it('goes to an older Cf only if the previous one has nothing', () => {
    const sentences = [MET, '[Tom|subject m] left.', '[She|subject f] ran.'];
    expect(run('centering', sentences).referents).toEqual(['ann']);
    expect(run('centering', sentences, { history: 0 }).referents).toEqual([null]);
  });

  it('equals brute force', () => {
    fc.assert(
      fc.property(analysedDiscourse(), (discourse) => matchesBruteForce(bfpResolver, discourse)),
      { numRuns: 300 },
    );
  });

  it('finishes where there are 2^300 assignments', () => {
    const endless = Array.from({ length: 300 }, (_, clause) => `[she|subject f ${clause}] ran`).join(' and ');
    expect(run('centering', [MET, endless]).referents).toEqual(Array(300).fill('ann'));
  });
});

describe('left-right centering', () => {
  it('looks in the sentence so far, from the left, and then in the Cf lists in order', () => {
    const { referents, candidates } = run('lrc', [
      '[Ida|subject f] left.',
      MET,
      'Near [Liv|oblique adverbial f], [Tom|subject m 1] said that [she|subject f 2] won.',
    ]);
    expect(referents).toEqual(['liv']);
    expect(Object.keys(candidates[0])).toEqual(['liv', 'ann', 'eve', 'ida', 'tom']);
    expect(candidates[0].tom.excluded).toBe('gender');
  });
});

it.each([bfpResolver, leftRightResolver])('$name keeps the invariants of resolvers', (resolver) => {
  fc.assert(fc.property(analysedDiscourse(), (discourse) => checkResolver(resolver, discourse)));
});
