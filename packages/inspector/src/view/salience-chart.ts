import type { InspectedSentence, Inspection } from '../inspection.js';
import { type Child, coloured, empty, svg } from './dom.js';

const [WIDTH, HEIGHT] = [460, 196];
const [LEFT, RIGHT, TOP, BOTTOM] = [32, 128, 10, 22];
const SENTENCES_SHOWN = 16;
const MOST_LINES = 6;
const LABEL_HEIGHT = 15;
const LABEL_LENGTH = 18;

/** A sentence and the turn that holds it. */
export interface PlacedSentence {
  readonly turn: number;
  readonly sentence: InspectedSentence;
}

/** The last sentences up to the end of a turn, in order. */
export function sentencesUpTo({ turns }: Inspection, last: number, count: number): PlacedSentence[] {
  const found: PlacedSentence[] = [];
  for (let turn = last; turn >= 0 && found.length < count; turn--) {
    const sentences = turns[turn]?.sentences.slice(found.length - count) ?? [];
    found.unshift(...sentences.map((sentence) => ({ turn, sentence })));
  }
  return found;
}

/** The entities that matter most in the window, by their peak and their latest value, with each one's values. */
function seriesOf(inspection: Inspection, window: readonly PlacedSentence[]): [number, number[]][] {
  const series = new Map<number, number[]>();
  window.forEach(({ sentence }, at) => {
    for (const [entity, value] of sentence.salience) {
      if (inspection.entities[entity]!.speaker) continue;
      if (!series.has(entity)) series.set(entity, new Array(window.length).fill(0));
      series.get(entity)![at] = value;
    }
  });
  const weight = (values: number[]): number => Math.max(...values) + 2 * values.at(-1)!;
  const kept = [...series].sort(([, a], [, b]) => weight(b) - weight(a)).slice(0, MOST_LINES);
  return kept.sort(([, a], [, b]) => b.at(-1)! - a.at(-1)!);
}

/** Moves labels apart, and keeps them inside the chart. */
function spread(wanted: readonly number[]): number[] {
  const placed: number[] = [];
  wanted.forEach((y, i) => {
    const lowest = HEIGHT - BOTTOM - (wanted.length - 1 - i) * LABEL_HEIGHT;
    placed.push(Math.min(lowest, Math.max(y, (placed[i - 1] ?? -LABEL_HEIGHT) + LABEL_HEIGHT)));
  });
  return placed;
}

function shortened(label: string): string {
  const letters = [...label.slice(0, 4 * LABEL_LENGTH)];
  return letters.length > LABEL_LENGTH ? `${letters.slice(0, LABEL_LENGTH - 1).join('')}…` : label;
}

/** Salience, sentence by sentence, up to the end of a turn. */
export function salienceChart(inspection: Inspection, turn: number): Child {
  const window = sentencesUpTo(inspection, turn, SENTENCES_SHOWN);
  const series = seriesOf(inspection, window);
  if (series.length === 0) return empty('Nothing has been mentioned yet.');
  const peak = Math.max(1, ...series.flatMap(([, values]) => values));
  const tick = 10 ** Math.floor(Math.log10(peak / 2));
  const step = tick * Math.ceil(peak / 3 / tick);
  const [right, floor] = [WIDTH - RIGHT, HEIGHT - BOTTOM];
  const gap = (right - LEFT - 10) / Math.max(1, window.length - 1);
  const x = (at: number): number => right - (window.length - 1 - at) * gap;
  const y = (value: number): number => floor - (value / (3 * step)) * (floor - TOP);
  const labelYs = spread(series.map(([, values]) => y(values.at(-1)!)));

  const current = window.findIndex((each) => each.turn === turn);
  const from = Math.max(LEFT, x(current) - Math.min(gap / 2, 20));
  const band =
    current >= 0 && svg('rect', { class: 'band', x: from, y: 0, width: right + 8 - from, height: floor, rx: 6 });
  const grid = [0, 1, 2, 3].map((n) => [
    svg('line', { class: 'grid', x1: LEFT, x2: right + 8, y1: y(n * step), y2: y(n * step) }),
    svg('text', { class: 'axis', x: LEFT - 6, y: y(n * step) + 3, 'text-anchor': 'end' }, `${+(n * step).toFixed(2)}`),
  ]);
  const ticks = window.map(({ turn: number }, at) => {
    const crowded = number >= 100 && (window.length - 1 - at) % 2 === 1;
    if (crowded || window[at - 1]?.turn === number) return undefined;
    return svg('text', { class: 'axis', x: x(at), y: HEIGHT - 6, 'text-anchor': 'middle' }, `${number}`);
  });
  const lines = series.map(([entity, values], rank) => {
    const { label } = inspection.entities[entity]!;
    const first = values.findIndex((value) => value > 0);
    const points = values.map((value, at) => `${x(at).toFixed(1)},${y(value).toFixed(1)}`).slice(first);
    const mentioned = (at: number): boolean => window[at]!.sentence.cf.includes(entity);
    return svg(
      'g',
      { class: 'series', ...coloured(inspection, entity) },
      svg('title', {}, `${label}: ${values.at(-1)}`),
      svg('polyline', { points: points.join(' ') }),
      values.map((value, at) => mentioned(at) && svg('circle', { cx: x(at), cy: y(value), r: 3 })),
      svg('text', { x: right + 14, y: labelYs[rank]! + 4 }, shortened(label)),
    );
  });
  const leaders = series.map(([entity, values]) => `${inspection.entities[entity]!.label} ${values.at(-1)}`);
  const description = `Salience after turn ${turn}: ${leaders.join(', ')}`;
  const frame = { class: 'chart', viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', 'aria-label': description };
  return svg('svg', frame, band, grid, ticks, lines.reverse());
}
