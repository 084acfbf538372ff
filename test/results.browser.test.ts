import * as anaphor from 'anaphor';
import { afterAll, expect, it } from 'vitest';
import { launchChromium } from './chromium.js';
import { exercise, exerciseScript } from './runtimes.js';

const browser = await launchChromium();
afterAll(() => browser.close());
const page = await browser.newPage();
const script = exerciseScript();

it("a page's results equal Node's", async () => {
  await page.addScriptTag({ content: script });
  expect(await page.evaluate('outcome')).toBe(exercise(anaphor));
});

it("a worker's results equal Node's", async () => {
  const outcome = await page.evaluate((source) => {
    const worker = new Worker(URL.createObjectURL(new Blob([source, ';postMessage(outcome)'])));
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) => reject(new Error(message));
    });
  }, script);
  expect(outcome).toBe(exercise(anaphor));
});
