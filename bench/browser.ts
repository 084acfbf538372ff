// Times inspector pages in Chromium: loading, and a jump of the slider with its layout.
//   npm run bench:browser -- PAGE.html...
import { pathToFileURL } from 'node:url';
import { launchChromium } from '../test/chromium.js';

const browser = await launchChromium();
for (const file of process.argv.slice(2)) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 860 } });
  await page.goto(pathToFileURL(file).href, { timeout: 0 });
  const figures = await page.evaluate(async () => {
    const loaded = performance.now();
    const slider = document.querySelector('input')!;
    const turns = Number(slider.max) + 1;
    const jumps: number[] = [];
    for (let i = 1; i <= 60; i++) {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      slider.value = String((i * 7919) % turns);
      slider.dispatchEvent(new Event('input'));
      document.body.getBoundingClientRect();
      jumps.push(performance.now() - start);
    }
    const median = jumps.sort((a, b) => a - b)[jumps.length / 2]!;
    return `${turns} turns load in ${(loaded / 1000).toFixed(1)} s, and the median jump takes ${median.toFixed(0)} ms`;
  });
  console.log(`${file}: ${figures}`);
  await page.close();
}
await browser.close();
