/** What a memory, a space and a recall add to the database's files. Neo4j is stopped for each reading, to flush them. */
import { randomUUID } from 'node:crypto';
import { mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startService } from '../../local/compose.ts';
import { startNeo4j } from '../../local/neo4j/index.ts';
import { readSettings } from '../../local/settings.ts';
import { connect } from '../recall/client.ts';
import type { Corpus } from './corpus.ts';
import { progress } from './stage.ts';
import { throughput } from './timing.ts';

const OBSERVE = 'mutation ($input: ObserveInput!) { result: observe(input: $input) { __typename } }';
const RECALL = 'query ($input: RecallInput!) { result: recall(input: $input) { id } }';
const COUNT = '{ result: memories { totalCount } }';
const CLIENTS = 8;

type Call = ReturnType<typeof connect>;

export async function benchDisk({ conversations, questions }: Corpus, size: number): Promise<void> {
  const env = { ...process.env, MEMTRAIL_WORKERS: 'off' };
  const { cacheDir, neo4jMemory: memory } = readSettings(env);
  const home = await mkdtemp(join(tmpdir(), 'memtrail-bench-'));
  const own = { keysDir: join(home, 'keys'), operatorKey: randomUUID(), host: '127.0.0.1', port: 0, warm: false };
  let secret: string | undefined;
  let last = { bytes: 0, memories: 0 };

  /** The bytes and memories that `work` adds. */
  async function growth(work: (call: Call) => Promise<unknown>): Promise<typeof last> {
    const neo4j = await startNeo4j({ dir: join(home, 'neo4j'), cacheDir, memory, progress });
    let memories: number;
    try {
      const service = await startService({ ...own, connection: neo4j.connection, cacheDir, env, progress });
      try {
        const call = connect(service.url, (secret ??= (await service.createTenant('bench')).secret));
        await work(call);
        memories = (await call<{ totalCount: number }>(COUNT, {})).totalCount;
      } finally {
        await service.close();
      }
    } finally {
      await neo4j.stop();
    }
    const before = last;
    last = { bytes: await bytesIn(join(home, 'neo4j', 'data', 'databases', 'neo4j')), memories };
    return { bytes: last.bytes - before.bytes, memories: memories - before.memories };
  }

  const source = conversations();
  const { value: first } = source.next();
  const talks = Array.from({ length: Math.ceil(size / first.length) }, () => source.next().value);
  const few = Math.ceil(size / 4);
  const report = (what: string, bytes: number): void => console.log(`${what}: ${(bytes / 1000).toFixed(1)} kB`);
  const observe = (call: Call, space: string, conversation: number, messages: object[]): Promise<unknown> =>
    call(OBSERVE, { input: { space, conversation: `c${conversation}`, messages } });
  try {
    // The first writes also give each index its first pages.
    report('a new store', (await growth((call) => observe(call, 'main', -1, first))).bytes);

    const talk = await growth((call) => throughput((at) => observe(call, 'main', at, talks[at]!), 2, talks.length));
    const turns = talks.flat();
    const length = Math.round(turns.reduce((sum, { text }) => sum + text.length, 0) / turns.length);
    const each = talk.bytes / talk.memories;
    report(`each of ${talk.memories} memories, from ${turns.length} turns of ${length} characters`, each);

    const spaces = await growth((call) => throughput((at) => observe(call, `s${at}`, 0, [turns[at]!]), CLIENTS, few));
    report(`each of ${few} spaces, less its memories`, (spaces.bytes - each * spaces.memories) / few);

    const ask = (at: number): object => ({ input: { spaces: ['main'], query: questions[at % questions.length] } });
    const recalls = await growth((call) => throughput((at) => call(RECALL, ask(at)), CLIENTS, few));
    report(`each of ${few} recalls`, recalls.bytes / few);
  } finally {
    await rm(home, { recursive: true, force: true });
  }
}

async function bytesIn(dir: string): Promise<number> {
  const files = (await readdir(dir, { recursive: true, withFileTypes: true })).filter((entry) => entry.isFile());
  const stats = await Promise.all(files.map(({ parentPath, name }) => stat(join(parentPath, name))));
  return stats.reduce((sum, { size }) => sum + size, 0);
}
