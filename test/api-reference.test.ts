import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { apiReference, publicExports } from '../scripts/api-reference.js';

describe.each([...publicExports()])('%s', (entry, exported) => {
  it('has a doc comment on every export', () => {
    expect(exported.filter(({ comment }) => comment === '').map(({ name }) => name)).toEqual([]);
  });

  it('exports no value that the reference misses', async () => {
    const values = Object.keys(await import(entry));
    expect(exported.map(({ name }) => name)).toEqual(expect.arrayContaining(values));
  });
});

it('docs/api.md is up to date', () => {
  const written = readFileSync(new URL('../docs/api.md', import.meta.url), 'utf8');
  expect(written === apiReference(), 'run `npm run docs:api`').toBe(true);
});
