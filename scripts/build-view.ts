// The last step of the build: puts the inspector's view where `inspectorPage` imports it from.
import { rmSync, writeFileSync } from 'node:fs';
import { bundleView } from './bundle.js';

const folder = new URL('../dist/inspector/src/', import.meta.url);
const script = JSON.stringify(bundleView('inspector-main.ts'));
const style = JSON.stringify(bundleView('view.css'));
writeFileSync(new URL('view-bundle.js', folder), `export const script = ${script};\nexport const style = ${style};\n`);
rmSync(new URL('view', folder), { recursive: true, force: true });
