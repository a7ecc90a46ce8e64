/** Each of the core's parts, wrapped so that it is timed, traced and counted. */
import { Refusal } from '../../base/errors.ts';
import type { Draft } from '../../base/events.ts';
import type { Core } from '../../commands/core.ts';
import type { Answer } from '../../models/language/index.ts';
import { activities } from './activity.ts';
import type { Observer } from './observer.ts';

type Part = 'embedder' | 'screener' | 'extractor' | 'search' | 'ledger' | 'model';
type Wrappers = { [Name in Part]: (real: Core[Name]) => Core[Name] };

/** The events that begin a run of the write or the read loop, and so carry its timings. */
const TIMED = new Set<Draft['type']>(['source.received', 'source.extracted', 'source.dropped', 'recall.served']);

function price(env: NodeJS.ProcessEnv, name: string): number {
  const text = env[name]?.trim() || '0';
  if (/^(\d+|\d*\.\d+)$/.test(text)) return Number(text) / 1e6;
  throw new Refusal('BAD_USER_INPUT', `${name} must be the price of a million tokens as a plain number, such as 0.40.`);
}

export function instrument({ stage, metrics }: Observer, env: NodeJS.ProcessEnv): Wrappers {
  const prices = { input: price(env, 'MEMTRAIL_MODEL_INPUT_PRICE'), output: price(env, 'MEMTRAIL_MODEL_OUTPUT_PRICE') };

  function embedding<Result>(count: number, work: () => Promise<Result>): Promise<Result> {
    return stage('embed', { 'gen_ai.operation.name': 'embeddings', 'memtrail.count': count }, work).catch(
      (error: unknown) => {
        metrics.fallbacks.inc({ stage: 'embed' });
        throw error;
      },
    );
  }

  function asking<Value>(model: string, work: () => Promise<Answer<Value>>): Promise<Answer<Value>> {
    return stage('model', { 'gen_ai.operation.name': 'chat', 'gen_ai.request.model': model }, async (span) => {
      const answer = await work();
      const { inputTokens, outputTokens } = answer.usage;
      span.setAttributes({ 'gen_ai.usage.input_tokens': inputTokens, 'gen_ai.usage.output_tokens': outputTokens });
      metrics.tokens.inc({ direction: 'input' }, inputTokens);
      metrics.tokens.inc({ direction: 'output' }, outputTokens);
      metrics.cost.inc(inputTokens * prices.input + outputTokens * prices.output);
      if (answer.failure) {
        span.setAttribute('error.type', answer.failure);
        metrics.fallbacks.inc({ stage: 'model' });
      }
      return answer;
    });
  }

  return {
    embedder: (real) => ({
      ...real,
      embedQuery: (text) => embedding(1, () => real.embedQuery(text)),
      embedTexts: (texts) => embedding(texts.length, () => real.embedTexts(texts)),
    }),
    screener: (real) => ({
      ...real,
      classify: (texts, options) =>
        stage('screen', { 'memtrail.count': texts.length }, () => real.classify(texts, options)),
    }),
    extractor:
      (real) =>
      (...given) =>
        stage('extract', { 'memtrail.count': given[0].length }, () => real(...given)),
    model: (real) =>
      real && {
        ...real,
        text: (prompt) => asking(real.id, () => real.text(prompt)),
        stream: (prompt, onText) => asking(real.id, () => real.stream(prompt, onText)),
        structured: (prompt, schema) => asking(real.id, () => real.structured(prompt, schema)),
      },
    search: (real) => ({
      ...real,
      find: (request) =>
        stage('search', { 'gen_ai.operation.name': 'search_memory' }, async (span) => {
          const found = await real.find(request);
          // The stages within overlap and their starts are not known, so they are attributes and not spans.
          for (const [name, ms] of Object.entries(found.timings)) {
            metrics.stages.observe({ stage: `search.${name}` }, ms / 1000);
            span.setAttribute(`memtrail.search.${name}.ms`, ms);
          }
          for (const name of found.failed) metrics.fallbacks.inc({ stage: `search.${name}` });
          span.setAttribute('gen_ai.memory.record.count', found.hits.length);
          return found;
        }),
    }),
    ledger(real) {
      real.commits.on('commit', (_, events) => {
        for (const {
          envelope: { type, data },
        } of events) {
          metrics.events.inc({ type });
          if (typeof data.rule === 'string') metrics.decisions.inc({ type, rule: data.rule });
        }
      });
      return {
        ...real,
        commit(scope, command) {
          // Read here, since the command runs in the context of whichever request is draining the tenant's queue.
          const activity = activities.getStore();
          return stage('commit', { 'memtrail.tenant': scope.tenant }, () =>
            real.commit(scope, async (tx, at) => {
              const start = performance.now();
              const result = await command(tx, at);
              const end = performance.now();
              metrics.stages.observe({ stage: 'decide' }, (end - start) / 1000);
              const timed = result.events.filter(({ type }) => TIMED.has(type));
              if (!activity || timed.length === 0) return result;
              const timings: Record<string, number> = {
                elapsedMs: Math.round(end - activity.since),
                decideMs: Math.round(end - start),
              };
              for (const name of ['screen', 'extract', 'search']) {
                const took = activity.stages.get(name);
                if (took) timings[`${name}Ms`] = Math.round(took.end - took.start);
              }
              for (const event of timed) Object.assign(event, { data: { ...event.data, ...timings } });
              activity.since = end;
              activity.stages.clear();
              return result;
            }),
          );
        },
      };
    },
  };
}
