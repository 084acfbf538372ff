import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

/** One of the inspector's entry points with all that it imports, as text for a page to hold. */
export function bundleView(file: string): string {
  const entry = fileURLToPath(new URL(`../packages/inspector/src/view/${file}`, import.meta.url));
  return buildSync({ entryPoints: [entry], bundle: true, minify: true, format: 'esm', write: false }).outputFiles[0]!
    .text;
}
