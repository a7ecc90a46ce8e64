/** The built console, served beside a test's service, and the steps that its browser tests share. */
import { execFile } from 'node:child_process';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe } from '@jest/globals';
import type { Locator, Page } from 'playwright-core';
import { listen } from '../api/index.ts';
import { consoleLink, consoleRoutes } from '../local/console.ts';
import { chromiumPath, press, useBrowser } from './browser.ts';
import { scratchFolders } from './scratch.ts';
import type { TestService } from './service.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const skipped = !chromiumPath && !process.env.CI;
if (skipped) process.stderr.write('\nThe console’s browser tests were skipped: there is no Chromium on the PATH.\n\n');

export const inBrowser = skipped ? describe.skip : describe;

type Site = Awaited<ReturnType<typeof listen>>;

/** Call at the top of a test file, after `useService`. */
export function useConsole(service: TestService, env: () => NodeJS.ProcessEnv = () => ({})) {
  const folder = scratchFolders();
  const site = {} as Site;
  const serve = (built: string): Promise<Site> =>
    listen(
      { core: service.core, operatorKey: service.operatorKey, env: env() },
      { host: '127.0.0.1', port: 0, routes: () => consoleRoutes(built) },
    );

  beforeAll(async () => {
    // This does nothing where dist/ is current. The copy is safe from a build that another process makes meanwhile.
    await promisify(execFile)(process.execPath, ['scripts/build.js'], {
      cwd: ROOT,
      env: { ...process.env, NODE_ENV: 'production' },
    });
    const built = folder();
    await cp(join(ROOT, 'dist', 'console'), built, { recursive: true });
    Object.assign(site, await serve(built));
  }, 300_000);
  afterAll(() => site.close?.());
  return { site, folder, serve, address: (path: string) => new URL(path, site.url).href };
}

/** Returns a way to open a view in a tab that is signed in with a key. */
export function useSignedIn(site: Site): (path: string, key: string) => Promise<Page> {
  const openTab = useBrowser();
  return (path, key) => openTab(new URL(path, site.url).href + new URL(consoleLink(site.url, key)).hash);
}

/** Goes to a view as the browser's Back and Forward do, without loading the console again. */
export const visit = (page: Page, path: string) =>
  page.evaluate((to) => {
    history.pushState({}, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);

/** Opens a dialog, fills it by its labels, and submits it. */
export async function submit(
  page: Page,
  opener: string,
  fields: Record<string, string>,
  button: string,
  within: Page | Locator = page,
) {
  await press(within, opener);
  const dialog = page.getByRole('dialog');
  for (const [label, value] of Object.entries(fields)) await dialog.getByLabel(new RegExp(`^${label}`)).fill(value);
  await press(dialog, button);
}

export const row = (page: Page, text: string) => page.getByRole('row').filter({ hasText: text });

/** Sends a message in Chat, and gives its turn. */
export async function say(page: Page, text: string): Promise<Locator> {
  await page.locator('[aria-label=Send]:not([aria-disabled])').waitFor();
  const turn = page.getByRole('article').nth(await page.getByRole('article').count());
  await page.getByLabel('Message').fill(text);
  await page.keyboard.press('Enter');
  return turn;
}
