import type { Field, Resolver } from 'anaphor/core';
import type { Priors, RsaParameters } from './field.js';
import { createRsa } from './live-model.js';
import { recency } from './recency.js';

const model = createRsa(recency);

/** The `rsa` field over {@link recency}. As fields go by name, it also reads the engine's, which is over salience. */
export const rsa: Field<Priors, RsaParameters> = model.field;

/** The pragmatic listener over {@link recency}. */
export const rsaResolver: Resolver = model.resolver;
