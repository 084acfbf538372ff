export type { SentenceReport } from './sentence-report.js';
export { reportSentence } from './sentence-report.js';
export { liveRsa, standardFields } from './standard-fields.js';
