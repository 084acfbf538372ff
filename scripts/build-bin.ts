// A step of the build: joins the command line's two hundred modules into a few, as loading them is much of its start.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };

const folder = fileURLToPath(new URL('../dist/cli/src/', import.meta.url));
for (const name of readdirSync(folder)) if (name.startsWith('bundled-')) rmSync(join(folder, name));

buildSync({
  entryPoints: [join(folder, 'bin.js'), join(folder, 'worker.js')],
  outdir: folder,
  allowOverwrite: true,
  bundle: true,
  // Each command still loads only its own code, and replay no weights.
  splitting: true,
  chunkNames: 'bundled-[name]-[hash]',
  format: 'esm',
  platform: 'node',
  external: ['#models/*', ...Object.keys(manifest.dependencies)],
  // Without the project's paths, `anaphor/…` means the built files.
  tsconfigRaw: {},
});
