export type { Priors, RsaParameters } from './field.js';
export type { Interpretation, LiveRsa } from './live-model.js';
export { createRsa } from './live-model.js';
export type { Prominence, Weighted } from './prominence.js';
export type { Argument, Targets } from './strategies.js';
