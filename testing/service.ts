/** A real service for a test file: the shared Neo4j, the real models, and a tenant for each test. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll } from '@jest/globals';
import type { Core } from '../core/commands/core.ts';
import { type ServiceOptions, startService } from '../local/compose.ts';
import { readSettings } from '../local/settings.ts';
import { clientFor, type TestClient } from './client.ts';
import { sharedModels } from './models.ts';

export interface TestService {
  url: string;
  operatorKey: string;
  keysDir: string;
  core: Core;
  /** A client with the first key of a new tenant. */
  tenant(): Promise<TestClient & { tenant: string }>;
  /** Runs Cypher past the API, as someone with the database's password could. */
  cypher(text: string, params?: object): Promise<Record<string, unknown>[]>;
  close(): Promise<void>;
}

export type TestOptions = Partial<Pick<ServiceOptions, 'env' | 'overrides' | 'keysDir' | 'connection'>>;

export async function startTestService(options: TestOptions = {}): Promise<TestService> {
  const settings = readSettings(process.env);
  const connection = options.connection ?? settings.connection;
  if (!connection) throw new Error('NEO4J_URI is not set. Run the tests with `npm test`.');
  const keysDir = options.keysDir ?? mkdtempSync(join(tmpdir(), 'memtrail-keys-'));
  const operatorKey = `operator-${Math.random()}`;
  const hasOwnModels = Object.keys(options.env ?? {}).some((name) => /^MEMTRAIL_(EMBEDDER|RERANKER)/.test(name));
  const service = await startService({
    ...options,
    connection,
    keysDir,
    operatorKey,
    cacheDir: settings.cacheDir,
    models: hasOwnModels ? undefined : await sharedModels(settings.cacheDir),
    host: '127.0.0.1',
    port: 0,
    env: { MEMTRAIL_WORKERS: 'off', ...options.env },
    warm: false,
    progress: () => undefined,
  });
  const { url, core } = service;
  return {
    url,
    operatorKey,
    keysDir,
    core,
    async tenant() {
      const { tenant, secret } = await service.createTenant('test');
      return { ...clientFor(url, secret), tenant };
    },
    cypher: (text, params = {}) => core.db.runAlone({ name: 'test', text }, params),
    async close() {
      await service.close();
      if (!options.keysDir) rmSync(keysDir, { recursive: true, force: true });
    },
  };
}

/** Call at the top of a test file. The service is there from the first test to the last. */
export function useService(options: TestOptions | (() => TestOptions) = {}): TestService {
  const service = {} as TestService;
  beforeAll(async () => {
    Object.assign(service, await startTestService(typeof options === 'function' ? options() : options));
  }, 300_000);
  afterAll(() => service.close?.());
  return service;
}
