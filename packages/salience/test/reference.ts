import { SALIENCE_HORIZON, salienceOf, salienceTable } from 'anaphor/salience';
import { play } from 'anaphor/testing';
import { expect } from 'vitest';

const FACTORS = [
  [100, () => true],
  [80, ({ role }) => role === 'subject'],
  [70, ({ role }) => role === 'existential'],
  [50, ({ role }) => role === 'object'],
  [40, ({ role }) => role === 'indirect' || role === 'oblique'],
  [50, ({ adverbial }) => !adverbial],
  [80, ({ parent }) => parent === null],
];

/** An entity's salience, from the whole history. */
function recompute(sentences, id) {
  let value = 0;
  let silence = 0;
  for (const { mentions } of sentences) {
    const own = mentions.filter(({ entity }) => entity === id);
    value = value / 2 + FACTORS.reduce((sum, [weight, holds]) => sum + (own.some(holds) ? weight : 0), 0);
    silence = own.length > 0 ? 0 : silence + 1;
    if (silence > SALIENCE_HORIZON) value = 0;
  }
  return value;
}

export function matchesRecomputation(field, discourse) {
  const { states, state: last } = play(discourse, { fields: [field] });
  const sentences = states.map((state) => state.recentSentences[0]);
  states.forEach((state, at) => {
    const ids = last.entities.map(({ id }) => id);
    expect(ids.map((id) => salienceOf(state.field(field), id))).toEqual(
      ids.map((id) => recompute(sentences.slice(0, at + 1), id)),
    );
  });
}

export function halvesExactly(field, discourse) {
  const { states } = play(discourse, { fields: [field] });
  states.slice(1).forEach((state, at) => {
    const { ids, weights } = salienceTable(states[at].field(field), SALIENCE_HORIZON - 1);
    ids.forEach((id, place) => {
      if (state.recentSentences[0].mentions.every(({ entity }) => entity !== id))
        expect(salienceOf(state.field(field), id)).toBe(weights[place] / 2);
    });
  });
}
