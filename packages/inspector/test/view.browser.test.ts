import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, describe, expect, it } from 'vitest';
import { launchChromium } from '../../../test/chromium.js';

const folder = mkdtempSync(join(tmpdir(), 'anaphor-view-'));
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1440, height: 860 } });
page.setDefaultTimeout(20_000);
const trouble = [];
page.on('pageerror', (error) => trouble.push(error.message));
page.on('console', (message) => trouble.push(message.text()));
page.on('request', (request) => request.isNavigationRequest() || trouble.push(request.url()));

afterEach(() => expect(trouble.splice(0)).toEqual([]));
afterAll(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

const file = join(folder, 'page.html');
const text = (selector) => page.locator(selector).allTextContents();
const selectedTurn = () => page.locator('[aria-current="true"]').getAttribute('data-turn');

async function open(turns) {
  const input = turns.map((turn) => JSON.stringify(typeof turn === 'string' ? { text: turn } : turn)).join('\n');
  execFileSync(process.execPath, ['dist/cli/src/bin.js', 'inspect', '--resolver', 'hobbs', '-o', file], { input });
  await page.goto(pathToFileURL(file).href);
}

describe('the inspector', () => {
  const story = ['Marta bought a kayak.', 'She smiled.', 'The cat saw a mouse.', 'The dog chased it.'];

  it('colours by entity, and explains a pronoun on a click', async () => {
    await open(story);
    await page.keyboard.press('Home');
    const colours = await page.$$eval('.said [data-entity]', (all) =>
      Object.fromEntries(all.map((each) => [each.textContent, getComputedStyle(each).color])),
    );
    expect(colours.She).toBe(colours.Marta);
    expect(colours.it).not.toBe(colours.Marta);

    await page.getByRole('button', { name: 'it', exact: true }).click();
    expect(await text('.verdict .chip')).toEqual(['the cat']);
    expect(await text('.differs .resolver')).toContain('salience');
    await page.locator('.opinion', { hasText: 'salience' }).click();
    expect((await text('.candidate .chip'))[0]).toBe('the mouse');
    expect(await text('.series text')).toEqual(expect.arrayContaining(['the cat', 'the dog']));
    expect(await text('.current .chip')).toEqual(['the dog', 'the cat', 'the cat']);
    expect(await text('.current .transition')).toEqual(['retain']);
    expect(await text('#priors .chip')).toContain('the cat');
  });

  it('works by keyboard alone', async () => {
    await open(story);
    const visited = [];
    for (const key of ['Home', 'n', 'ArrowRight', 'd', 'p', 'End', 'ArrowLeft']) {
      await page.keyboard.press(key);
      visited.push(await selectedTurn());
    }
    expect(visited).toEqual(['0', '1', '2', '3', '1', '3', '2']);

    await open(['Marta has a kayak.', 'She likes it.']);
    await page.getByRole('button', { name: 'Next disagreement' }).focus();
    for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    expect(await text('.verdict q')).toEqual(['it']);
  });

  it('is light or dark as the system says, or as the button does', async () => {
    const lightness = () => page.evaluate(() => Number(/[\d.]+/.exec(getComputedStyle(document.body).backgroundColor)));
    expect(await lightness()).toBeGreaterThan(0.9);
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await lightness()).toBeLessThan(0.3);
    await page.getByRole('button', { name: 'Switch between light and dark' }).click();
    expect(await lightness()).toBeGreaterThan(0.9);
  });

  it("keeps users' text as text, in every conversation", async () => {
    const markup = '</script><!--<img src=x onerror="console.log(1)"> &amp; $& \u2028';
    const turns = [`I saw ${markup} there.`, 'Is it big?', ''].map((said) => ({ speaker: markup, text: said }));
    await open([...turns, { conversation: markup, text: 'Another.' }]);
    expect(await text('.said')).toEqual(turns.map((turn) => turn.text));
    expect(await page.locator('img').count()).toBe(0);
    await page.getByLabel('Conversation').selectOption({ index: 1 });
    expect(await text('.said')).toEqual(['Another.']);
  });

  it('shows an empty input', async () => {
    await open([]);
    for (const key of ['End', 'n']) await page.keyboard.press(key);
    expect(await text('#transcript .empty')).toEqual(['Nothing has been said yet.']);
  });

  it('holds only the turns near the eye, out of 2,000', async () => {
    await open(Array.from({ length: 2000 }, (_, turn) => story[turn % 4]));
    for (const turn of [1999, 500, 1000, 1500, 750]) {
      await page.getByRole('slider').fill(`${turn}`);
      expect(await selectedTurn()).toBe(`${turn}`);
      const { y } = await page.locator('[aria-current="true"]').boundingBox();
      expect(y > 100 && y < 820).toBe(true);
    }
    await expect.poll(() => page.locator('.turn').count(), { timeout: 10_000 }).toBeLessThan(100);
    await page.locator('.transcript').evaluate((list) => list.scrollTo(0, 0));
    await page.locator('[data-turn="0"]').waitFor();
  });
});

it('the playground resolves, undoes and changes resolver with no server', async () => {
  execFileSync('npm', ['run', 'playground', '--', file]);
  await page.goto(pathToFileURL(file).href);
  await page.getByRole('button', { name: 'Clear' }).click();
  for (const turn of ['Where is the <b>tent</b>?', 'Marta has a stove.', 'Is she here?']) {
    await page.getByLabel('Your turn').fill(turn);
    await page.keyboard.press('Enter');
  }
  expect(await text('.rewrite')).toEqual(['Is Marta here?']);
  await page.getByLabel('Resolver').selectOption('hobbs');
  expect((await text('.resolver'))[0]).toBe('hobbs');
  await page.getByRole('button', { name: 'Undo' }).click();
  expect(await text('.said')).toEqual(['Where is the <b>tent</b>?', 'Marta has a stove.']);
});
