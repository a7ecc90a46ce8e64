/** One Chromium for a test file. Its tabs outlive a test, since starting a renderer and compiling a bundle is slow. */
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { type Browser, chromium, type Locator, type Page } from 'playwright-core';

export const chromiumPath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((dir) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(dir, name)))
  .find(existsSync);

const DESKTOP = { width: 1280, height: 720 };

/**
 * Returns a way to open an address in a tab that shares no storage with another, and has none left from an earlier
 * test. A test fails on an uncaught error, a breach of the security policy, or a request to any other server.
 */
export function useBrowser(): (url: string) => Promise<Page> {
  let browser: Browser;
  let origin = '';
  const idle: Page[] = [];
  const used: Page[] = [];
  const faults: string[] = [];

  beforeAll(async () => {
    if (!chromiumPath) throw new Error('There is no Chromium on the PATH.');
    browser = await chromium.launch({ executablePath: chromiumPath, args: ['--disable-gpu', '--disable-quic'] });
  });
  afterEach(async () => {
    for (const page of used.splice(0).reverse()) {
      // A page of the same origin keeps the renderer, and runs nothing.
      await page.goto(`${origin}/healthz`);
      await page.evaluate('localStorage.clear(), sessionStorage.clear()');
      await page.setViewportSize(DESKTOP);
      await page.emulateMedia({ colorScheme: 'light' });
      idle.push(page);
    }
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());

  async function newTab(): Promise<Page> {
    const page = await browser.newPage({ reducedMotion: 'reduce', viewport: DESKTOP });
    page.on('pageerror', ({ message }) => faults.push(message));
    page.on('console', (line) => /Content.Security.Policy/.test(line.text()) && faults.push(line.text()));
    page.on(
      'request',
      (sent) => /^http/.test(sent.url()) && !sent.url().startsWith(`${origin}/`) && faults.push(sent.url()),
    );
    return page;
  }

  return async (url) => {
    ({ origin } = new URL(url));
    const page = idle.pop() ?? (await newTab());
    used.push(page);
    await page.goto(url);
    return page;
  };
}

type Within = Page | Locator;

export const press = (within: Within, name: string) => within.getByRole('button', { name, exact: true }).click();
export const follow = (within: Within, name: string) => within.getByRole('link', { name, exact: true }).click();
export const see = (within: Within, text: string | RegExp) => within.getByText(text).first().waitFor();

export async function downloaded(page: Page, act: () => Promise<unknown>): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent('download'), act()]);
  return readFile(await file.path(), 'utf8');
}
