import { describe, expect, test } from '@jest/globals';
import type { Connection } from '../../cypher/index.ts';
import { probePort } from '../ports.ts';
import { readSettings } from '../settings.ts';
import { checkServer, isRecentEnough } from './check.ts';

const connection = readSettings(process.env).connection as Connection;

describe('checking a server', () => {
  test('reports the versions of one that will do', async () => {
    expect(await checkServer(connection)).toEqual({
      neo4j: expect.stringMatching(/^20\d\d\.\d+/),
      gds: expect.stringMatching(/^\d+\.\d+/),
    });
  });

  test('names the settings to check when the user is refused, and not the password', async () => {
    const refusal = checkServer({ ...connection, username: 'nobody' });
    await expect(refusal).rejects.toThrow(/refused the user "nobody".*NEO4J_PASSWORD/);
    await expect(refusal).rejects.not.toThrow(connection.password);
  });

  test('names a database that is not there', async () => {
    await expect(checkServer({ ...connection, database: 'absent' })).rejects.toThrow('no database named "absent"');
  });

  test('says so when nothing listens', async () => {
    const uri = `bolt://127.0.0.1:${await probePort('127.0.0.1', 0)}`;
    await expect(checkServer({ ...connection, uri })).rejects.toThrow(`No Neo4j is serving at ${uri}`);
  });

  test.each([
    ['4.4.40', false],
    ['5.26.12', false],
    ['2025.12.1', false],
    ['2026.01.0', true],
    ['2027.03.2', true],
    ['5.27-aura', true],
  ])('version %s is recent enough: %s', (version, expected) => {
    expect(isRecentEnough(version)).toBe(expected);
  });
});
