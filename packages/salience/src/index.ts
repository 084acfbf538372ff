export type { SalienceParameters } from './factors.js';
export { LAPPIN_LEASS } from './factors.js';
export type { Salience, SalienceEntry } from './field.js';
export { SALIENCE_CAPACITY, SALIENCE_HORIZON, salience, salienceOf, salienceTable } from './field.js';
export { salienceResolver } from './resolver.js';
export { SalienceView } from './view.js';
