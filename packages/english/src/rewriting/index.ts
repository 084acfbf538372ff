export { isFormulaic } from './hands-off.js';
export { nameMention } from './name-mention.js';
export type { Naming } from './wording.js';
export { isEmptyName } from './wording.js';
