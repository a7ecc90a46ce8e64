/** Gives each request and each job's run an id and a span, and times the stages within it. */
import { randomUUID } from 'node:crypto';
import type { RequestListener } from 'node:http';
import {
  type Attributes,
  type Context,
  defaultTextMapGetter,
  ROOT_CONTEXT,
  type Span,
  SpanKind,
  SpanStatusCode,
  trace,
  type Tracer,
} from '@opentelemetry/api';
import { W3CTraceContextPropagator } from '@opentelemetry/core';
import type { Logger } from 'pino';
import type { JobRun } from '../jobs/report.ts';
import { activities, type Activity } from './activity.ts';
import { kindOf } from './log.ts';
import { createMetrics, type Metrics } from './metrics.ts';
import { openTracer } from './tracing.ts';

/** A path is the caller's text, so only these are named. */
const ROUTES = ['/graphql', '/mcp', '/metrics', '/healthz', '/readyz', '/audit/export'];

export interface Observer {
  metrics: Metrics;
  tracer: Tracer;
  requests(listener: RequestListener): RequestListener;
  job(name: string, work: () => Promise<JobRun>): Promise<JobRun>;
  stage<Result>(name: string, attributes: Attributes, work: (span: Span) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

export async function openObserver(env: NodeJS.ProcessEnv, log: Logger): Promise<Observer> {
  const { tracer, close } = await openTracer(env);
  const metrics = createMetrics();
  const propagator = new W3CTraceContextPropagator();

  function begin(name: string, kind: SpanKind, parent: Context): [Activity, Span] {
    const id = randomUUID();
    const span = tracer.startSpan(name, { kind, attributes: { 'memtrail.request.id': id } }, parent);
    return [{ id, context: trace.setSpan(parent, span), since: performance.now(), stages: new Map() }, span];
  }

  return {
    metrics,
    tracer,
    close,
    requests: (listener) => (request, response) => {
      const route = ROUTES.find((path) => path === request.url?.split('?', 1)[0]) ?? 'other';
      const { method, headers } = request;
      const caller = propagator.extract(ROOT_CONTEXT, { traceparent: headers.traceparent }, defaultTextMapGetter);
      const [activity, span] = begin(`${method} ${route}`, SpanKind.SERVER, caller);
      const started = activity.since;
      response.setHeader('X-Request-Id', activity.id);
      response.once('close', () => {
        const [status, ms] = [response.statusCode, performance.now() - started];
        metrics.requests.observe({ route, status }, ms / 1000);
        span.setAttributes({ 'http.request.method': method, 'http.route': route, 'http.response.status_code': status });
        if (status >= 500) span.setStatus({ code: SpanStatusCode.ERROR });
        span.end();
        activities.run(activity, () => log.info({ method, route, status, ms: Math.round(ms) }, 'A request ended'));
      });
      activities.run(activity, listener, request, response);
    },
    job(name, work) {
      const [activity, span] = begin(`job ${name}`, SpanKind.INTERNAL, ROOT_CONTEXT);
      return activities.run(activity, async () => {
        try {
          const report = await work();
          const { id, outcome, counts, durationMs } = report;
          metrics.jobRuns.inc({ name, outcome });
          if (outcome !== 'SUCCEEDED') span.setStatus({ code: SpanStatusCode.ERROR });
          log[counts.length > 0 ? 'info' : 'debug'](
            { job: name, run: id, outcome, counts, ms: durationMs },
            'A job ended',
          );
          return report;
        } finally {
          span.end();
        }
      });
    },
    async stage(name, attributes, work) {
      const activity = activities.getStore();
      const span = tracer.startSpan(name, { attributes }, activity?.context ?? ROOT_CONTEXT);
      const start = performance.now();
      try {
        return await work(span);
      } catch (error) {
        span.setAttribute('error.type', kindOf(error)).setStatus({ code: SpanStatusCode.ERROR });
        throw error;
      } finally {
        const end = performance.now();
        activity?.stages.set(name, { start: activity.stages.get(name)?.start ?? start, end });
        metrics.stages.observe({ stage: name }, (end - start) / 1000);
        span.end();
      }
    },
  };
}
