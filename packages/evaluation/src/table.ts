import type { Result } from './evaluate.js';
import { PRONOUN_TYPES } from './scoring.js';

function percent(count: number, total: number): string {
  return total === 0 ? '-' : ((100 * count) / total).toFixed(1);
}

/** The results as one plain-text table of accuracies, with the number of pronouns under each column. */
export function formatResults(results: readonly Result[]): string {
  const counts = PRONOUN_TYPES.map((type) => String(results[0]?.tallies[type].pronouns ?? 0));
  const rows = [
    ['mode', 'resolver', ...PRONOUN_TYPES, 'link'],
    ...results.map(({ mode, resolver, tallies }) => [
      mode,
      resolver,
      ...PRONOUN_TYPES.map((type) => percent(tallies[type].right, tallies[type].pronouns)),
      percent(tallies.all.linked, tallies.all.pronouns),
    ]),
    ['', 'pronouns', ...counts, counts.at(-1)!],
  ];
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  const padded = (cell: string, column: number): string =>
    column < 2 ? cell.padEnd(widths[column]!) : cell.padStart(widths[column]!);
  return rows.map((row) => `${row.map(padded).join('  ')}\n`).join('');
}
