export { JsonReader } from './json.js';
export type { MessageTurn } from './message.js';
export { messageToTurn, PART_SEPARATOR, partText } from './message.js';
export type { FileTurn, LineReader, TurnSink } from './reader.js';
export { LineError } from './reader.js';
