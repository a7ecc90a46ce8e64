/** The speed of recall and capture over HTTP, audit included, each beside its baseline in the same run. */
import { type Embedder, openReranker } from '../../core/models/index.ts';
import { query } from '../../cypher/index.ts';
import type { Service } from '../../local/compose.ts';
import { connect } from '../recall/client.ts';
import { percentile } from '../recall/statistics.ts';
import type { Message } from '../recall/suite.ts';
import { type Corpus, seeded } from './corpus.ts';
import { openMem0 } from './mem0.ts';
import { residentOf } from './resident.ts';
import { progress, type Stage } from './stage.ts';
import { type Latency, millisecondsOf, race, type Task, throughput } from './timing.ts';

const BASELINE = query<{ space: string; vector: Float32Array }, { id: string }>('search/baseline');
const RECALL = `query ($input: RecallInput!) { result: recall(input: $input) { mode context items { score memory { id text } } } }`;
const PROFILE = `query ($input: ProfileInput!) { result: profile(input: $input) { text groups { name facts { id } } } }`;
const OBSERVE = `mutation ($input: ObserveInput!) { result: observe(input: $input) { decisions { action memory { id } } } }`;

/** As many pairs as THOROUGH gives the reranker. */
const RERANKED = 30;

export interface RecallOptions {
  /** The first is the space that every other figure is compared with. */
  sizes: number[];
  rounds: number;
  mem0: boolean;
}

interface Space {
  turns: Message[];
  observe(messages: Message[]): Promise<number>;
  recall(effort?: string): Task;
  profile: Task;
  baseline: Task;
}

/** A new tenant's space, holding `size` memories: turns and the facts drawn from them. */
async function fill(service: Service, { questions, conversations }: Corpus, size: number): Promise<Space> {
  const { tenant, secret } = await service.createTenant('bench');
  const call = connect(service.url, secret);
  const { db, embedder, keyring } = service.core;
  const question = (round: number): string => questions[round % questions.length]!;
  let sent = 0;
  const space: Space = {
    turns: [],
    async observe(messages) {
      const input = { space: 'bench', conversation: messages.length > 1 ? `c${sent++}` : 'live', messages };
      const { decisions } = await call<{ decisions: { action: string; memory: object | null }[] }>(OBSERVE, { input });
      return decisions.filter(({ action, memory }) => memory && action !== 'MERGE_WITH_EXISTING').length;
    },
    recall:
      (effort = 'FAST') =>
      async (round) => {
        const { mode } = await call<{ mode: string }>(RECALL, {
          input: { spaces: ['bench'], query: question(round), effort },
        });
        if (mode !== 'HYBRID') throw new Error(`A recall answered ${mode}, so its time would mean nothing.`);
      },
    profile: () => call(PROFILE, { input: { space: 'bench' } }),
    baseline: async (round) =>
      db.run(BASELINE, {
        space: keyring.hash(tenant, 'space', 'bench'),
        vector: await embedder.embedQuery(question(round)),
      }),
  };
  let stored = 0;
  const source = conversations();
  const writer = async (): Promise<void> => {
    while (stored < size) {
      const messages = source.next().value;
      if (space.turns.length < 2_000) space.turns.push(...messages);
      const made = await space.observe(messages);
      stored += made;
    }
  };
  await Promise.all(Array.from({ length: size > 2_000 ? 3 : 1 }, writer));
  return space;
}

/** While `on`, texts get a real vector of the first space with some noise, since embedding 100,000 takes half an hour. */
function shortcut(): { on: boolean; wrap: (real: Embedder) => Embedder } {
  const known: Float32Array[] = [];
  const random = seeded(3);
  const near = (): Float32Array => {
    const [a, b] = [0, 1].map(() => known[Math.floor(random() * known.length)]!) as [Float32Array, Float32Array];
    const mixed = a.map((value, index) => value + 0.5 * b[index]! + 0.03 * (random() - 0.5));
    const length = Math.hypot(...mixed);
    return mixed.map((value) => value / length);
  };
  const state = {
    on: false,
    wrap: (real: Embedder): Embedder => ({
      ...real,
      async embedTexts(texts) {
        if (state.on) return texts.map(near);
        const vectors = await real.embedTexts(texts);
        if (known.length < 2_000) known.push(...vectors);
        return vectors;
      },
    }),
  };
  return state;
}

function report(measure: string, value: number, unit: string, baseline?: [name: string, value: number]): void {
  const beside = baseline ? `${(value / baseline[1]).toFixed(2)} × ${baseline[0]} (${baseline[1].toFixed(1)})` : '';
  console.log(`${measure.padEnd(52)}${value.toFixed(1).padStart(8)} ${unit.padEnd(4)}  ${beside}`);
}

function reportLatency(measure: string, latency: Latency, name: string, baseline: Latency): void {
  for (const share of ['p50', 'p95'] as const)
    report(`${measure}, ${share}`, latency[share], 'ms', [name, baseline[share]]);
}

export async function benchRecall(
  stage: Stage,
  corpus: Corpus,
  { sizes: [smallest = 1_000, ...larger], rounds, mem0 }: RecallOptions,
): Promise<void> {
  const quick = shortcut();
  const service = await stage.serve({ embedder: quick.wrap });
  const { embedder, search } = service.core;
  const stages = new Map<string, number[]>();
  const { find } = search;
  search.find = async (request) => {
    const start = performance.now();
    const found = await find(request);
    const timings = { ...found.timings, 'all of search': performance.now() - start };
    for (const [name, ms] of Object.entries(timings)) stages.set(name, [...(stages.get(name) ?? []), ms]);
    return found;
  };
  const reportStages = (): void =>
    console.log(
      `  stages at p50, which overlap: ${[...stages].map(([name, times]) => `${name} ${percentile(times, 0.5).toFixed(1)}`).join(', ')}`,
    );

  progress(`Storing ${smallest} memories, and warming up`);
  const small = await fill(service, corpus, smallest);
  await throughput(small.recall(), 4, 8 * rounds);
  await throughput(small.baseline, 4, rounds);
  stages.clear();
  const alone = await race({ recall: small.recall(), baseline: small.baseline }, rounds);
  reportLatency(`FAST recall, ${smallest} memories`, alone.recall, 'baseline', alone.baseline);
  reportStages();
  const one = await throughput(small.recall(), 1, rounds);
  report('recalls a second, 16 clients', await throughput(small.recall(), 16, 3 * rounds), '/s', ['one client', one]);

  const reranker = openReranker({ env: process.env, cacheDir: stage.cacheDir, progress });
  const rerank: Task = (round) =>
    reranker.score(
      corpus.questions[0]!,
      small.turns.slice(round, round + RERANKED).map(({ text }) => text),
    );
  await race({ thorough: small.recall('THOROUGH'), rerank }, 2);
  const slow = await race({ thorough: small.recall('THOROUGH'), rerank }, Math.ceil(rounds / 8)).finally(
    reranker.close,
  );
  report('THOROUGH less FAST, p50', slow.thorough.p50 - alone.recall.p50, 'ms', ['the bare reranker', slow.rerank.p50]);

  const batches = Array.from({ length: Math.floor(small.turns.length / 50) }, (_, index) =>
    small.turns.slice(50 * index, 50 * index + 50),
  );
  const rate = async (work: (messages: Message[]) => Promise<unknown>): Promise<number> =>
    (50_000 * batches.length) /
    (await millisecondsOf(async () => {
      for (const batch of batches) await work(batch);
    }));
  const scratch = await fill(service, corpus, 0);
  const observed = await rate(scratch.observe);
  report('observe in batches of 50, turns a second', observed, '/s', [
    'embedding alone',
    await rate((batch) => embedder.embedTexts(batch.map(({ speaker, text }) => `${speaker}: ${text}`))),
  ]);
  const turn = (round: number): Message[] => [small.turns[round % small.turns.length]!];
  await race({ warm: (round) => scratch.observe(turn(round)) }, rounds);
  const single = await race(
    { observe: (round) => scratch.observe(turn(rounds + round)), baseline: small.baseline },
    rounds,
  );
  reportLatency('observe of one message', single.observe, 'baseline', single.baseline);
  const written = await race({ after: scratch.recall(), quiet: small.recall() }, rounds, (round) =>
    scratch.observe(turn(2 * rounds + round)),
  );
  reportLatency('FAST recall straight after a write', written.after, 'no write', alone.recall);

  if (mem0) {
    const peer = openMem0(stage, embedder);
    report('observe in batches of 50, turns a second', observed, '/s', ['mem0', await rate(peer.add)]);
    const both = await race(
      { recall: small.recall(), peer: (round) => peer.search(corpus.questions[round % corpus.questions.length]!) },
      rounds,
    );
    reportLatency(`FAST recall, ${smallest} memories`, both.recall, 'mem0', both.peer);
  }

  for (const size of larger) {
    progress(`Storing ${size} memories`);
    quick.on = true;
    const large = await fill(service, corpus, size).finally(() => (quick.on = false));
    // Long enough for the service to have made its copy of a space that gets one.
    await throughput(large.recall(), 1, rounds);
    stages.clear();
    const inLarge = await race({ recall: large.recall(), profile: large.profile }, rounds);
    reportStages();
    reportLatency(`a profile, ${size} memories`, inLarge.profile, 'a FAST recall', inLarge.recall);
    // The small space is timed again, since by now the JVM is warmer than it was for the first figure.
    const inSmall = await race({ recall: small.recall() }, rounds);
    reportLatency(`FAST recall, ${size} memories`, inLarge.recall, `at ${smallest}`, inSmall.recall);
    reportLatency(`FAST recall, ${smallest} beside ${size} of others`, inSmall.recall, 'alone', alone.recall);
  }
  if (stage.neo4jPid !== null && process.platform !== 'win32') {
    const { own, children: models } = await residentOf(process.pid, stage.neo4jPid);
    const { own: neo4j } = await residentOf(stage.neo4jPid);
    report('resident memory', own + models + neo4j, 'MB');
    console.log(`  this process ${own.toFixed(0)}, the models ${models.toFixed(0)}, Neo4j ${neo4j.toFixed(0)}`);
  }
}
