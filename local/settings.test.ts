import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { readSettings } from './settings.ts';

describe('settings', () => {
  test('default to loopback, a home of the user’s and a Neo4j of our own', () => {
    const settings = readSettings({});
    expect(settings).toMatchObject({ homeDir: join(homedir(), '.memtrail'), host: '127.0.0.1', port: 4780 });
    expect(settings.connection).toBeUndefined();
    expect(isAbsolute(settings.cacheDir)).toBe(true);
  });

  test('count as unset when blank', () => {
    const blank = {
      MEMTRAIL_HOME: '',
      MEMTRAIL_HOST: ' ',
      MEMTRAIL_PORT: '',
      MEMTRAIL_OPERATOR_KEY: '',
      NEO4J_URI: '',
    };
    expect(readSettings(blank)).toEqual(readSettings({}));
  });

  test('leave out what Kubernetes sets for services named memtrail and neo4j', () => {
    const links = {
      MEMTRAIL_PORT: 'tcp://127.0.0.9:80',
      MEMTRAIL_SERVICE_PORT: '80',
      NEO4J_PORT: 'tcp://127.0.0.8:7687',
    };
    expect(readSettings(links)).toEqual(readSettings({}));
  });

  test('are read as people type them', () => {
    expect(
      readSettings({
        MEMTRAIL_HOME: '~/my memory',
        MEMTRAIL_CACHE: 'downloads',
        MEMTRAIL_PORT: '0\r',
        MEMTRAIL_NEO4J_HEAP: '2 GB',
        MEMTRAIL_NEO4J_PAGE_CACHE: '512MiB',
        NEO4J_URI: 'neo4j+s://graph.example',
        NEO4J_PASSWORD: ' as it is ',
      }),
    ).toMatchObject({
      homeDir: join(homedir(), 'my memory'),
      cacheDir: resolve('downloads'),
      port: 0,
      neo4jMemory: { heap: '2g', pageCache: '512m' },
      connection: { uri: 'neo4j+s://graph.example', username: 'neo4j', password: ' as it is ', database: 'neo4j' },
    });
  });

  test.each([
    ['MEMTRAIL_PORT', 'eighty'],
    ['MEMTRAIL_PORT', '65536'],
    ['MEMTRAIL_PORT', '-1'],
    ['MEMTRAIL_NEO4J_HEAP', '1.5g'],
    ['MEMTRAIL_NEO4J_PAGE_CACHE', '1g\nserver.http.enabled=true'],
    ['MEMTRAIL_OPERATOR_KEY', 'two words'],
    ['NEO4J_URI', 'http://localhost:7474'],
    ['NEO4J_URI', 'bolt://user:word@localhost'],
  ])('refuse %s=%j by name, without repeating the value', (name, value) => {
    expect(() => readSettings({ [name]: value })).toThrow(`${name} must`);
    expect(() => readSettings({ [name]: value })).not.toThrow(value);
  });
});
