import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, afterEach, beforeAll, describe, expect, jest, test } from '@jest/globals';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { listen } from '../api/index.ts';
import { consoleLink, consoleRoutes } from '../local/console.ts';
import { clientFor } from '../testing/client.ts';
import { scratchFolders } from '../testing/scratch.ts';
import { useService } from '../testing/service.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const executablePath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((dir) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(dir, name)))
  .find(existsSync);
const skipped = !executablePath && !process.env.CI;
if (skipped) process.stderr.write('\nThe console’s browser tests were skipped: there is no Chromium on the PATH.\n\n');

jest.setTimeout(180_000);

const service = useService();
const folder = scratchFolders();
const serve = (built) =>
  listen(
    { core: service.core, operatorKey: service.operatorKey, env: {} },
    { host: '127.0.0.1', port: 0, routes: () => consoleRoutes(built) },
  );

let site;
const address = (path) => new URL(path, site.url).href;

beforeAll(async () => {
  const built = folder();
  const vite = ['node_modules/vite/bin/vite.js', 'build', 'console', '--outDir', built];
  await promisify(execFile)(process.execPath, vite, { cwd: ROOT, env: { ...process.env, NODE_ENV: 'production' } });
  site = await serve(built);
}, 300_000);
afterAll(() => site?.close());

describe('serving the console', () => {
  test('answers every view’s address under a strict policy, and leaves other addresses to the API', async () => {
    for (const path of ['/', '/memories/123', '/admin/keys?space=a']) {
      const response = await fetch(address(path));
      expect(await response.text()).toContain('<div id="root">');
      expect(response.headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self';/);
      expect(response.headers.get('content-security-policy')).not.toMatch(/unsafe|http|\*/);
    }
    for (const path of ['/graphs', '/assets/gone.js']) expect((await fetch(address(path))).status).toBe(404);
  });

  test('says how to build it where it is not built', async () => {
    const bare = await serve(folder());
    const response = await fetch(consoleLink(bare.url));
    expect([response.status, await response.text()]).toEqual([503, expect.stringContaining('npm run build')]);
    await bare.close();
  });
});

(skipped ? describe.skip : describe)('in a browser', () => {
  let browser;
  /** Uncaught errors, breaches of the security policy, and requests to any other server. */
  const faults = [];

  beforeAll(async () => {
    if (!executablePath) throw new Error('CI is set, and there is no Chromium on the PATH.');
    browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());

  /** A browser of its own, signed in where a key is given. */
  async function open(path, key) {
    const page = await browser.newPage({ reducedMotion: 'reduce' });
    page.on('pageerror', ({ message }) => faults.push(message));
    page.on('console', (line) => /Content.Security.Policy/.test(line.text()) && faults.push(line.text()));
    page.on(
      'request',
      (sent) => /^http/.test(sent.url()) && !sent.url().startsWith(address('/')) && faults.push(sent.url()),
    );
    await page.goto(address(path) + (key ? new URL(consoleLink(site.url, key)).hash : ''));
    return page;
  }

  const press = (within, name) => within.getByRole('button', { name, exact: true }).click();
  const follow = (within, name) => within.getByRole('link', { name, exact: true }).click();
  const see = (within, text) => within.getByText(text).first().waitFor();

  async function downloaded(page, act) {
    const [file] = await Promise.all([page.waitForEvent('download'), act()]);
    return readFile(await file.path(), 'utf8');
  }

  test('the printed link signs in and leaves no key in the address; a revoked key signs out', async () => {
    const tenant = await service.tenant();
    const { id, secret } = await tenant.mutate('createKey', { name: 'desk', permissions: ['REVIEW'] }, 'id secret');
    const page = await open('/', secret);
    await see(page, 'Nothing is waiting');
    expect(page.url()).toBe(address('/reviews'));
    expect(await page.getByRole('link', { name: 'Admin' }).count()).toBe(0);

    await tenant.mutate('revokeKey', { id }, 'id');
    await page.getByLabel('Key or token').fill(tenant.key);
    await press(page, 'Sign in');
    await page.getByRole('link', { name: 'Admin' }).waitFor();
    expect(page.url()).toBe(address('/reviews'));
    await press(page, 'Sign out');
    expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(tenant.key);
  });

  test('chat shows what was kept and used, and a temporary chat keeps nothing', async () => {
    const tenant = await service.tenant();
    const page = await open('/chat', tenant.key);
    async function say(text) {
      await page.locator('[aria-label=Send]:not([aria-disabled])').waitFor();
      await page.getByLabel('Message').fill(text);
      await page.keyboard.press('Enter');
      return page.getByRole('article').filter({ has: page.locator('.mine', { hasText: text }) });
    }
    const first = await say('I live in Porto. I was diagnosed with asthma.');
    await see(first, 'Held for approval');
    await see(first, 'Saved');
    const used = (await say('Where do I live?')).getByRole('list', { name: 'Recalled memories' });
    await see(used, 'Porto');
    await used.locator('summary').first().click();
    await see(used, /^vector \d/);

    await page.reload();
    await see(page, 'Where do I live?');
    const traffic = () => tenant.events({ types: ['source.received', 'recall.served'] });
    const before = await traffic();
    await page.getByRole('switch', { name: 'Temporary' }).check();
    await see(await say('I play the oboe.'), 'Nothing was read or kept.');
    expect(await traffic()).toEqual(before);
    expect(await tenant.memories({ contains: 'oboe' })).toEqual([]);
  });

  test('a memory is found, traced, edited, archived, restored and forgotten with a receipt', async () => {
    const tenant = await service.tenant();
    await tenant.say('What a week. I live in Porto. I play the cello.');
    const page = await open('/memories?form=facts', tenant.key);
    await page.getByLabel('Search memories').fill('porto');
    await see(page, '1 memory');
    await page.getByRole('link', { name: /Porto/ }).click();
    expect(await page.locator('mark').textContent()).toContain('I live in Porto');
    expect(await page.locator('blockquote').textContent()).toContain('What a week.');
    await see(page.getByRole('group', { name: 'Provenance graph' }), 'What a week.');

    await press(page, 'Pin');
    await press(page, 'Unpin');
    await page.getByRole('button', { name: 'Pin', exact: true }).waitFor();
    await press(page, 'Archive');
    await press(page, 'Restore');
    await press(page, 'Edit');
    await page.getByRole('textbox').fill('I live in Braga.');
    await press(page, 'Save');
    await see(page.locator('.statement'), 'Braga');

    await press(page, 'Forget');
    await see(page.getByRole('list', { name: 'What will be erased' }), 'Braga');
    await page.getByLabel('Reason').fill('They asked');
    await press(page, 'Erase for good');
    const receipt = await downloaded(page, () => press(page, 'Download the receipt'));
    expect(JSON.parse(receipt)).toMatchObject({ format: 'memtrail.receipt', tenant: tenant.tenant });
    await page.waitForFunction(() => !document.body.textContent.includes('Braga'));
    expect(await tenant.memories({ contains: 'Braga' })).toEqual([]);
  });

  test('two reviewers see new reviews and each other’s decisions live', async () => {
    const tenant = await service.tenant();
    const pages = [await open('/reviews', tenant.key), await open('/reviews', await tenant.newKey(['REVIEW']))];
    const [one, other] = pages;
    const queued = (count) =>
      Promise.all(
        pages.map((page) => page.waitForFunction((n) => document.querySelectorAll('article').length === n, count)),
      );
    await Promise.all(pages.map((page) => see(page, /^Live$/)));
    for (const text of [
      'I was diagnosed with asthma.',
      'I am behind on my mortgage payments.',
      'I go to church every Sunday.',
      'I take insulin for my diabetes.',
    ]) {
      await tenant.remember(text);
    }
    await queued(4);

    await other.keyboard.press('j');
    await one.keyboard.press('j');
    await one.keyboard.press('a');
    await queued(3);
    // The review under this cursor was decided elsewhere, so the key must not fall on the next one.
    await other.keyboard.press('a');
    await press(other.getByRole('article').filter({ hasText: 'mortgage' }), 'Reject');
    await press(other.getByRole('dialog'), 'Reject');
    await queued(2);
    await one.getByLabel('Select 2 reviews').check();
    await press(one, 'Approve selected');
    await press(one.getByRole('dialog'), 'Approve');
    await queued(0);
    expect([(await tenant.reviews('APPROVED')).length, (await tenant.reviews('REJECTED')).length]).toEqual([3, 1]);
  });

  test('the graph lights up a recall and slides back in time; the ledger shows that recall, live', async () => {
    const tenant = await service.tenant();
    await tenant.say('I live in Porto. My sister Leonor works at Nordlys.', {
      speaker: 'Maya',
      at: '2021-02-01T12:00:00Z',
    });
    await tenant.say('I moved to Lisbon.', { speaker: 'Maya', at: '2023-06-01T12:00:00Z' });
    const ledger = await open('/audit', tenant.key);
    await see(ledger, 'memory.superseded');

    const page = await open('/graph', tenant.key);
    const graph = page.getByRole('group', { name: 'Entities and their relations' });
    await graph.getByRole('button', { name: 'Leonor' }).press('Enter');
    await see(page.getByRole('list', { name: 'Relations' }), 'Nordlys');
    await page.getByLabel('Question').fill('Where does Leonor work?');
    await press(page, 'Light up');
    await see(graph.locator('.vertex.lit'), 'Nordlys');
    await press(page, 'Clear');
    expect(await graph.textContent()).not.toContain('Porto');
    await page.getByRole('slider').fill(String(Math.round((Date.parse('2022-01-01') - Date.now()) / 86_400_000)));
    await see(graph, 'Porto');
    expect(await graph.textContent()).not.toContain('Lisbon');

    await press(ledger, 'Export');
    expect(await downloaded(ledger, () => press(ledger, 'Download'))).toContain('recall.served');
    await ledger
      .getByRole('link', { name: /^\d+ shown$/ })
      .first()
      .click();
    await see(ledger.getByRole('table', { name: 'Shown memories' }), 'Nordlys');
    await ledger.goto(address('/audit/verify'));
    await press(ledger, 'Verify');
    await see(ledger, 'The ledger is intact');
  });

  test('an admin tries and applies a policy, makes a key, and carries a passport to another space', async () => {
    const tenant = await service.tenant();
    await tenant.say('I live in Porto.');
    const page = await open('/admin/transfer', tenant.key);
    const passport = await downloaded(page, () => press(page, 'JSON-LD, to import'));
    await page.goto(address('/admin/transfer?space=copy'));
    await page
      .getByLabel('Files')
      .setInputFiles({ name: 'main.jsonld', mimeType: 'application/ld+json', buffer: Buffer.from(passport) });
    await press(page, 'Import');
    await see(page, 'The import is complete.');
    expect(await tenant.facts({ contains: 'Porto' }, { space: 'copy' })).toHaveLength(1);

    await follow(page, 'Policy');
    await page.getByRole('textbox', { name: 'Policy' }).fill('preset: strict\nnonsense: 1');
    await press(page, 'Simulate');
    await see(page.getByRole('alert'), /line 2/i);
    await press(page, 'Strict');
    await page.getByRole('alert').waitFor({ state: 'detached' });
    await press(page, 'Simulate');
    await see(page.getByRole('list', { name: 'Differences' }), 'Quarantined');
    await press(page, 'Apply');
    await see(page, 'The policy is in force.');
    expect(await tenant.remember('I play the cello.')).toMatchObject([{ action: 'QUARANTINE' }]);

    await follow(page, 'Keys');
    await press(page, 'New key');
    await page.getByLabel('Name').fill('reader');
    await press(page, 'Make the key');
    const secret = await page.getByRole('dialog').locator('pre').textContent();
    expect(await clientFor(site.url, secret).gql('{ viewer { permissions } }')).toEqual({ permissions: ['READ'] });
  });

  test('the explorer runs its example, and Cypher runs for the operator alone', async () => {
    const tenant = await service.tenant();
    await tenant.say('I live in Porto.');
    const page = await open('/developers', tenant.key);
    await see(page.locator('.CodeMirror'), 'Where do I live?');
    await page.getByRole('button', { name: /^Execute query/ }).click();
    await see(page.locator('.graphiql-response'), 'Porto');

    await follow(page, 'Cypher');
    await page.getByLabel('Operator’s key').fill(tenant.key);
    await press(page, 'Run');
    await see(page.getByRole('alert'), /operator/);
    await page.getByLabel('Operator’s key').fill(service.operatorKey);
    await press(page, 'Run');
    await see(page.getByRole('table', { name: 'Result' }), 'ACTIVE');
  });

  test('every page keeps HTML as text, passes an accessibility check, and fits a phone', async () => {
    const html = '<img src=x id=planted onerror=alert(1)><b id=planted>bold</b>';
    const tenant = await service.tenant();
    const place = { space: html, conversation: html, speaker: html };
    const [{ memory }] = await tenant.say(`I live in Porto. My notes say ${html}`, place);
    await tenant.say(`I was diagnosed with asthma ${html}.`, place);
    await tenant.newKey(['READ'], { name: html });
    await tenant.mutate('placeHold', { target: { memory: memory.id }, reason: html }, 'id');
    const { id } = await tenant.recall('What do my notes say?', { spaces: [html] });
    const withHtml = [
      '/memories',
      `/memories/${memory.id}`,
      '/reviews',
      '/reviews/policy',
      '/recall?q=my+notes',
      `/chat?${new URLSearchParams({ conversation: html })}`,
      '/graph',
      '/audit',
      `/audit/recalls/${id}`,
      '/admin',
      '/admin/keys',
      '/admin/holds',
      '/admin/consent',
      '/admin/transfer',
    ];
    const others = [
      '/reviews/decided',
      '/audit/verify',
      '/loops',
      '/loops/jobs',
      '/loops/lessons',
      '/admin/usage',
      '/admin/policy',
      '/admin/erasures',
      '/developers/cypher',
      '/developers/architecture',
    ];

    const page = await open('/', tenant.key);
    await page.addInitScript(axe.source);
    const found = [];
    for (const [index, path] of [...withHtml, ...others].entries()) {
      await page.setViewportSize({ width: 1280, height: 720 });
      await page.emulateMedia({ colorScheme: index % 2 ? 'dark' : 'light' });
      await page.goto(address(path));
      if (withHtml.includes(path)) await see(page.getByRole('main'), '<img src=x');
      await page.waitForFunction(() => document.querySelector('h1') && !document.querySelector('.loading'));
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
      found.push(...violations.map(({ id, nodes }) => `${path}: ${id} at ${nodes[0].html}`));
      if ((await page.locator('#planted, [role=alert]').count()) > 0) found.push(`${path}: markup, or an error`);
      await page.setViewportSize({ width: 360, height: 720 });
      if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth)) found.push(`${path}: too wide`);
    }
    expect(found).toEqual([]);
  }, 300_000);
});
