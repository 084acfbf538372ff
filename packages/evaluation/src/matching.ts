import type { Mention } from 'anaphor/core';
import type { GoldMention } from './corefud.js';

/** The offset of a mention's head word, which is the first word of the mention to be spelt so. */
function headOffset({ start, end, head }: Mention, text: string): number {
  const words = text.slice(start, end).toLowerCase().replaceAll('’', "'");
  for (let at = words.indexOf(head); at >= 0 && head !== ''; at = words.indexOf(head, at + 1))
    if (!/\p{L}/u.test(words.charAt(at - 1) + words.charAt(at + head.length))) return start + at;
  return end - 1;
}

/** The annotated mentions that a mention stands for: those with its span or, failing that, with its head. */
export function matchesOf(mention: Mention, text: string, golds: readonly GoldMention[]): GoldMention[] {
  const { start, end, form } = mention;
  const exact = golds.filter((gold) => gold.start === start && gold.end === end);
  if (exact.length > 0) return exact;
  const at = headOffset(mention, text);
  return golds.filter(({ head, coordinated }) =>
    form === 'group'
      ? coordinated && head.start >= start && head.end <= at
      : !coordinated && head.start <= at && at < head.end,
  );
}
