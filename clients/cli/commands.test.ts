import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, jest, test } from '@jest/globals';
import { Command } from 'commander';
import { scratchFolders } from '../../testing/scratch.ts';
import { useService } from '../../testing/service.ts';
import { addClientCommands, runProgram } from './index.ts';

const service = useService();
const folder = scratchFolders();
const [environment, stdinIsTTY, stdoutIsTTY] = [process.env, process.stdin.isTTY, process.stdout.isTTY];
let tenant;

beforeEach(async () => {
  tenant = await service.tenant();
  const home = folder();
  writeFileSync(join(home, 'client.json'), JSON.stringify({ url: service.url, key: tenant.key }));
  writeFileSync(join(home, 'operator.key'), `${service.operatorKey}\n`);
  process.env = { MEMTRAIL_HOME: home };
  process.stdin.isTTY = process.stdout.isTTY = false;
});

afterEach(
  () => void ([process.env, process.stdin.isTTY, process.stdout.isTTY] = [environment, stdinIsTTY, stdoutIsTTY]),
);

async function memtrail(...args) {
  const written = { stdout: '', stderr: '' };
  const spies = ['stdout', 'stderr'].map((name) =>
    jest.spyOn(process[name], 'write').mockImplementation((text) => Boolean((written[name] += Buffer.from(text)))),
  );
  const program = new Command('memtrail');
  addClientCommands(program);
  await runProgram(program, ['node', 'memtrail', ...args]).finally(() => spies.forEach((spy) => spy.mockRestore()));
  const code = process.exitCode ?? 0;
  process.exitCode = 0;
  return { ...written, code, json: /^[[{]/.test(written.stdout) ? JSON.parse(written.stdout) : undefined };
}

function file(name, content) {
  const path = join(folder(), name);
  writeFileSync(path, content);
  return path;
}

test('with no settings, a fact is remembered, recalled, explained and forgotten', async () => {
  const [{ memory }] = (await memtrail('remember', 'I', 'live in Tartu.')).json.decisions;
  expect((await memtrail('recall', 'Where do I live?')).json.items).toMatchObject([
    { memory: { id: memory.id, space: 'default' } },
  ]);
  expect((await memtrail('recall', 'Where do I live?', '--space', 'other')).json.items).toEqual([]);
  expect((await memtrail('recall', 'Where do I live?', '--context')).stdout).toContain('Tartu');
  expect((await memtrail('profile')).stdout).toContain('Tartu');
  expect((await memtrail('why', memory.id, '--no-json')).stdout).toContain('I live in Tartu.');

  expect((await memtrail('forget', memory.id, '--dry-run')).json).toMatchObject([{ id: memory.id }]);
  expect((await memtrail('forget', memory.id)).json).toMatchObject({ count: 1 });
  expect((await memtrail('memories')).json).toEqual([]);
});

test('a whole space is erased only with --yes', async () => {
  await memtrail('observe', 'The boiler was serviced in May.', '--space', 'house');
  expect(await memtrail('forget', '--all', '-s', 'house')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--yes'),
  });
  expect((await memtrail('memories', '-s', 'house', '--verbatim')).json).toHaveLength(1);
  await memtrail('forget', '--all', '-s', 'house', '--yes');
  expect(await tenant.memories()).toEqual([]);
});

test('a person is found, ticked, exported and erased', async () => {
  await memtrail('observe', 'Ottoline Berg took the van. Ottoline rang twice. The shop shuts at six.', '-s', 'team');
  const [list, out] = ['list.txt', 'out.json'].map((name) => join(folder(), name));
  expect((await memtrail('person', 'find', 'Ottoline', 'Berg', '--list', list)).json).toMatchObject({
    certain: 1,
    possible: 1,
  });
  // As an editor on Windows saves it.
  writeFileSync(list, `\uFEFF${readFileSync(list, 'utf8').replace('[ ]', '[X]').replaceAll('\n', '\r\n')}`);

  await memtrail('person', 'export', list, out);
  const { records } = JSON.parse(readFileSync(out, 'utf8'));
  expect(records.flatMap(({ text }) => text ?? []).sort()).toEqual([
    'Ottoline Berg took the van.',
    'Ottoline rang twice.',
  ]);
  expect((await memtrail('person', 'erase', list, '--dry-run', '--no-json')).stdout).toMatch(
    /words +Ottoline rang twice/,
  );
  expect((await memtrail('person', 'erase', list)).code).toBe(2);
  expect((await memtrail('person', 'erase', list, '--yes')).json.receipt).toEqual(expect.any(String));
  expect((await memtrail('person', 'find', 'Ottoline Berg')).json).toEqual([]);
});

test('stored text sends no escape code, in a table or in JSON', async () => {
  const text = 'The gate \u001b]0;title\u0007 is \u009b31m red \u202e today.\nsecond line';
  const { id } = (await memtrail('observe', text)).json.decisions[0].memory;
  for (const args of [['memories'], ['recall', 'gate'], ['recall', 'gate', '--context'], ['why', id]]) {
    for (const form of ['--json', '--no-json']) {
      const { stdout } = await memtrail(...args, form);
      expect(stdout).toContain('gate');
      expect(stdout).not.toMatch(/[^\P{Cc}\n\t]|\u202e/u);
    }
  }
  expect((await memtrail('why', id)).json.text).toBe((await tenant.memory(id)).text);
});

test('a terminal gets a table', async () => {
  await memtrail('remember', 'I live in Tartu.');
  process.stdout.isTTY = true;
  expect((await memtrail('memories')).stdout).toMatch(/^ID +SAID +FORM +TEXT\n\w+ +[\d-]+ +fact +I live in Tartu\.\n$/);
});

test('exit codes say what went wrong', async () => {
  expect(await memtrail('help', 'recall')).toMatchObject({ code: 0, stdout: expect.stringContaining('--thorough') });
  expect((await memtrail('recall', 'x', '--limit', 'ten')).code).toBe(2);
  expect((await memtrail('why', 'nothing')).code).toBe(4);
  await memtrail('remember', 'I row.', '--external-id', 'a');
  expect((await memtrail('remember', 'I sail.', '--external-id', 'a')).code).toBe(5);
  expect((await memtrail('remember', ['ghp', 'a1B2'.repeat(9)].join('_'))).code).toBe(7);
  process.env.MEMTRAIL_KEY = 'wrong';
  expect(await memtrail('recall', 'x')).toMatchObject({ code: 3, stdout: '' });
  process.env = { MEMTRAIL_HOME: folder() };
  expect(await memtrail('recall', 'x')).toMatchObject({ code: 6, stderr: expect.stringContaining('memtrail serve') });
});

test('a key is made, uses its own space, and is revoked', async () => {
  const { id, secret } = (await memtrail('keys', 'create', 'phone', '--space', 'ana')).json;
  process.env.MEMTRAIL_KEY = secret;
  await memtrail('remember', 'I live in Tartu.');
  expect((await memtrail('spaces')).json).toMatchObject([{ name: 'ana' }]);
  expect((await memtrail('whoami')).json).toMatchObject({ permissions: ['READ', 'WRITE'], spaces: ['ana'] });
  delete process.env.MEMTRAIL_KEY;
  await memtrail('keys', 'revoke', id);
  expect((await memtrail('keys', '--no-json')).stdout).toMatch(/phone +revoked/);
});

test("the home's operator key makes a tenant, on the home's server only", async () => {
  expect((await memtrail('tenants', 'create', 'acme')).json).toMatchObject({ secret: expect.any(String) });
  process.env.MEMTRAIL_URL = new URL('/elsewhere', service.url).href;
  expect(await memtrail('tenants', 'create', 'acme')).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('MEMTRAIL_OPERATOR_KEY'),
  });
});

test('ingesting a changed file supersedes its earlier version', async () => {
  const path = file('Hours.md', 'The library closes at six.');
  await memtrail('ingest', path);
  writeFileSync(path, 'The library closes at nine.');
  await memtrail('ingest', path);
  expect((await memtrail('memories', '--verbatim')).json).toMatchObject([{ text: 'The library closes at nine.' }]);
});

test('the demo does all that it says, and leaves nothing', async () => {
  const { json, code } = await memtrail('demo');
  expect(json.steps.filter(({ ok }) => !ok)).toEqual([]);
  expect([json.steps.length, code]).toEqual([7, 0]);
  expect(await tenant.memories()).toEqual([]);
});

describe('import', () => {
  const TABLE = 'role,text,date\nuser,I live in Tartu.,2021-06-01\nassistant,The old town is close by.,2021-06-01\n';

  test('is taken back by the id in its report, and then lands again', async () => {
    const path = file('undone.csv', TABLE);
    const { id } = (await memtrail('import', path)).json;
    expect((await memtrail('undo', '--import', id)).code).not.toBe(0);
    expect((await memtrail('undo', '--import', id, '--dry-run')).json.count).toBe(2);
    const { json: undo } = await memtrail('undo', '--import', id, '--yes');
    expect(await tenant.memories()).toEqual([]);
    expect((await memtrail('undos', undo.id)).json.report).toContain('I live in Tartu.');
    await memtrail('import', path);
    expect((await memtrail('changes', '--facts', '--from', '0')).json).toMatchObject([{ kind: 'LEARNED' }]);
  });

  test('keeps times, adds nothing the second time, and does not bring back what was erased', async () => {
    const paths = [
      file('chat.csv', TABLE),
      file('notes.md', 'The spare key is with the neighbour.'),
      file('mem0.json', JSON.stringify([{ id: '1', memory: 'I keep two goats.' }])),
    ];
    expect((await memtrail('import', ...paths, '--dry-run')).json.read).toEqual({
      messages: 2,
      facts: 1,
      documents: 1,
    });
    expect(await tenant.memories()).toEqual([]);

    expect(await memtrail('import', ...paths)).toMatchObject({ code: 0, json: { outcomes: { SAVE: 4 } } });
    const [message] = (await memtrail('memories', '--contains', 'tartu', '--verbatim')).json;
    expect(message.at).toBe('2021-06-01T00:00:00.000Z');
    await memtrail('forget', message.id);
    const before = await tenant.memories();

    expect((await memtrail('import', ...paths)).json.outcomes).toEqual({ MERGE_WITH_EXISTING: 4 });
    expect(await tenant.memories()).toEqual(before);
    expect(JSON.stringify(before)).not.toContain('Tartu');
  });

  test('makes the facts of whom --me names the user’s, and keeps every speaker’s name', async () => {
    const chat = file('chat.txt', '13/04/2025, 14:05 - Ida: I live in Tartu.\n13/04/2025, 14:06 - Bo: I live in Riga.');
    expect(await memtrail('import', chat, '--me', 'Ada')).toMatchObject({ code: 2, stdout: '' });
    expect(await tenant.memories()).toEqual([]);

    const { stdout } = await memtrail('import', chat, '--me', 'ida', '--space', 'main', '--no-json');
    expect(stdout).toContain('Speakers: Ida, the user (1); Bo (1)\nRoles: user (2)\nDates: 2025-04-13');
    const said = async (place) => (await tenant.facts({ contains: place }))[0];
    expect([await said('Tartu'), await said('Riga')]).toMatchObject([
      { triples: [{ subject: 'user' }], evidence: { nodes: [{ source: { speaker: 'Ida' } }] } },
      { triples: [{ subject: 'Bo' }], evidence: { nodes: [{ source: { speaker: 'Bo' } }] } },
    ]);
    await tenant.forget({ speaker: { space: 'main', name: 'Ida' } });
    expect(JSON.stringify(await tenant.memories())).not.toMatch(/Ida|Tartu/);
  });

  test('loses only the record that the server refuses, and reports it', async () => {
    const messages = ['mast', 'keel', 'boom', 'helm', 'hull'].map((part) => ({
      role: 'user',
      content: `The ${part} needs varnish.`,
    }));
    messages[3].metadata = { huge: 'x'.repeat(20_000) };
    const report = join(folder(), 'skipped.jsonl');
    const { code, json } = await memtrail('import', file('boat.json', JSON.stringify(messages)), '--report', report);
    expect([code, json.refused]).toEqual([7, 1]);
    expect(JSON.parse(readFileSync(report, 'utf8'))).toEqual({
      where: 'boat.json, record 4',
      reason: expect.stringContaining('metadata'),
    });
    expect(await tenant.memories({ verbatim: true })).toHaveLength(4);
  });
});

describe('governing', () => {
  test('reviews are listed and decided by script, and a second decision is a conflict', async () => {
    await memtrail('observe', 'I was diagnosed with asthma. I served a year in prison for fraud.');
    const [first, second] = (await memtrail('review')).json;
    expect((await memtrail('review', 'list', '--no-json')).stdout).toContain('asthma');
    expect((await memtrail('review', 'approve', first.id, '--note', 'asked for')).json).toMatchObject([
      { review: { state: 'APPROVED' } },
    ]);
    expect((await memtrail('review', 'reject', first.id)).code).toBe(5);
    expect((await memtrail('review', 'reject', '--all')).code).toBe(2);
    expect((await memtrail('review', 'reject', '--all', '--yes')).json).toMatchObject([{ id: second.id }]);
    expect((await memtrail('stats')).json).toMatchObject({ facts: 1, erased: 1, openReviews: 0, sources: 1 });
  });

  test('a preset is saved, simulated and set as Windows would save it, and a wrong file names its line', async () => {
    await memtrail('observe', 'I was diagnosed with asthma.');
    const path = file(
      'memory.policy.yaml',
      `\uFEFF${(await memtrail('policy', 'preset', 'Personal')).stdout.replaceAll('\n', '\r\n')}`,
    );
    expect((await memtrail('policy', 'simulate', path, '--no-json')).stdout).toMatch(
      /1 differently[^]*awaits approval +saved/,
    );
    const { hash } = (await memtrail('policy', 'set', path)).json;
    expect((await memtrail('policy', 'history')).json.at(-1).hash).toBe(hash);
    expect((await memtrail('policy')).stdout).toContain('preset: personal');
    expect(await memtrail('policy', 'set', file('bad.yaml', 'preset: default\nretension: []'))).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/line 2/i),
    });
  });

  test('the audit shows what a recall showed, who saw a memory, and exports as CSV', async () => {
    const [{ memory }] = (await memtrail('remember', 'I live in Tartu.')).json.decisions;
    const { id } = (await memtrail('recall', 'Where do I live?')).json;
    expect((await memtrail('audit', '--type', 'recall.*')).json).toMatchObject([{ data: { recall: id } }]);
    expect((await memtrail('audit', 'recall', id, '--no-json')).stdout).toContain('Tartu');
    expect((await memtrail('audit', 'seen', memory.id)).json).toMatchObject([{ recalls: 1 }]);
    expect(
      (await memtrail('audit', 'export', '--format', 'csv', '--type', 'recall.served')).stdout.trim().split('\n'),
    ).toHaveLength(2);
  });

  test('a memory is edited, pinned, held, and erased when the hold lifts', async () => {
    const [{ memory }] = (await memtrail('remember', 'I live in Tartu.')).json.decisions;
    expect((await memtrail('memory', 'edit', memory.id, 'I live in Narva.')).json.version).toBe(2);
    expect((await memtrail('memory', 'pin', memory.id, '--expected-version', '1')).code).toBe(5);
    expect((await memtrail('entities', '--contains', 'narva')).json).toMatchObject([{ name: 'Narva' }]);
    expect((await memtrail('consent', 'grant', 'care', 'health')).json.state).toBe('GRANTED');
    const hold = (await memtrail('holds', 'place', 'case 7')).json;
    expect((await memtrail('forget', '--containing', 'narva', '--yes')).code).toBe(5);
    const [{ id }] = (await memtrail('erasures', '--unfinished')).json;
    await memtrail('holds', 'lift', hold.id, '--yes');
    expect((await memtrail('erasures', 'receipt', id)).json).toMatchObject({ count: 1 });
  });
});
