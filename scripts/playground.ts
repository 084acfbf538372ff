// Serves the playground, or with a file name writes it there. Either way it is one page that needs no server's help.
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { htmlPage } from '../packages/inspector/src/page.js';
import { bundleView } from './bundle.js';

const page = htmlPage('anaphor playground', bundleView('view.css'), bundleView('playground-main.ts'));
const file = process.argv[2];
if (file) {
  writeFileSync(file, page);
} else {
  const server = createServer((_, response) => response.setHeader('content-type', 'text/html').end(page));
  server.listen(Number(process.env.PORT ?? 0), '127.0.0.1', () => {
    console.log(`The playground is at http://127.0.0.1:${(server.address() as AddressInfo).port}/ (Ctrl+C stops it)`);
  });
}
