import { once } from 'node:events';

/** Control characters but for tab and line feed, and the marks that break lines or reorder text. */
const UNSAFE = /[^\P{Cc}\t\n]|[\u2028-\u202e\u2066-\u2069]/gu;
const UNSAFE_IN_JSON = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;
const STYLES = { bold: [1, 22], dim: [2, 22], green: [32, 39], yellow: [33, 39], cyan: [36, 39] } as const;

/** Erases the line that the cursor is on. */
export const ERASE_LINE = '\r\u001b[K';

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Text that a terminal can only show: anything that could command it is spelled out as `\u001b`. */
export function safe(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(UNSAFE, escaped);
}

/** Like {@link safe}, on one line. */
export function safeLine(text: string): string {
  return safe(text).replace(/[\t\n]/g, ' ');
}

/** A line of JSON that is as safe to show as it is exact to parse. */
export function jsonLine(value: unknown): string {
  return `${JSON.stringify(value).replace(UNSAFE_IN_JSON, escaped)}\n`;
}

/** Whether standard output is a terminal that wants colour. */
export function wantsColour(): boolean {
  return process.stdout.isTTY === true && process.stdout.hasColors();
}

/** Colours text that is already safe. */
export type Paint = (style: keyof typeof STYLES, text: string) => string;

/** A {@link Paint} that colours, or one that leaves text as it is. */
export function painter(colour: boolean): Paint {
  return (style, text) => (colour ? `\u001b[${STYLES[style][0]}m${text}\u001b[${STYLES[style][1]}m` : text);
}

/** Writes to standard output, and waits while a slow reader catches up. */
export async function print(text: string): Promise<void> {
  if (text !== '' && !process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** A message without the passwords of any URLs that it repeats, as when one is given in a file's place. */
export function withoutPasswords(message: string): string {
  return message.replace(/(:\/\/[^\s:/]*:).*@/g, '$1***@').replace(/(password=)[^\s&']*/gi, '$1***');
}

/** Writes a message to standard error. */
export function warn(message: string): void {
  process.stderr.write(`${process.stderr.isTTY ? ERASE_LINE : ''}anaphor: ${safe(withoutPasswords(message))}\n`);
}
