/** What a reviewer relies on, on a server with an identity provider, a language model and plans. */
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { downloaded, follow, press, see } from '../testing/browser.ts';
import { clientFor } from '../testing/client.ts';
import { inBrowser, row, say, submit, useConsole, useSignedIn, visit } from '../testing/console.ts';
import { useIdentityProvider } from '../testing/identity-provider.ts';
import { startModelServer, TOKENS } from '../testing/model-server.ts';
import { useService } from '../testing/service.ts';
import { runJob } from '../workers/index.ts';

const provider = useIdentityProvider();
let model;
beforeAll(async () => {
  model = await startModelServer();
  // The rules then stand in for its extraction, and it still answers chats.
  model.answer = ({ sources }) => (sources ? { refuse: true } : 'Noted, with thanks.');
});
afterAll(() => model.close());
const service = useService(() => ({ env: { ...model.env(), MEMTRAIL_PLANS: 'examples/plans.yaml' } }));
const { site } = useConsole(service, provider.env);

const gone = (within, text) => within.getByText(text).first().waitFor({ state: 'detached' });
const card = (page, text) => page.getByRole('article').filter({ hasText: text });

inBrowser('in a browser', () => {
  const open = useSignedIn(site);

  test('a question that is asked again gets the answer of now, and outdated words are set apart', async () => {
    const tenant = await service.tenant();
    await tenant.say('Sunny today. I live in Porto [the old town]. It’s lovely.');
    const page = await open('/recall', await tenant.newKey(['READ']));
    async function ask(question) {
      await page.getByLabel('Question').fill(question);
      await press(page, 'Recall');
    }
    await ask('Where do I live?');
    await see(page.getByRole('list', { name: 'Recalled memories' }), 'Porto');
    await ask('What is the weather?');
    await tenant.say('I moved to Lisbon.');
    await ask('Where do I live?');
    await see(page.getByRole('list', { name: 'Recalled memories' }), 'Lisbon');

    await follow(page, 'Memories');
    await page.getByLabel('Search memories').fill("it's lovely");
    await see(page, /^\d memor/);
    await see(page.locator('s'), 'Porto');
    expect(await page.locator('main').textContent()).not.toContain('[outdated');

    await tenant.forget({ memories: (await tenant.facts({ contains: 'Lisbon' })).map(({ id }) => id) });
    await page.goBack();
    await page.locator('pre.block').waitFor();
    expect(await page.locator('main').textContent()).not.toContain('Lisbon');
  });

  test('chat keeps a secret from the screen and the model, stays temporary, starts afresh, and is counted', async () => {
    const tenant = await service.tenant();
    const secret = `ghp_${'a1B2c3'.repeat(6)}`;
    const page = await open('/chat', tenant.key);
    const turn = await say(page, `I was diagnosed with asthma. My token is ${secret}`);
    await see(turn, 'Noted, with thanks.');
    await see(turn, 'Held for approval');
    await see(turn.locator('.mine'), '[secret:');
    expect((await page.content()) + JSON.stringify(model.requests)).not.toContain(secret);

    await page.getByRole('switch', { name: 'Temporary' }).check();
    await visit(page, '/admin/usage');
    await see(page, 'Plan: free');
    await see(
      page.locator('.quota', { hasText: 'Model tokens' }),
      new RegExp(`^${2 * (TOKENS.input + TOKENS.output)} of`),
    );
    await follow(page, 'Chat');
    await see(await say(page, 'I play the oboe.'), 'Nothing was read or kept.');
    await press(page, 'New conversation');
    await see(page, 'A temporary chat');
    expect(await tenant.memories({ contains: 'oboe' })).toEqual([]);
  });

  test('a profile leads to its facts, and a conversation is read and resumed', async () => {
    const tenant = await service.tenant();
    const messages = [
      { text: 'I live in Porto.', speaker: 'Maya' },
      { role: 'ASSISTANT', text: 'A fine city.' },
    ];
    await tenant.observe({ conversation: 'moving', messages });
    const page = await open('/profile', tenant.key);
    await page.getByRole('link', { name: /Porto/ }).click();
    await see(page, 'Source words');
    await follow(page, 'Conversations');
    await follow(page, 'moving');
    await see(page.getByRole('list', { name: 'Turns' }), 'A fine city.');
    expect(await page.getByRole('list', { name: 'Turns' }).textContent()).toMatch(/^Maya.*Porto.*Assistant/);
    await follow(page, 'Resume in Chat');
    await see(page, 'A fine city.');
    await see(await say(page, 'I play the cello.'), 'What was kept');
    expect(await tenant.facts({ conversation: 'moving', contains: 'cello' })).toHaveLength(1);
  });

  test('a poisoning is seen among the changes, previewed with its exposure, and undone', async () => {
    const tenant = await service.tenant();
    await tenant.say('I live in Porto.');
    await tenant.say('I moved to Narnia.', { conversation: 'poison' });
    await tenant.recall('Where do I live?');
    const page = await open('/changes', tenant.key);
    await see(row(page, 'Narnia'), 'Learned');
    await visit(page, '/conversations?name=poison');
    await follow(page, 'Undo');
    await see(row(page, 'Porto').first(), /Restored|Changed/);
    await see(page.getByRole('table', { name: 'Exposure' }), 'first key');
    await submit(page, 'Undo', { Reason: 'A planted page' }, 'Undo');
    await follow(page.getByRole('status'), 'Past undos');
    expect(await downloaded(page, () => press(row(page, 'A planted page'), 'Report'))).toContain('Narnia');
    expect((await tenant.facts()).map(({ text }) => text)).toEqual([expect.stringContaining('Porto')]);
  });

  test('a person is found across spaces, and what is ticked is exported and erased with one receipt', async () => {
    const tenant = await service.tenant();
    await tenant.say('The rent is due. Priya Nair fixed the boiler.', { space: 'flat' });
    await tenant.say('Priyanka sings. Priya plays chess.', { space: 'club' });
    const page = await open('/privacy', tenant.key);
    await page.getByLabel('Full name').fill('Priya Nair');
    await press(page, 'Search');
    await row(page, 'chess').getByRole('checkbox').check();
    const exported = await downloaded(page, () => press(page, 'Export'));
    expect(['boiler', 'chess', 'rent', 'Priyanka'].filter((word) => exported.includes(word))).toEqual([
      'boiler',
      'chess',
    ]);
    await submit(page, 'Erase', { Reason: 'Request 12' }, 'Erase for good');
    expect(JSON.parse(await downloaded(page, () => press(page, 'Download the receipt')))).toMatchObject({
      format: 'memtrail.receipt',
    });
    expect(await page.locator('body').textContent()).not.toMatch(/boiler|chess/);
    expect((await tenant.memories({ verbatim: true })).map(({ text }) => text)).toEqual([
      'The rent is due. [erased]',
      'Priyanka sings. [erased]',
    ]);
  });

  test('a reviewer from the identity provider decides the review that was read, once, and is named', async () => {
    const tenant = await service.tenant();
    const confided = [
      'I was diagnosed with asthma.',
      'I take insulin for my diabetes.',
      'I go to church every Sunday.',
      'I have epilepsy.',
    ];
    for (const text of confided) await tenant.remember(text);
    const claims = {
      sub: 'u-17',
      name: 'Ada Obi',
      memtrail_tenant: tenant.tenant,
      memtrail_spaces: '*',
      memtrail_permissions: 'read review',
    };
    const page = await open('/reviews', await provider.sign(claims));
    await see(page, /^Live$/);
    await card(page, 'insulin').getByRole('button', { name: 'Approve' }).hover();
    await tenant.decide((await tenant.reviews())[0].id, true);
    await gone(page, 'asthma');
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await gone(page, 'insulin');
    }
    expect((await tenant.reviews()).map(({ memory }) => memory.text)).toEqual([
      expect.stringContaining('church'),
      expect.stringContaining('epilepsy'),
    ]);
    await follow(page, 'Decided');
    await see(row(page, 'insulin'), 'Ada Obi');
    await see(row(page, 'asthma'), 'first key');
    expect(
      JSON.stringify(
        await service.cypher('MATCH (e:Event {tenant: $tenant}) RETURN e.envelope', { tenant: tenant.tenant }),
      ),
    ).not.toContain('Ada Obi');
  });

  test('a conflict names its winner, and separating two entities undoes all of their merge', async () => {
    const tenant = await service.tenant();
    for (const [speaker, home] of [
      ['Bob', 'Leeds'],
      ['Rob', 'Hull'],
    ])
      await tenant.say(`I live in ${home}.`, { speaker });
    await tenant.say('I like tea.', { speaker: 'Bobby' });
    const named = async (name) => (await tenant.entities()).find((entity) => entity.name === name);
    const merge = async (name, into) =>
      tenant.mutate('mergeEntities', { id: (await named(name)).id, into: (await named(into)).id }, 'id');
    await merge('Bobby', 'Bob');
    await merge('Bob', 'Rob');
    await runJob(service.core, { tenant: tenant.tenant, name: 'conflicts' });

    const page = await open('/reviews', tenant.key);
    await press(page, 'Keep the second');
    expect(await page.getByRole('dialog').locator('dl').textContent()).toMatch(/^Is kept.*Leeds.*Gives way.*Hull/);
    await visit(page, `/graph?entity=${(await named('Rob')).id}`);
    await press(page, 'Separate Bob');
    await gone(page, 'Also called');
    expect([(await named('Bob')).aliases, (await named('Rob')).aliases]).toEqual([['Bobby'], []]);
    expect(await tenant.reviews()).toEqual([]);
  });

  test('the graph shows a denial as one, and its panel agrees with it on a past day', async () => {
    const tenant = await service.tenant();
    await tenant.say("I live in Porto. I don't eat meat.", { speaker: 'Maya', at: '2021-02-01T12:00:00Z' });
    await tenant.say('I moved to Lisbon.', { speaker: 'Maya', at: '2023-06-01T12:00:00Z' });
    const { id } = (await tenant.entities()).find(({ name }) => name === 'Maya');
    const page = await open(`/graph?entity=${id}&on=2022-01-01`, tenant.key);
    const relations = page.getByRole('list', { name: 'Relations' });
    await see(relations, 'Porto');
    expect(await relations.textContent()).not.toContain('Lisbon');
    await see(relations, /not: eats/);
    await see(page.locator('.arc.denied'), 'not: eats');
  });

  test('an admin’s double click, second hold, typed spaces, draft and own new key do what was meant', async () => {
    const tenant = await service.tenant();
    await tenant.remember('I play the cello.');
    const page = await open('/admin/holds', tenant.key);
    await submit(page, 'Hold a space', { Reason: 'Case 7' }, 'Place the hold');
    await see(row(page, 'Case 7'), 'The whole space');
    await press(page, 'Hold a space');
    await see(page, 'Already on hold: Case 7');
    await page.getByLabel('Reason').fill('case 7');
    await press(page, 'Place the hold');
    await press(page, 'Lift');
    await see(page.getByRole('dialog'), 'The whole space');
    await press(page, 'Cancel');
    expect((await tenant.gql('{ holds { totalCount } }')).totalCount).toBe(1);

    await follow(page, 'Policy');
    await page.getByRole('textbox', { name: 'Policy' }).fill('preset: strict');
    await follow(page, 'Keys');
    await submit(page, 'Rotate', {}, 'Rotate');
    await press(page, 'Done');
    await see(row(page, 'first key').nth(1), 'You');
    await press(page, 'New key');
    await page.getByLabel('Name').fill('desk');
    await page.getByLabel(/^Spaces/).fill('a, b');
    await page.getByRole('button', { name: 'Make the key' }).dblclick();
    await press(page, 'Done');
    const { nodes } = await tenant.gql('{ keys { nodes { name spaces expiresAt } } }');
    expect(nodes.filter(({ name }) => name === 'desk')).toEqual([
      { name: 'desk', spaces: ['a', 'b'], expiresAt: null },
    ]);
    await follow(page, 'Policy');
    expect(await page.getByRole('textbox', { name: 'Policy' }).inputValue()).toBe('preset: strict');

    await visit(page, '/developers/cypher');
    await page.getByLabel('Operator’s key').fill(service.operatorKey);
    await page.getByLabel('Query').fill('RETURN 9223372036854775807 AS large');
    await press(page, 'Run');
    await see(page.getByRole('table', { name: 'Result' }), '9223372036854775807');
  });

  test('a key that follows no events is signed out when it is revoked, with the reason', async () => {
    const tenant = await service.tenant();
    const { id, secret } = await tenant.mutate(
      'createKey',
      { name: 'desk', permissions: ['READ', 'WRITE'] },
      'id secret',
    );
    const page = await open('/chat', secret);
    await see(page, /Talk with the memory/);
    await clientFor(site.url, tenant.key).mutate('revokeKey', { id }, 'id');
    await say(page, 'Hello?');
    await see(page, 'Sign in to Memtrail');
    await see(page.getByRole('alert'), /revoked/);
  });
});
