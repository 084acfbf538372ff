import type { InspectedMention, InspectedTurn, Inspection } from '../inspection.js';
import { type Child, coloured, html } from './dom.js';

/** Deeper phrases are shown as plain text. */
const MOST_NESTING = 4;

export function isDisputed({ why }: InspectedMention): boolean {
  return why?.opinions.some(({ agrees }) => !agrees) ?? false;
}

function mentionView(inspection: Inspection, mention: InspectedMention, index: number): HTMLElement {
  const { entity, name, why } = mention;
  const common = { title: name ?? 'nothing', ...coloured(inspection, entity) };
  if (!why)
    return html('span', { class: inspection.entities[entity!]!.recurs ? 'mention' : 'mention lone', ...common });
  const marks = `${why.ambiguous ? ' unclear' : ''}${isDisputed(mention) ? ' disputed' : ''}`;
  return html('span', { class: `anaphor${marks}`, role: 'button', tabindex: -1, 'data-mention': index, ...common });
}

/** The turn's text, with each mention in an element of its own. */
function markedText(inspection: Inspection, { text, mentions }: InspectedTurn): HTMLElement {
  const root = html('p', { class: 'said', dir: 'auto' });
  const open: { element: HTMLElement; end: number }[] = [{ element: root, end: text.length }];
  let written = 0;
  function writeTo(offset: number): void {
    if (offset > written) open.at(-1)!.element.append(text.slice(written, offset));
    written = Math.max(written, offset);
  }
  function closeUpTo(offset: number): void {
    for (; open.length > 1 && open.at(-1)!.end <= offset; open.pop()) writeTo(open.at(-1)!.end);
    writeTo(offset);
  }
  mentions.forEach((mention, index) => {
    closeUpTo(mention.start);
    if (!mention.why && (mention.entity === null || open.length > MOST_NESTING)) return;
    const parent = open.at(-1)!;
    const element = parent.element.appendChild(mentionView(inspection, mention, index));
    open.push({ element, end: Math.min(mention.end, parent.end) });
  });
  closeUpTo(text.length);
  return root;
}

/** The rewrite of the sentences that change. A gap stands for the others. */
function rewriteView({ text, edits, sentences }: InspectedTurn): Child {
  if (edits.length === 0) return undefined;
  const pieces: Child[] = [];
  let [written, next, skipped] = [0, 0, false];
  for (const { start, end } of sentences) {
    if ((edits[next]?.start ?? Number.POSITIVE_INFINITY) > end) {
      if (!skipped) pieces.push(' … ');
      skipped = true;
      continue;
    }
    if (skipped) written = Math.max(written, Math.min(start, edits[next]!.start));
    for (skipped = false; next < edits.length && edits[next]!.start <= end; written = edits[next++]!.end) {
      pieces.push(text.slice(written, edits[next]!.start), html('ins', {}, edits[next]!.replacement));
    }
    pieces.push(text.slice(written, end));
    written = Math.max(written, end);
  }
  return html('p', { class: 'rewrite', dir: 'auto', title: 'The rewrite' }, pieces);
}

/** One turn of the transcript. */
export function turnView(inspection: Inspection, index: number): HTMLElement {
  const turn = inspection.turns[index]!;
  return html(
    'article',
    { class: 'turn', 'data-turn': index },
    html('header', {}, html('bdi', { class: 'speaker' }, turn.speaker), html('span', { class: 'figure' }, `${index}`)),
    markedText(inspection, turn),
    rewriteView(turn),
  );
}
