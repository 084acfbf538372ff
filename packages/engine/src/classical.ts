import { bfpResolver, leftRightResolver } from 'anaphor/centering';
import type { Resolver } from 'anaphor/core';
import { liveRsa } from 'anaphor/fields';
import { hobbsResolver } from 'anaphor/hobbs';
import { salienceResolver } from 'anaphor/salience';

export { standardFields } from 'anaphor/fields';
export { mentionDepths } from 'anaphor/hobbs';

/** The published algorithms, under the names that `--resolver` takes. */
export const classicalResolvers = {
  salience: salienceResolver,
  centering: bfpResolver,
  lrc: leftRightResolver,
  hobbs: hobbsResolver,
  rsa: liveRsa.resolver,
} satisfies Record<string, Resolver>;
