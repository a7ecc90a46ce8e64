import { beforeAll, describe, expect, test } from '@jest/globals';
import { tickedIn } from '../../../clients/cli/commands/person.ts';
import { createClient } from '../../../clients/sdk/index.ts';
import { clientFor } from '../../../testing/client.ts';
import { useService } from '../../../testing/service.ts';
import { tracesOf } from '../../../testing/traces.ts';
import { trustedScope } from '../../base/scope.ts';
import { inspectBackup, restoreBackup, writeLedger } from '../../operations/backup/index.ts';
import { resumeErasures } from './forget.ts';

const service = useService();
const sdk = ({ url, key }) => createClient({ url, key });
const passages = async (api, space = 'main') =>
  (await api.memories({ verbatim: true }, { space })).map(({ text }) => text);
const factWith = async (api, contains, status = 'ACTIVE') => (await api.facts({ contains, status: [status] }))[0].id;
const textsOf = (excerpts) => excerpts.filter(({ memory }) => memory.verbatim).map(({ text }) => text);
const gone = async (api, marker) => expect(await tracesOf(service, api.tenant, marker)).toEqual([]);
const verifies = async (api) => expect(await api.gql('{ verifyLedger { problems } }')).toEqual({ problems: [] });

async function all<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const taken: Item[] = [];
  for await (const item of items) taken.push(item);
  return taken;
}

describe('an erasure takes what it showed', () => {
  test('a name matches as a name, in a sentence and in a title', async () => {
    const api = await service.tenant();
    const said = [
      'I had dinner with Will. The rent will be late.',
      'Will you fix the tap?',
      'went out with will again',
    ];
    for (const [index, text] of said.entries()) await api.say(text, { conversation: `c${index}` });
    await api.ingest([
      { title: 'What will change', text: 'The office moves upstairs.' },
      { title: 'Will', text: 'The house goes to the nephew.' },
      { title: 'Notes from a call with Will', text: 'The roof needs new slates.' },
    ]);
    const target = { entity: (await api.entities()).find(({ name }) => name === 'Will').id };
    const { going, staying, digest, count } = await sdk(api).previewErasure(target);
    expect(textsOf(going)).toEqual(['I had dinner with Will.', 'Notes from a call with Will']);
    expect(textsOf(staying)).toEqual(expect.arrayContaining(['went out with will again', 'Will']));
    expect((await all(sdk(api).previewForget(target))).length).toBe(count);

    const erasure = await sdk(api).forget({ target, reason: 'asked to', expectedDigest: digest });
    expect(erasure.count).toBe(count);
    expect(await passages(api)).toEqual([
      '[erased] The rent will be late.',
      ...said.slice(1),
      'The office moves upstairs.',
      'The house goes to the nephew.',
      'The roof needs new slates.',
    ]);
    await gone(api, 'call with Will');
    await verifies(api);
    const covers = await api.gql(`{ erasure(id: "${erasure.id}") { kind space memories { totalCount } } }`);
    expect(covers).toEqual({
      kind: 'ENTITY',
      space: 'main',
      memories: { totalCount: new Set(going.map(({ memory }) => memory.id)).size },
    });
  });

  test('the preview has the echoes, and apart from them what stays; a change since is refused', async () => {
    const api = await service.tenant();
    await api.say('I work at Zyllqvist. The canteen is fine.');
    await api.say('Noted, you work at Zyllqvist. Enjoy the day.', { role: 'ASSISTANT' });
    await api.say('Is Zyllqvist open on Sundays?', { conversation: 'b' });
    const target = { memories: [await factWith(api, 'Zyllqvist')] };
    const { going, staying, digest } = await sdk(api).previewErasure(target);
    expect(going.filter(({ memory }) => memory.verbatim)).toMatchObject([
      { text: expect.stringContaining('I work at Zyllqvist'), whole: false, start: 0, echo: false },
      { text: 'Noted, you work at Zyllqvist.', echo: true },
    ]);
    expect(textsOf(staying)).toEqual(['Is Zyllqvist open on Sundays?']);

    const blind = await sdk({ ...api, key: await api.newKey(['FORGET']) }).previewErasure(target);
    expect([blind.going.map(({ text }) => text), blind.staying]).toEqual([going.map(() => null), []]);

    await api.say('Zyllqvist is a fine place to work.', { role: 'ASSISTANT' });
    await expect(sdk(api).forget({ target, reason: 'x', expectedDigest: digest })).rejects.toMatchObject({
      code: 'CONFLICT',
    });
  });

  test('what matches nothing gets no receipt', async () => {
    const api = await service.tenant();
    const [{ memory }] = await api.say('The crates are on the quay.');
    await api.say('The barrels are in the shed.', { space: 'old' });
    await api.forget({ memories: [memory.id] });
    await api.forget({ space: 'old' });
    const nobody = { space: 'main', name: 'nobody' };
    for (const target of [
      { memories: [memory.id] },
      { memories: [] },
      { speaker: nobody },
      { conversation: nobody },
      { space: 'old' },
    ]) {
      await expect(api.forget(target)).rejects.toMatchObject({ code: 'NOT_FOUND' });
    }
    expect(await api.gql('{ erasures { totalCount } }')).toEqual({ totalCount: 2 });
  });

  test('an edited copy of a document does not bring a sentence back', async () => {
    const api = await service.tenant();
    const text = 'The yard opens at six. The night shift is run by Ottoline Zyllqvist. Boots must be worn.';
    await api.ingest([{ text, externalId: 'rules' }]);
    await api.forget({ entity: (await api.entities()).find(({ name }) => name.includes('Zyllqvist')).id });
    const edited = 'The yard opens at seven. Boots must be worn. The night shift\nis run by OTTOLINE ZYLLQVIST.';
    for (const externalId of ['rules', 'a copy']) {
      expect(await api.ingest([{ text: edited, externalId }])).toContainEqual(
        expect.objectContaining({ action: 'BLOCK', rule: 'erasure' }),
      );
    }
    expect(await api.ingest([{ text: edited, externalId: 'rules' }])).toMatchObject([{ rule: 'externalId' }]);
    expect(await passages(api)).toContain('The yard opens at seven. Boots must be worn. [erased]');
    await gone(api, 'Zyllqvist');
  });

  test('whoever was shown a fact’s sentence was shown the fact, unless it was held', async () => {
    const api = await service.tenant();
    await api.say('I work at Zyllqvist. The ferry leaves at noon. I was diagnosed with asthma.');
    const [passage] = await api.memories({ verbatim: true });
    const { items } = await api.recall('When does the ferry leave?', { filter: { verbatim: true } });
    expect(items.map(({ memory }) => memory.id)).toEqual([passage.id]);
    const recalls = async (id) => (await api.memory(id, 'seenBy { nodes { recalls } }')).seenBy.nodes;
    expect(await recalls(await factWith(api, 'Zyllqvist'))).toEqual([{ recalls: 1 }]);
    const { memory } = await api.decide((await api.reviews())[0].id, true);
    expect(await recalls(memory.id)).toEqual([]);
  });

  test('a rejection keeps its note, less the erased words', async () => {
    const api = await service.tenant();
    const [{ memory }] = await api.say('I was diagnosed with Zyllqvist syndrome. The ferry leaves at noon.');
    await api.decide((await api.reviews())[0].id, false, { note: 'No need to know of zyllqvist syndromes: rule 4.' });
    expect(await api.reviews('REJECTED')).toMatchObject([{ note: 'No need to know of [erased]: rule 4.' }]);
    await gone(api, 'Zyllqvist');
    await api.forget({ memories: [memory.id] });
    await gone(api, 'rule 4');
  });
});

describe('a person, across the tenant', () => {
  const person = {
    name: 'priya sharma',
    aliases: ['Pri'],
    emails: ['PS@example.org'],
    phones: ['+44 7700 900123'],
    spaces: ['u17'],
  };
  let api, findings, ticked;

  beforeAll(async () => {
    api = await service.tenant();
    await api.say('I was diagnosed with asthma. I keep bees.', { space: 'u17' });
    await api.say('The boiler is Tomas’s job.', { space: 'u17', speaker: 'Tomas' });
    await api.mutate('grantConsent', { space: 'u17', purpose: 'care' }, 'id');
    await api.mutate('withdrawConsent', { space: 'u17', purpose: 'care', category: 'health' }, 'id');
    const team = (text, more = {}) => api.say(text, { space: 'team', speaker: 'Olaf', ...more });
    await team('The kiln needs relining.', { speaker: 'Priya Sharma' });
    await team('My loan was approved. Priya Sharma signed the lease. She collects the keys on Monday.');
    await team('Priyanka ordered the glaze. Prïya swept the yard.');
    await team('The courier rang 07700 900 123. Nobody answered.', { metadata: { customer: 'ps@example.org' } });
    await api.recall('bees', { spaces: ['u17'], purpose: 'care' });
    findings = await all(sdk(api).findPerson(person));
    ticked = findings
      .filter(({ certainty, matchedBy }) => certainty === 'CERTAIN' || matchedBy === 'PRONOUN')
      .map(({ id }) => id);
  });

  test('is found wherever they are, each place marked certain or possible', async () => {
    expect(
      findings.map(({ kind, certainty, matchedBy, text }) => [kind, certainty, matchedBy, text].join(' ')),
    ).toEqual([
      'SPACE CERTAIN SPACE u17',
      'SPEAKER POSSIBLE SPACE Tomas',
      'SPEAKER CERTAIN FULL_NAME Priya Sharma',
      'SENTENCE CERTAIN FULL_NAME Priya Sharma signed the lease.',
      'SENTENCE POSSIBLE PRONOUN She collects the keys on Monday.',
      'SENTENCE POSSIBLE FIRST_NAME Prïya swept the yard.',
      'SENTENCE CERTAIN PHONE The courier rang 07700 900 123.',
      'METADATA CERTAIN EMAIL {"customer":"ps@example.org"}',
    ]);
    const query = `query ($person: PersonInput!, $after: String) {
      findPerson(person: $person, first: 5, after: $after) { nodes { id } pageInfo { hasNextPage endCursor } } }`;
    const paged = await all(sdk(api).paginate(query, { person }, (page) => page.findPerson));
    expect(paged).toEqual(findings.map(({ id }) => ({ id })));
    expect(await api.events({ types: ['person.searched'] })).toHaveLength(3);
  });

  test('only by someone who may review and audit every space', async () => {
    const narrow = clientFor(api.url, await api.newKey(['REVIEW', 'AUDIT', 'FORGET'], { spaces: ['team'] }));
    await expect(all(sdk(narrow).findPerson({ name: person.name }))).rejects.toMatchObject({ code: 'FORBIDDEN' });
    await expect(all(sdk(narrow).exportPerson(ticked))).rejects.toMatchObject({ code: 'FORBIDDEN' });
    await expect(narrow.forget({ findings: ticked })).rejects.toMatchObject({ code: 'FORBIDDEN' });
  });

  test('is exported with what is withheld and who was shown what, and of others only the ticked sentences', async () => {
    const text = (await all(sdk(api).exportPerson(ticked))).join('');
    const { records } = JSON.parse(text);
    const own = records.find((record) => record.text?.includes('bees'));
    expect(own.memories).toContainEqual(
      expect.objectContaining({ status: 'WITHHELD', text: expect.stringContaining('asthma') }),
    );
    expect(own.memories[0].shownTo).toMatchObject([{ name: expect.any(String), recalls: 1 }]);
    expect(await api.events({ types: ['recall.served'], memory: own.memories[0].id })).toHaveLength(1);
    const passport = (await all(sdk(api).passport({ space: 'u17' }))).join('');
    expect(passport).toContain(own.memories[0].passportId);
    for (const words of ['kiln', 'signed the lease', 'collects the keys', '"purpose":"care"'])
      expect(text).toContain(words);
    expect(text).not.toMatch(/loan|Priyanka|swept|Nobody|Olaf|boiler/);
    expect(await api.events({ types: ['person.exported'] })).toHaveLength(1);
  });

  test('is erased as one erasure, which a restore makes again', async () => {
    const backup = (await all(writeLedger(service.core, api.tenant, 'encrypted'))).join('').trim().split('\n');
    const target = { findings: ticked };
    const { digest, count, spaces } = await sdk(api).previewErasure(target);
    expect(spaces).toEqual(['u17']);
    const erasure = await sdk(api).forget({ target, reason: 'Request 12', expectedDigest: digest });
    expect(erasure).toMatchObject({ count, receipt: expect.any(String) });

    async function expectErased() {
      expect(await api.gql('{ erasures { nodes { kind state } } }')).toEqual({
        nodes: [{ kind: 'FINDINGS', state: 'COMPLETED' }],
      });
      expect((await passages(api, 'team')).map((text) => text.replace(/ ?\[erased\] ?/g, ''))).toEqual([
        'My loan was approved.',
        'Priyanka ordered the glaze. Prïya swept the yard.',
        'Nobody answered.',
      ]);
      for (const marker of ['Sharma', 'asthma', 'kiln', 'ps@example', '900 123', 'u17']) await gone(api, marker);
      await verifies(api);
    }
    await expectErased();
    const lines = async function* () {
      yield* backup;
    };
    await inspectBackup(service.core, lines);
    await restoreBackup(service.core, lines, [api.tenant]);
    await expectErased();
  });

  test('is found as a space’s owner and in what was undone, and erased there too', async () => {
    const api = await service.tenant();
    await api.say('I keep wasps.', { speaker: 'Priya Sharma', byOwner: true });
    await api.say('Priya Sharma fixed the loom.', { conversation: 'b' });
    await api.mutate('undo', { target: { conversation: { space: 'main', name: 'b' } }, reason: 'planted' }, 'id');
    const ids = (await all(sdk(api).findPerson({ name: 'Priya Sharma' }))).map(({ id }) => id);
    expect((await all(sdk(api).exportPerson(ids))).join('')).toMatch(/wasps.*loom|loom.*wasps/s);
    await api.forget({ findings: ids });
    for (const marker of ['Sharma', 'wasps', 'loom']) await gone(api, marker);
  });

  test('with more than one transaction takes, is exported in parts and has one receipt', async () => {
    const big = await service.tenant();
    const messages = Array.from({ length: 260 }, (_, i) => ({ text: `crate ${i}` }));
    await big.mutate('observe', { space: 'priya.sharma', messages, defer: true }, '__typename');
    await big.say('Ask Priya Sharma about it. The rest is fine.');
    const ids = (await all(sdk(big).findPerson({ name: 'Sharma, Priya' }))).map(({ id }) => id);
    const parts = await all(sdk(big).exportPerson(ids));
    expect([parts.length, JSON.parse(parts.join('')).records.filter(({ type }) => type === 'message').length]).toEqual([
      2, 260,
    ]);

    const hold = await big.mutate('placeHold', { target: { space: 'priya.sharma' }, reason: 'case 7' }, 'id count');
    expect(hold.count).toBe(260);
    await expect(big.forget({ findings: ids })).rejects.toMatchObject({ code: 'LEGAL_HOLD' });
    expect(await big.memories()).toEqual([]);
    await big.mutate('liftHold', { id: hold.id }, 'id');
    await resumeErasures(service.core, trustedScope(big.tenant, 'worker:erasure'), true);
    expect((await big.gql('{ erasures { nodes { receipt } } }')).nodes).toEqual([{ receipt: expect.any(String) }]);
    expect(await passages(big)).toEqual(['[erased] The rest is fine.']);
    await gone(big, 'Sharma');
    await gone(big, 'crate');
  });
});

test('a list is read however its boxes were ticked, and a line that is none is refused', () => {
  expect(tickedIn('# a\n[x] one\n    # [x] two\n[ ] three\n\n [X]four\n[] five\n[ x ] six')).toEqual([
    'one',
    'four',
    'six',
  ]);
  expect(() => tickedIn('[x] one\n[yes] two')).toThrow('Line 2');
  expect(() => tickedIn('[ ] one')).toThrow('No finding is ticked');
});
