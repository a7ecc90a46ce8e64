import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { readSettings } from '../local/settings.ts';
import { relayTo } from '../testing/relay.ts';
import { openDatabase, query } from './index.ts';
import { textFor } from './query.ts';

const ROOT = new URL('..', import.meta.url);

test('Neo4j refuses a write that is sent as a query', async () => {
  const { connection } = readSettings(process.env);
  const db = openDatabase({ ...connection, uri: connection.uri.replace(/^neo4j/, 'bolt') });
  const statement = { name: 'test', text: "MATCH (tenant:Tenant {id: 'none'}) SET tenant.position = 0" };
  try {
    await expect(db.run(statement, {})).rejects.toMatchObject({ code: 'Neo.ClientError.Statement.AccessMode' });
    expect(await db.runAlone(statement, {})).toEqual([]);
  } finally {
    await db.close();
  }
});

test('after an outage, what was in use is planned again unasked, without its values', async () => {
  const { connection } = readSettings(process.env);
  let sent = '';
  const relay = await relayTo(connection.uri, (bytes) => (sent += bytes.toString()));
  const db = openDatabase({ ...connection, uri: relay.uri });
  const statement = { name: 'test', text: 'RETURN $word AS word, $words AS words, $row AS row' };
  const params = { word: 'Zqxvw', words: ['Zqxvw'], row: { word: 'Zqxvw' } };
  try {
    expect(await db.run(statement, params)).toEqual([params]);
    relay.cut();
    await expect(db.run(statement, params)).rejects.toMatchObject({ code: 'ServiceUnavailable' });
    sent = '';
    relay.mend();
    while (!sent.includes(`EXPLAIN CYPHER 25 ${statement.text}`)) await sleep(50);
    expect(sent).not.toContain('Zqxvw');
  } finally {
    await db.close();
    relay.close();
  }
});

test('a file is loaded with `update` if it writes, and with `query` if not', () => {
  const loaded = ['api', 'core', 'cypher', 'local', 'workers'].flatMap((folder) =>
    readdirSync(new URL(folder, ROOT), { recursive: true })
      .filter((path) => /(?<!\.test)\.ts$/.test(path))
      .flatMap((path) => [
        ...readFileSync(new URL(`${folder}/${path}`, ROOT), 'utf8').matchAll(
          /(?<![.\w])(query|update)(?:<[^()]*>)?\(\s*'([\w-]+\/[\w-]+)'/g,
        ),
      ]),
  );
  const writes = (name) => /\b(CREATE|MERGE|SET|DELETE|REMOVE|DROP)\b/.test(query(name).text);
  expect(loaded.length).toBeGreaterThan(150);
  expect(loaded.flatMap(([, loader, name]) => (writes(name) === (loader === 'update') ? [] : [name]))).toEqual([]);
});

test('the tests of a filter that is not set are left out of what is sent', () => {
  const list = query('memories/list');
  const sent = (params) => textFor(list, { asOf: null, filter: { status: ['ACTIVE'] }, ...params });
  expect(sent({})).not.toMatch(/CHANGED|EVIDENCED_BY|CONTAINS|memory.pinned =/);
  expect(sent({ filter: { pinned: false } })).toContain('memory.pinned = $filter.pinned');
  expect(sent({ asOf: 0 })).toContain('CHANGED');
  for (const [, names, lines] of list.text.matchAll(/\/\/ if (.*)([^]*?)\/\/ end/g)) {
    const used = lines.match(/\$[\w.]+/g).filter((name) => name !== '$filter.status');
    expect(new Set(used)).toEqual(new Set(names.split(' ')));
  }
});
