export type { ChatInput, CondenseOptions, HistoryAwareRetrieverOptions } from './condense-question.js';
export { condenseQuestion, createHistoryAwareRetriever } from './condense-question.js';
export { isUnsure } from './unsure.js';
