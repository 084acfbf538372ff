import { fileURLToPath } from 'node:url';
import { defaultExclude, defineConfig } from 'vitest/config';

const root = fileURLToPath(new URL('.', import.meta.url));
const needsBrowser = '**/*.browser.test.ts';
const needsPostgres = '**/*.postgres.test.ts';
const needsRegistry = '**/*.install.test.ts';

export default defineConfig({
  resolve: {
    alias: [
      { find: /^anaphor$/, replacement: `${root}packages/engine/src/index.ts` },
      { find: /^anaphor\/(.+)$/, replacement: `${root}packages/$1/src/index.ts` },
      { find: /^#models\/(.+)$/, replacement: `${root}models/$1.js` },
    ],
  },
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    setupFiles: ['test/seed.ts'],
    // Megabytes of weights: Node loads them far faster than Vite transforms them.
    server: { deps: { external: [/\/models\/[^/]+\.js$/] } },
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          isolate: false,
          exclude: [...defaultExclude, needsBrowser, needsPostgres, needsRegistry],
        },
      },
      { extends: true, test: { name: 'browser', include: [needsBrowser] } },
      { extends: true, test: { name: 'postgres', include: [needsPostgres], fileParallelism: false } },
      { extends: true, test: { name: 'install', include: [needsRegistry] } },
    ],
  },
});
