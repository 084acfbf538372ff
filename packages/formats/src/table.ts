import { type FileTurn, LineError } from './reader.js';
import { speakerOf } from './roles.js';

/** Each column's usual names, the likeliest first, without case, spaces or punctuation. */
const NAMES = {
  text: 'text utterance content message messagetext body msg value sentence dialogue line transcript comment',
  speaker:
    'speaker speakername role author authorname sender sendername from name username user character participant who speakerid authorid senderid userid',
  conversation: 'conversation conversationid convid dialogueid dialogid chatid sessionid session threadid thread chat',
};

/** Where a table keeps what. An index is -1 for a column that it lacks. */
export type Columns = Readonly<Record<keyof typeof NAMES | 'count', number>>;

/** The columns that a row names, or undefined if it is not a header. */
export function findColumns(cells: readonly string[]): Columns | undefined {
  const headings = cells.map((cell) => cell.toLowerCase().replace(/[^\p{L}\p{N}]/gu, ''));
  const find = (names: string): number =>
    headings.indexOf(names.split(' ').find((name) => headings.includes(name)) ?? '?');
  const text = find(NAMES.text);
  const speaker = find(NAMES.speaker);
  // With no speaker beside it, a word such as "Transcript" is a title.
  if (text === -1 || (speaker === -1 && !/^(?:text|utterance|content|message)$/.test(headings[text]!)))
    return undefined;
  return { text, speaker, conversation: find(NAMES.conversation), count: cells.length };
}

/** The turn in a row below the header. Undefined for an empty row, a repeated header, or a system or tool message. */
export function rowToTurn(cells: readonly string[], columns: Columns, line: number): FileTurn | undefined {
  const filled = cells.findLastIndex((cell) => cell.trim() !== '') + 1;
  if (filled === 0) return undefined;
  if (filled > columns.count || cells.length <= Math.max(columns.text, columns.speaker, columns.conversation)) {
    const advice = filled > columns.count ? ' Put quotes around text that holds the delimiter.' : '';
    throw new LineError(line, `The header has ${columns.count} cells, and this row has ${cells.length}.${advice}`);
  }
  const label = cells[columns.speaker] ?? '';
  if (/^(?:speaker|role|author|sender)$/i.test(label.trim()) && findColumns(cells)?.text === columns.text)
    return undefined;
  const speaker = speakerOf(label);
  if (speaker === undefined) return undefined;
  const conversation = cells[columns.conversation]?.trim();
  if (conversation === '') throw new LineError(line, "This row's conversation is empty. Fill it in on every row.");
  return { conversation, speaker, text: cells[columns.text]!.trim(), line };
}
