import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import type { PackedWeights, WeightArray } from 'anaphor/english';

/** Packs a model in the form that the package loads. */
export function packWeights<Meta>(name: string, meta: Meta, arrays: Record<string, WeightArray>): PackedWeights<Meta> {
  const encoded = Object.fromEntries(
    Object.entries(arrays).map(([key, array]) => [
      key,
      {
        type: array.constructor.name,
        base64: Buffer.from(array.buffer, array.byteOffset, array.byteLength).toString('base64'),
      },
    ]),
  );
  const digest = createHash('sha256')
    .update(JSON.stringify([meta, encoded]))
    .digest('hex');
  return { identity: `${name}-${digest.slice(0, 8)}`, meta, arrays: encoded };
}

/** Writes `models/NAME.js`, which the package imports as `#models/NAME`. */
export function writeWeights(name: string, weights: PackedWeights): void {
  const banner = `// Written by \`npm run train:${name}\`. See README.md here for sources and licences.`;
  writeFileSync(
    new URL(`../models/${name}.js`, import.meta.url),
    `${banner}\nexport default ${JSON.stringify(weights)};\n`,
  );
}

/** Weights as bytes, and what one step of a byte is worth. */
export function quantise(values: Float32Array): { step: number; steps: Int8Array } {
  const step = values.reduce((most, value) => Math.max(most, Math.abs(value)), 0) / 127;
  return { step, steps: Int8Array.from(values, (value) => Math.round(value / step)) };
}
