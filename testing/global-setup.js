// Jest's global set-up: one Neo4j with GDS for the whole run, in a folder that goes with it, unless NEO4J_URI names one.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import '../scripts/strip-types.js';

export default async function setUp() {
  const { readSettings } = await import('../local/settings.ts');
  const { checkServer, startNeo4j } = await import('../local/neo4j/index.ts');
  // The tests' JVMs are short-lived and share busy cores, so an optimising compiler and a concurrent collector cost more
  // than they save; verifying their classes is a quarter of a start. This variable, unlike JAVA_TOOL_OPTIONS, overrides the command line.
  // Huge pages save a sixth of the rest, where Linux has them.
  process.env._JAVA_OPTIONS ??=
    '-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=240m -XX:-UseG1GC -XX:+UseSerialGC -XX:NewSize=128m -XX:MetaspaceSize=400m ' +
    '-XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote ' +
    '-XX:+IgnoreUnrecognizedVMOptions -XX:+UseTransparentHugePages';
  const { cacheDir, connection: named, neo4jMemory: memory } = readSettings(process.env);
  const [connection] = named ? [named] : await Promise.all([startOwn(), fetchEmbedder(cacheDir)]);
  if (named) await checkServer(named);
  Object.assign(process.env, {
    MEMTRAIL_CACHE: cacheDir,
    NEO4J_URI: connection.uri,
    NEO4J_USERNAME: connection.username,
    NEO4J_PASSWORD: connection.password,
    NEO4J_DATABASE: connection.database,
  });

  async function startOwn() {
    const dir = await mkdtemp(join(tmpdir(), 'memtrail-test-'));
    const remove = () => rm(dir, { recursive: true, force: true });
    // A store that grows from nothing would have every query planned again and again, at up to a second each.
    const settings = ['dbms.cypher.min_replan_interval=1h'];
    const neo4j = await startNeo4j({ dir, cacheDir, memory, settings, progress: console.error }).catch(
      async (error) => {
        await remove();
        throw error;
      },
    );
    globalThis.stopTestNeo4j = async () => {
      await neo4j.stop();
      await remove();
      // In watch mode the set-up runs again, and must not take this server for the user's.
      delete process.env.NEO4J_URI;
      delete globalThis.stopTestNeo4j;
    };
    return neo4j.connection;
  }
}

/** On a new machine each worker would otherwise download and convert it, once Neo4j was up. A test reports a failure. */
async function fetchEmbedder(cacheDir) {
  const { openEmbedder } = await import('../core/models/index.ts');
  await openEmbedder({ env: {}, cacheDir }).then(
    (embedder) => embedder.close(),
    () => undefined,
  );
}
