import { centering } from 'anaphor/centering';
import type { Field } from 'anaphor/core';
import { createRsa, type LiveRsa } from 'anaphor/rsa';
import { SalienceView, salience, salienceTable } from 'anaphor/salience';

/** The engine's RSA model, whose prior over referents is proportional to salience. */
export const liveRsa: LiveRsa = createRsa({
  field: salience,
  after(context) {
    const value = context.field(salience);
    // The prior is for the next sentence, whose window reaches one sentence less far back.
    return salienceTable(value, value.window - 1);
  },
  candidates: (scope, index) => new SalienceView(scope, index).candidates(),
  weigh(scope, index, ids) {
    const view = new SalienceView(scope, index);
    // Parallelism is left out, as it is one of the listener's strategies.
    return ids.map((id) => view.score(id, false));
  },
});

/** The discourse models that every conversation keeps. */
export const standardFields: readonly Field[] = [salience, centering, liveRsa.field];
