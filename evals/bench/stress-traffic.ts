/** Clients that each keep one request in flight, and the record of how every request went. */
import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, MemtrailError } from '../../clients/sdk/index.ts';
import { percentile } from '../recall/statistics.ts';
import { type Corpus, seeded } from './corpus.ts';
import type { Rig } from './stress-rig.ts';

export interface Sample {
  operation: string;
  /** `ok`, a recall's mode where that is not HYBRID, or an error's code. */
  outcome: string;
  /** By `performance.now()`. */
  start: number;
  end: number;
}

export interface User {
  client: Client;
  space: string;
  /** The memory of each message that was acknowledged, until it is asked to be erased. */
  kept: Set<string>;
  /** The memories whose erasure was acknowledged. */
  erased: string[];
}

export interface Traffic {
  users: User[];
  samples: Sample[];
  /** Resolves once the requests in flight have ended. */
  stop(): Promise<void>;
}

/** Out of twenty requests. */
const MIX = { recall: 10, observe: 5, list: 2, remember: 1, ingest: 1, forget: 1 };
const USERS_OF_A_TENANT = 8;
/** A real client does not ask again at once. */
const PAUSE_AFTER_FAILURE_MS = 200;

type Operations = Record<keyof typeof MIX, (round: number) => Promise<string | void>>;
type Picker = <Item>(items: readonly Item[]) => Item;

function pickerOf(user: number): Picker {
  const random = seeded(7_919 * user);
  return (items) => items[Math.floor(random() * items.length)]!;
}

export async function startTraffic(rig: Rig, corpus: Corpus, clients: number): Promise<Traffic> {
  const users: User[] = [];
  for (let index = 0; index < clients; index++) {
    const client = index % USERS_OF_A_TENANT === 0 ? await rig.tenant(`stress ${index}`) : users[index - 1]!.client;
    users.push({ client, space: `user ${index}`, kept: new Set(), erased: [] });
  }
  const conversations = corpus.conversations();
  let texts: string[] = [];
  const nextText = (): string => texts.pop() ?? (texts = conversations.next().value.map(({ text }) => text)).pop()!;
  const bag = Object.entries(MIX).flatMap(([name, share]) => Array(share).fill(name) as (keyof Operations)[]);
  const samples: Sample[] = [];
  let stopped = false;

  function operationsOf({ client, space, kept, erased }: User, pick: Picker): Operations {
    return {
      async recall() {
        const { mode } = await client.recall({ spaces: [space], query: pick(corpus.questions) });
        return mode === 'HYBRID' ? 'ok' : mode;
      },
      async observe(round) {
        const message = { text: nextText() };
        const { decisions } = await client.observe({ space, conversation: `${round >> 7}`, messages: [message] });
        const memory = decisions.find(({ memory }) => memory?.verbatim)?.memory;
        if (memory) kept.add(memory.id);
      },
      list: async () => void (await client.memories({ space, first: 20 }).next()),
      remember: async () => void (await client.remember({ space, text: nextText() })),
      async ingest() {
        await client.ingest({ space, documents: [{ text: [nextText(), nextText(), nextText()].join('\n\n') }] });
      },
      async forget() {
        const id = pick([...kept]);
        kept.delete(id);
        await client.forget({ target: { memories: [id] }, reason: 'Stress' });
        erased.push(id);
      },
    };
  }

  async function act(user: User, pick: Picker): Promise<void> {
    const operations = operationsOf(user, pick);
    for (let round = 0; !stopped; round++) {
      const operation = user.kept.size === 0 ? 'observe' : pick(bag);
      const sample = await sampled(operation, () => operations[operation](round));
      samples.push(sample);
      if (sample.outcome !== 'ok') await sleep(PAUSE_AFTER_FAILURE_MS);
    }
  }

  // So that Neo4j has planned each query before the clock starts.
  const warm = operationsOf(users[0]!, pickerOf(0));
  for (const name of ['observe', 'remember', 'ingest', 'list', 'recall', 'forget'] as const) await warm[name](0);

  const acting = Promise.all(users.map((user, index) => act(user, pickerOf(index + 1))));
  return { users, samples, stop: async () => ((stopped = true), void (await acting)) };
}

export async function sampled(operation: string, request: () => Promise<string | void>): Promise<Sample> {
  const start = performance.now();
  const outcome = await request().catch((error: unknown) => {
    if (!(error instanceof MemtrailError)) throw error;
    // The SDK gives UNAVAILABLE also where the API itself is silent or gone, which is another fault than a refusal.
    return error.cause === undefined || Array.isArray(error.cause) ? error.code : 'NO_ANSWER';
  });
  return { operation, outcome: outcome ?? 'ok', start, end: performance.now() };
}

/** A row for each operation and outcome. */
export function latencies(samples: readonly Sample[]): object[] {
  const groups = new Map<string, number[]>();
  for (const { operation, outcome, start, end } of samples) {
    const key = `${operation} ${outcome}`;
    (groups.get(key) ?? groups.set(key, []).get(key)!).push(end - start);
  }
  return [...groups.keys()].sort().map((key) => {
    const [operation, outcome] = key.split(' ');
    const times = groups.get(key)!;
    const ms = (share: number): number => Math.round(percentile(times, share));
    return { operation, outcome, count: times.length, 'p50 ms': ms(0.5), 'p95 ms': ms(0.95), 'p99 ms': ms(0.99) };
  });
}

/** Holds the store to every answer that the clients had, and prints what it found. */
export async function nothingLost({ users }: Traffic): Promise<boolean> {
  const found = { acknowledged: 0, lost: 0, erased: 0, revived: 0, 'ledger problems': 0 };
  for (const { client, space, kept, erased } of users) {
    const stored = new Set<string>();
    for await (const { id, text } of client.memories({ space, filter: { verbatim: true }, first: 500 })) {
      if (text !== null) stored.add(id);
    }
    found.acknowledged += kept.size;
    found.lost += [...kept].filter((id) => !stored.has(id)).length;
    found.erased += erased.length;
    found.revived += erased.filter((id) => stored.has(id)).length;
  }
  for (const client of new Set(users.map(({ client }) => client))) {
    const { problems } = await client.verifyLedger(undefined, { timeoutMs: 600_000 });
    for (const problem of problems) console.log(problem);
    found['ledger problems'] += problems.length;
  }
  console.table([found]);
  return found.acknowledged > 0 && found.lost + found.revived + found['ledger problems'] === 0;
}
