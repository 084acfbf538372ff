export type { MessageResolver, MessageResolverOptions } from './resolve-messages.js';
export { createMessageResolver, resolveMessages } from './resolve-messages.js';
