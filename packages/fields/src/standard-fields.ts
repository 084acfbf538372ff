import { centering } from 'anaphor/centering';
import type { Field } from 'anaphor/core';
import { createRsa, type LiveRsa } from 'anaphor/rsa';
import { LAPPIN_LEASS, SalienceView, salience, salienceTable } from 'anaphor/salience';

/** The engine's RSA model, whose prior over referents is proportional to salience. */
export const liveRsa: LiveRsa = createRsa({
  field: salience,
  // The next sentence's window reaches one sentence less far back than the latest's.
  after: (context) => salienceTable(context.field(salience), LAPPIN_LEASS.window - 1),
  candidates: (scope, index) => new SalienceView(scope, index).candidates(),
  weigh(scope, index, ids) {
    const view = new SalienceView(scope, index);
    // Parallelism is left out, as it is one of the listener's strategies.
    return ids.map((id) => view.score(id, false));
  },
});

/** The discourse models that every conversation keeps. */
export const standardFields: readonly Field[] = [salience, centering, liveRsa.field];
