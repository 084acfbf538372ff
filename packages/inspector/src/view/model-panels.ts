import type { Inspection } from '../inspection.js';
import { bar, type Child, chip, coloured, empty, html } from './dom.js';
import { sentencesUpTo } from './salience-chart.js';

const LEAST_ROWS = 3;
const MOST_ROWS = 500;
const MOST_PRIORS = 5;

/** Cf, Cb and the transition for each sentence of a turn, after a few from before it. */
export function centeringTable(inspection: Inspection, turn: number): Child {
  const count = inspection.turns[turn]?.sentences.length ?? 0;
  const rows = sentencesUpTo(inspection, turn, Math.min(MOST_ROWS, Math.max(LEAST_ROWS, count)));
  if (rows.length === 0) return empty('No sentence yet.');
  const headings = [
    ['Cf', 'The forward-looking centres, highest ranked first. The first is the preferred centre, Cp.'],
    ['Cb', 'The backward-looking centre: what the sentence is about.'],
    ['Transition', 'How the centre of attention moved.'],
  ];
  const body = rows.map(({ turn: at, sentence: { start, end, cf, cb, transition } }) =>
    html(
      'tbody',
      { class: at === turn ? 'current' : 'earlier' },
      html('tr', {}, html('td', { class: 'sentence', colspan: 3 }, inspection.turns[at]!.text.slice(start, end))),
      html(
        'tr',
        {},
        html('td', { class: 'cf' }, cf.length === 0 ? '–' : cf.map((entity) => chip(inspection, entity))),
        html('td', {}, cb === null ? '–' : chip(inspection, cb)),
        html('td', {}, html('span', { class: 'transition', 'data-kind': transition }, transition)),
      ),
    ),
  );
  const head = headings.map(([name, title]) => html('th', { scope: 'col', title }, name));
  return [
    html('table', { class: 'centering' }, html('thead', {}, html('tr', {}, head)), body),
    count > MOST_ROWS && empty(`These are the last ${MOST_ROWS} of the turn's ${count} sentences.`),
  ];
}

/** The listener's two priors after a turn: who comes next, and how speakers use pronouns. */
export function priorBars(inspection: Inspection, turn: number): Child {
  const sentence = sentencesUpTo(inspection, turn, 1)[0]?.sentence;
  if (!sentence) return empty('No sentence yet.');
  const shown = sentence.prior.slice(0, MOST_PRIORS);
  const rest = Math.max(0, 1 - shown.reduce((sum, [, share]) => sum + share, 0));
  const plain = coloured(inspection, null);
  return [
    html(
      'ul',
      {},
      shown.map(([entity, share]) => bar(chip(inspection, entity), share, coloured(inspection, entity))),
      bar('anything else', rest, plain),
    ),
    html('ul', { class: 'strategy' }, bar('subject strategy', sentence.subjectStrategy, plain)),
  ];
}
