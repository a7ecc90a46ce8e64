/**
 * How long after its commit a subscriber has an event.
 * The subscribers are a child process, each with a socket and a REVIEW key of its own. Both read one monotonic clock.
 */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import type { Service } from '../../local/compose.ts';
import { clientFor } from '../../testing/client.ts';
import { connect } from '../../testing/sockets.ts';
import { percentile } from '../recall/statistics.ts';
import type { Stage } from './stage.ts';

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

export async function benchEvents(
  { serve }: Stage,
  { subscribers: audience, events }: { subscribers: number; events: number },
): Promise<void> {
  const [writer, other] = [await serve(), await serve()];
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
}

if (process.argv[2] === '--child') await subscribers((await once(process, 'message'))[0] as Audience);
