import { describe, expect, test } from '@jest/globals';
import axe from 'axe-core';
import { consoleLink } from '../local/console.ts';
import { downloaded, follow, press, see } from '../testing/browser.ts';
import { clientFor } from '../testing/client.ts';
import { inBrowser, row, say, submit, useConsole, useSignedIn, visit } from '../testing/console.ts';
import { docxOf, pdfOf, zipOf } from '../testing/importing.ts';
import { useService } from '../testing/service.ts';

const service = useService();
const { site, address, serve, folder } = useConsole(service);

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

inBrowser('in a browser', () => {
  const open = useSignedIn(site);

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
    const first = await say(page, 'I live in Porto. I was diagnosed with asthma.');
    await see(first, 'Held for approval');
    await see(first, 'Saved');
    const used = (await say(page, 'Where do I live?')).getByRole('list', { name: 'Recalled memories' });
    await see(used, 'Porto');
    await used.locator('summary').first().click();
    await see(used, /^vector \d/);

    await page.reload();
    await see(page, 'Where do I live?');
    const traffic = () => tenant.events({ types: ['source.received', 'recall.served'] });
    const before = await traffic();
    await page.getByRole('switch', { name: 'Temporary' }).check();
    await see(await say(page, 'I play the oboe.'), 'Nothing was read or kept.');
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

  test('memories are listed newest first, page by page, or oldest first', async () => {
    const tenant = await service.tenant();
    await tenant.observe({ messages: Array.from({ length: 52 }, (_, i) => ({ text: `crate ${i + 1} on the quay` })) });
    const page = await open('/memories?form=verbatim', tenant.key);
    const rows = page.getByRole('list', { name: 'Memories' }).getByRole('listitem');
    await see(rows.first(), 'crate 52 ');
    await see(page, '52 memories');
    await press(page, 'Show more');
    await see(rows.nth(51), 'crate 1 ');
    await page.getByLabel('Order').selectOption('Oldest first');
    await see(rows.first(), 'crate 1 ');
  });

  test('a retention date is set and cleared; holds put off an erasure until the last is lifted', async () => {
    const tenant = await service.tenant();
    const [{ memory }] = await tenant.remember('I play the cello.');
    const retained = async () => (await tenant.memory(memory.id, 'retainUntil')).retainUntil;
    const page = await open(`/memories/${memory.id}`, tenant.key);
    await submit(page, 'Retention', { 'Erase on': '2099-03-01' }, 'Save');
    await see(page, 'To be erased');
    expect(await retained()).toBe(new Date('2099-03-01T00:00').toISOString());
    await submit(page, 'Retention', { 'Erase on': '' }, 'Save');
    await page.getByText('To be erased').waitFor({ state: 'detached' });
    expect(await retained()).toBeNull();

    await submit(page, 'Hold', { Reason: 'Case 7' }, 'Place the hold');
    await follow(page.getByRole('dialog'), 'Holds');
    await see(row(page, 'Case 7'), 'cello');
    await submit(page, 'Hold a space', { Space: 'mian', Reason: 'Case 8' }, 'Place the hold');
    await see(page.getByRole('alert'), /no such space/);
    await page.getByRole('dialog').getByLabel('Space').fill('main');
    await press(page, 'Place the hold');
    await see(row(page, 'Case 8'), 'The whole space');

    await expect(tenant.forget({ memories: [memory.id] })).rejects.toMatchObject({ code: 'LEGAL_HOLD' });
    for (const reason of ['Case 7', 'Case 8']) {
      expect(await tenant.memory(memory.id, 'status')).toEqual({ status: 'WITHHELD' });
      await submit(page, 'Lift', {}, 'Lift the hold', row(page, reason));
      await row(page, reason).waitFor({ state: 'detached' });
    }
    await follow(page, 'Erasures');
    await see(row(page, 'asked to'), 'Completed');
  });

  test('consent is granted, withdrawn and granted again, and memories follow it', async () => {
    const tenant = await service.tenant();
    const [{ memory }] = await tenant.remember('I was diagnosed with asthma.');
    await tenant.decide((await tenant.reviews())[0].id, true);
    const status = async () => (await tenant.memory(memory.id, 'status')).status;
    const page = await open('/admin/consent', tenant.key);
    await submit(
      page,
      'Record a consent',
      { Purpose: 'support', Category: 'Health', 'Last day': '2099-03-01' },
      'Grant',
    );
    await see(row(page, 'support'), 'Granted');
    expect((await tenant.gql('{ consents(space: "main") { nodes { expiresAt } } }')).nodes).toEqual([
      { expiresAt: new Date('2099-03-02T00:00').toISOString() },
    ]);
    await submit(page, 'Withdraw', {}, 'Withdraw');
    await see(row(page, 'support'), 'Withdrawn');
    expect(await status()).toBe('WITHHELD');
    await submit(page, 'Grant again', {}, 'Grant');
    await see(row(page, 'support'), 'Granted');
    expect(await status()).toBe('ACTIVE');
  });

  test('two entities are merged and separated again', async () => {
    const tenant = await service.tenant();
    const triples = [
      { subject: 'Nordlys', relation: 'based_in', object: 'Bergen' },
      { subject: 'Aurora Shipping', relation: 'owns', object: 'Skarv' },
    ];
    await tenant.ingest([{ text: 'Notes on a company.', triples }]);
    const aliasesOf = async (name) => (await tenant.entities()).find((entity) => entity.name === name)?.aliases;
    const page = await open('/graph', tenant.key);
    await page.getByLabel('Find an entity').fill('aurora');
    await press(page.getByRole('list', { name: 'Entities' }), 'Aurora Shipping');
    await submit(page, 'Merge', {}, 'Nordlys');
    await press(page.getByRole('dialog'), 'Merge');
    await see(page, 'Also called Aurora Shipping');
    await see(page.getByRole('status'), '3 entities');
    await see(page.getByRole('list', { name: 'Relations' }), 'Skarv');
    expect([await aliasesOf('Nordlys'), await aliasesOf('Aurora Shipping')]).toEqual([['Aurora Shipping'], undefined]);

    await press(page, 'Separate Aurora Shipping');
    await page.getByText('Also called').waitFor({ state: 'detached' });
    expect([await aliasesOf('Nordlys'), await aliasesOf('Aurora Shipping')]).toEqual([[], []]);
  });

  test('documents are imported as they were saved, and each one that cannot be is named', async () => {
    const tenant = await service.tenant();
    const file = (name, text, encoding) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text, encoding) });
    const page = await open('/admin/transfer', tenant.key);
    await page
      .getByLabel('Files')
      .setInputFiles([
        file('old.txt', 'Le café ferme à midi.', 'latin1'),
        file('empty.md', '\r\n'),
        file('Ferries.MD', '\uFEFFthe ferry leaves at noon\r\nfrom the east quay'),
      ]);
    await press(page, 'Import');
    await see(page.getByRole('alert'), /old\.txt: it is not utf-8/);
    await see(page, /it is empty/);
    expect(await tenant.memories({ verbatim: true })).toMatchObject([
      { text: 'the ferry leaves at noon\nfrom the east quay', evidence: { nodes: [{ source: { title: 'Ferries' } }] } },
    ]);

    await page.getByLabel('Files').setInputFiles(file('web.txt', 'the tram runs all night'));
    await page.getByLabel('The documents are untrusted').check();
    await press(page, 'Import');
    await see(page, 'The import is complete.');
    expect(await tenant.memories({ status: ['QUARANTINED'], verbatim: true })).toMatchObject([
      { text: 'the tram runs all night' },
    ]);

    const files = {
      'chats.zip': await zipOf({
        'inner.zip': await zipOf({ 'a.csv': 'Sent;Who;Text\n03/04/2025;Ida;I row.\n03/04/2025;Bo;I sail.' }),
      }),
      'fares.pdf': pdfOf([[[72, 700, 10, 'Dogs travel free.']]]),
      'crew.docx': await docxOf('<w:p><w:r><w:t>Odalys is the captain.</w:t></w:r></w:p>'),
    };
    await page.getByLabel('Files').setInputFiles(Object.entries(files).map(([name, bytes]) => file(name, bytes)));
    await page.getByLabel('The documents are untrusted').uncheck();
    await page.getByLabel('Which speaker is the user').fill('Ida');
    await press(page, 'Preview');
    await see(page.getByRole('alert'), /may have its day or its month first/);
    await page.getByText('How to read the files').click();
    await page.getByLabel('--date-order').selectOption('dmy');
    await press(page, 'Import');
    await see(page, /Speakers: Ida, the user \(1\); Bo \(1\)/);
    await see(page, 'The import is complete.');
    const stored = (await tenant.memories({ verbatim: true, status: ['ACTIVE'] })).map(({ text }) => text);
    expect(stored).toEqual(
      expect.arrayContaining(['I row.', 'I sail.', 'Dogs travel free.', 'Odalys is the captain.']),
    );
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

    await see(ledger.getByRole('row').nth(1), 'recall.served');
    await press(ledger, 'Export');
    expect(await downloaded(ledger, () => press(ledger, 'Download'))).toContain('recall.served');
    await ledger
      .getByRole('link', { name: /^\d+ shown$/ })
      .first()
      .click();
    await see(ledger.getByRole('table', { name: 'Shown memories' }), 'Nordlys');
    await visit(ledger, '/audit/verify');
    await press(ledger, 'Verify');
    await see(ledger, 'The ledger is intact');
  });

  test('an admin tries and applies a policy, makes, rotates and revokes a key, and carries a passport to another space', async () => {
    const tenant = await service.tenant();
    await tenant.say('I live in Porto.');
    const page = await open('/admin/transfer', tenant.key);
    const passport = await downloaded(page, () => press(page, 'JSON-LD, to import'));
    await visit(page, '/admin/transfer?space=copy');
    await see(page, 'Import into copy');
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
    const viewerOf = (key) =>
      clientFor(site.url, key)
        .gql('{ viewer { permissions } }')
        .catch(({ code }) => code);
    async function takeSecret() {
      const secret = await page.getByRole('dialog').locator('pre').textContent();
      await press(page, 'Done');
      return secret;
    }
    await submit(page, 'New key', { Name: 'reader' }, 'Make the key');
    const first = await takeSecret();
    expect(await viewerOf(first)).toEqual({ permissions: ['READ'] });

    await press(row(page, 'reader'), 'Rotate');
    await page.getByLabel('The old key goes on working').selectOption('Not at all');
    await press(page.getByRole('dialog'), 'Rotate');
    const second = await takeSecret();
    expect([await viewerOf(first), await viewerOf(second)]).toEqual(['UNAUTHENTICATED', { permissions: ['READ'] }]);
    await submit(page, 'Revoke', {}, 'Revoke', row(page, 'reader').nth(1));
    await see(row(page, 'reader').nth(1), 'Revoked');
    expect(await viewerOf(second)).toBe('UNAUTHENTICATED');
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
      '/conversations',
      `/conversations?${new URLSearchParams({ name: html })}`,
      '/profile',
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
      '/changes',
      '/changes/undo',
      '/changes/undone',
      '/privacy',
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

    /** Runs in the page, where a step costs far less than one driven from outside. Returns what is wrong with a view. */
    async function inspect([path, text]) {
      const heading = () => document.querySelector('h1')?.textContent;
      async function show(to, isShown) {
        history.pushState({}, '', to);
        dispatchEvent(new PopStateEvent('popstate'));
        for (const end = Date.now() + 60_000; !isShown(); await new Promise(requestAnimationFrame)) {
          if (Date.now() > end) throw new Error(`${to} was not shown: ${document.body.innerText}`);
        }
      }
      // By way of no view at all, so that the last one is not taken for the next.
      await show('/admin/no/view', () => heading() === 'Not found');
      await show(
        path,
        () =>
          heading() &&
          heading() !== 'Not found' &&
          !document.querySelector('.loading') &&
          document.querySelector('main').textContent.includes(text),
      );
      const { violations } = await window.axe.run({ resultTypes: ['violations'], selectors: false });
      const faults = violations.map(({ id, nodes }) => `${path}: ${id} at ${nodes[0].html}`);
      return document.querySelector('#planted, [role=alert]') ? [...faults, `${path}: markup, or an error`] : faults;
    }

    const page = await open('/admin/no/view', tenant.key);
    await page.evaluate(axe.source);
    const found = [];
    for (const [parity, colorScheme] of ['light', 'dark'].entries()) {
      await page.emulateMedia({ colorScheme });
      for (const path of [...withHtml, ...others].filter((_, index) => index % 2 === parity)) {
        await page.setViewportSize({ width: 1280, height: 720 });
        found.push(...(await page.evaluate(inspect, [path, withHtml.includes(path) ? '<img src=x' : ''])));
        await page.setViewportSize({ width: 360, height: 720 });
        if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
          found.push(`${path}: too wide`);
      }
    }
    expect(found).toEqual([]);
  }, 300_000);
});
