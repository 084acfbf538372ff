export type { MiddlewareOptions } from './middleware.js';
export { anaphorMiddleware } from './middleware.js';
export type { Resolution, ResolvedReference } from './resolution.js';
export { referenceNote } from './resolution.js';
