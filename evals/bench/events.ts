/**
 * How long after its commit a subscriber has an event: `npx tsx evals/bench/events.ts [--subscribers 200] [--events 100]`.
 * The subscribers are a child process, each with a socket and a REVIEW key of its own. Both read one monotonic clock.
 */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import type { Service } from '../../local/compose.ts';
import { clientFor } from '../../testing/client.ts';
import { connect } from '../../testing/sockets.ts';
import { percentile } from '../recall/statistics.ts';

const TARGET_MS = 100;
const WARM_UP = 10;
const SUBSCRIPTION = `subscription {
  reviewEvents(after: 0) { position type actorName space review { id kind reason memory { id text } } } }`;

interface Audience {
  url: string;
  keys: string[];
}

const clock = (): number => Number(process.hrtime.bigint()) / 1e6;

/** Reports, for each event, its position and when each subscriber had it. */
async function subscribers({ url, keys }: Audience): Promise<void> {
  const sockets = await Promise.all(keys.map((key) => connect({ url, key })));
  const subscriptions = sockets.map((socket) => socket.subscribe(SUBSCRIPTION));
  process.once('disconnect', () => process.exit());
  process.send?.('ready');
  for (let count = 1; ; count++) {
    const times = await Promise.all(subscriptions.map((subscription) => subscription.until(count).then(clock)));
    process.send?.({ position: subscriptions[0]?.received[count - 1].position, times });
  }
}

async function measure(writer: Service, server: Service, audience: number, events: number): Promise<number[]> {
  const owner = clientFor(writer.url, (await writer.createTenant('bench')).secret);
  const keys = await Promise.all(Array.from({ length: audience }, () => owner.newKey(['REVIEW'])));
  const committed = new Map<number, number>();
  writer.core.ledger.commits.prependListener('commit', (_, sealed) => {
    for (const { envelope } of sealed) committed.set(envelope.position, clock());
  });

  const child = fork(fileURLToPath(import.meta.url), ['--child']);
  const died = new AbortController();
  child.once('exit', () => died.abort());
  const report = (): Promise<unknown[]> => once(child, 'message', { signal: died.signal });
  try {
    child.send({ url: server.url, keys } satisfies Audience);
    await report();
    const delays: number[] = [];
    for (let round = -WARM_UP; round < events; round++) {
      const input = { space: `patient ${round}`, text: 'I was diagnosed with diabetes.' };
      const [[message]] = await Promise.all([report(), owner.mutate('remember', input, 'decisions { action }')]);
      const { position, times } = message as { position: number; times: number[] };
      if (round >= 0) for (const time of times) delays.push(time - (committed.get(position) ?? NaN));
    }
    return delays;
  } finally {
    child.kill();
  }
}

async function main(audience: number, events: number): Promise<void> {
  const { startService } = await import('../../local/compose.ts');
  const { startNeo4j } = await import('../../local/neo4j/index.ts');
  const { readSettings } = await import('../../local/settings.ts');
  const { env } = process;
  const { cacheDir, connection: named, neo4jMemory: memory } = readSettings(env);
  const progress = (line: string): void => console.error(line);
  const home = await mkdtemp(join(tmpdir(), 'memtrail-bench-'));
  const stops = [() => rm(home, { recursive: true, force: true })];
  try {
    const neo4j = named
      ? { connection: named, stop: async () => {} }
      : await startNeo4j({
          dir: join(home, 'neo4j'),
          cacheDir,
          memory,
          progress,
          signal: new AbortController().signal,
        });
    stops.push(neo4j.stop);
    const start = async (): Promise<Service> => {
      const own = { connection: neo4j.connection, keysDir: join(home, 'keys'), operatorKey: crypto.randomUUID() };
      const service = await startService({ ...own, cacheDir, env, progress, host: '127.0.0.1', port: 0 });
      stops.push(service.close);
      return service;
    };
    const [writer, other] = [await start(), await start()];

    const rows = [];
    for (const [name, server] of Object.entries({ 'the same server': writer, 'another server': other })) {
      for (const size of new Set([1, audience])) {
        const delays = await measure(writer, server, size, events);
        const ms = (share: number): number => Math.round(percentile(delays, share) * 10) / 10;
        rows.push({
          'committed by': name,
          subscribers: size,
          'p50 ms': ms(0.5),
          'p95 ms': ms(0.95),
          'p99 ms': ms(0.99),
        });
      }
    }
    console.table(rows);
    const met = rows.every((row) => row['p95 ms'] <= TARGET_MS);
    console.log(`${events} events each. The target, ${TARGET_MS} ms at p95, is ${met ? 'met' : 'missed'}.`);
    if (!met) process.exitCode = 1;
  } finally {
    for (const stop of stops.reverse()) await stop();
  }
}

const { values } = parseArgs({
  options: {
    subscribers: { type: 'string', default: '200' },
    events: { type: 'string', default: '100' },
    child: { type: 'boolean' },
  },
});
const count = z.coerce.number().int().min(1);
if (values.child) await subscribers((await once(process, 'message'))[0] as Audience);
else await main(count.parse(values.subscribers), count.parse(values.events));
