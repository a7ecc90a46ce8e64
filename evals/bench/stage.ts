import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Service, type ServiceOptions, startService } from '../../local/compose.ts';
import { startNeo4j } from '../../local/neo4j/index.ts';
import { readSettings } from '../../local/settings.ts';

/** Where a benchmark runs: a Neo4j of its own, unless NEO4J_URI names one, in a home that goes afterwards. */
export interface Stage {
  home: string;
  cacheDir: string;
  /** Null for a server that is someone else's. */
  neo4jPid: number | null;
  /** Each call starts another API process's worth of service on the same store. */
  serve(overrides?: ServiceOptions['overrides']): Promise<Service>;
}

export const progress = (line: string): void => console.error(line);

export async function onStage(work: (stage: Stage) => Promise<void>): Promise<void> {
  // The jobs that a fresh store of this size sets off would be measured too.
  const env = { MEMTRAIL_WORKERS: 'off', ...process.env };
  const { cacheDir, connection: named, neo4jMemory: memory } = readSettings(env);
  const home = await mkdtemp(join(tmpdir(), 'memtrail-bench-'));
  const stops = [() => rm(home, { recursive: true, force: true })];
  try {
    const { connection, pid, stop } = named
      ? { connection: named, pid: null, stop: async () => undefined }
      : await startNeo4j({ dir: join(home, 'neo4j'), cacheDir, memory, progress });
    stops.push(stop);
    const serve: Stage['serve'] = async (overrides) => {
      const own = { connection, keysDir: join(home, 'keys'), operatorKey: randomUUID(), host: '127.0.0.1', port: 0 };
      const service = await startService({ ...own, cacheDir, env, progress, overrides });
      stops.push(service.close);
      return service;
    };
    await work({ home, cacheDir, neo4jPid: pid, serve });
  } finally {
    for (const stop of stops.reverse()) await stop();
  }
}
