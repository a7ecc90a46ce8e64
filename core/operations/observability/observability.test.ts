import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { facts, startModelServer } from '../../../testing/model-server.ts';
import { startTestService } from '../../../testing/service.ts';
import { runJob } from '../../../workers/index.ts';
import { JOB_NAMES } from '../jobs/catalog.ts';
import { createLog } from './index.ts';

const CANARY = /zanzibar/i;

function logLines() {
  const lines: string[] = [];
  return { lines, log: createLog({ MEMTRAIL_LOG_LEVEL: 'trace' }, { write: (line) => void lines.push(line) }) };
}

test('an error is logged by its kind and frames, whatever its message and properties hold', () => {
  const { lines, log } = logLines();
  const cause = new SyntaxError('near\n    at Zanzibar (zanzibar.js:1:1)');
  const error = Object.assign(new Error('Zanzibar is not valid', { cause }), { code: 'E_BAD', row: 'Zanzibar' });
  log.error({ err: error }, 'It failed');
  log.error({ err: error });
  log.error(error);
  log.error({ err: 'Zanzibar' }, 'It failed');
  expect(lines.join()).not.toMatch(CANARY);
  expect(JSON.parse(lines[0]!).err).toMatchObject({
    type: 'Error E_BAD',
    stack: expect.stringContaining('observability.test.ts'),
    cause: { type: 'SyntaxError' },
  });
});

test('logs, spans, metrics, job history and loop runs tell of the work and hold none of its content', async () => {
  const exported: string[] = [];
  const collector = createServer((request, response) => {
    void text(request).then((body) => (exported.push(body), response.end('{}')));
  }).listen(0, '127.0.0.1');
  await once(collector, 'listening');
  const provider = await startModelServer();
  provider.answer = () => facts({ quote: 'I live in Zanzibar', relation: 'lives_in', object: 'Zanzibar' });
  const { lines, log } = logLines();
  let down = false;
  const service = await startTestService({
    env: {
      ...provider.env('openai'),
      OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${(collector.address() as AddressInfo).port}`,
      MEMTRAIL_MODEL_INPUT_PRICE: '2',
    },
    overrides: {
      log,
      embedder: (real) => ({
        ...real,
        embedQuery: (words) => (down ? Promise.reject(new Error(`Cannot embed ${words}`)) : real.embedQuery(words)),
      }),
    },
  });
  const at = (path: string, headers = {}) => fetch(new URL(path, service.url), { headers });

  try {
    const client = await service.tenant();
    const space = 'zanzibar-space';
    await client.say('I live in Zanzibar.', { space, conversation: 'zanzibar-talk', speaker: 'Zanzibar Joe' });
    await client.say('I was diagnosed with diabetes in Zanzibar.', { space });
    await client.recall('Is it Zanzibar?', { spaces: [space] });
    down = true;
    expect(await client.recall('Zanzibar again?', { spaces: [space] })).toMatchObject({ mode: 'FALLBACK' });
    down = false;
    await client.raw('query Zanzibar { zanzibar }');
    const stray = await at('/zanzibar?zanzibar', { 'x-request-id': 'zanzibar', tracestate: 'zanzibar=1' });
    await client.forget({ conversation: { space, name: 'zanzibar-talk' } });
    for (const name of JOB_NAMES)
      expect(await runJob(service.core, { tenant: client.tenant, name })).toMatchObject({ outcome: 'SUCCEEDED' });

    const metrics = await (await at('/metrics')).text();
    for (const line of [
      /stage_duration_seconds_count\{stage="search"\} [1-9]/,
      /decisions_total\{type="memory.held",rule="categories.health"\} 1/,
      /fallbacks_total\{stage="search\.\w+"\} 1/,
      /model_tokens_total\{direction="input"\} [1-9]/,
      /model_cost_total 0\.000[1-9]/,
      /review_age_seconds\{kind="ADMISSION"\} \d*\.?\d*[1-9]/,
      /job_lag_seconds\{name="decay"\} 0/,
      /projections_held \d/,
      /database_up 1/,
    ]) {
      expect(metrics).toMatch(line);
    }
    const proxied = (key?: string) =>
      at('/metrics', { 'x-forwarded-for': '127.0.0.1', ...(key && { authorization: `Bearer ${key}` }) });
    const answers = await Promise.all([undefined, client.key, service.operatorKey].map(proxied));
    expect(answers.map(({ status }) => status)).toEqual([401, 403, 200]);

    const history = [JSON.stringify(await client.gql('{ jobRuns { nodes { findings error counts { name } } } }'))];
    for (const loop of ['WRITE', 'READ', 'GOVERNANCE', 'EVALUATION']) {
      history.push(
        JSON.stringify(
          await client.gql(`{ loopRuns(loop: ${loop}) { nodes { id trigger actor steps { name detail } } } }`),
        ),
      );
    }
    expect([metrics, ...history].join()).not.toMatch(CANARY);

    const logged = lines.map((line) => JSON.parse(line));
    expect(logged).toContainEqual(
      expect.objectContaining({ requestId: stray.headers.get('x-request-id'), status: 404 }),
    );
    const warning = logged.find(({ level }) => level === 'warn');
    expect(logged).toContainEqual(expect.objectContaining({ requestId: warning.requestId, route: '/graphql' }));
  } finally {
    await service.close();
    await provider.close();
    collector.close();
  }

  expect([...lines, ...exported].join()).not.toMatch(CANARY);
  const spans = exported.flatMap((body) => JSON.parse(body).resourceSpans[0].scopeSpans[0].spans);
  const requests = spans.filter(({ name }) => name === 'POST /graphql').map(({ spanId }) => spanId);
  const stages = spans.filter(({ parentSpanId }) => requests.includes(parentSpanId)).map(({ name }) => name);
  expect([...new Set(stages)].sort()).toEqual(['commit', 'embed', 'extract', 'model', 'screen', 'search']);
}, 180_000);
