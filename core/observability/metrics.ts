/** Every label takes its values from a closed list of Memtrail's own words, so none can hold content or a tenant. */
import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Core } from '../core.ts';
import { JOB_NAMES, readVitals } from '../jobs/index.ts';

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60];

type Counted = 'events' | 'decisions' | 'fallbacks' | 'tokens' | 'cost' | 'jobRuns';

export interface Metrics extends Record<Counted, Counter>, Record<'requests' | 'stages', Histogram> {
  /** In Prometheus's text format, with the gauges read from the database just now. */
  render(core: Core): Promise<{ type: string; text: string }>;
}

type Naming = { name: string; help: string; labelNames: string[]; registers: Registry[] };

export function createMetrics(): Metrics {
  const registry = new Registry();
  const named = (name: string, help: string, labelNames: string[]): Naming => ({
    name: `memtrail_${name}`,
    help,
    labelNames,
    registers: [registry],
  });
  const counter = (name: string, help: string, ...labels: string[]): Counter =>
    new Counter(named(`${name}_total`, help, labels));
  const gauge = (name: string, help: string, ...labels: string[]): Gauge => new Gauge(named(name, help, labels));
  const histogram = (name: string, help: string, ...labels: string[]): Histogram =>
    new Histogram({ ...named(`${name}_duration_seconds`, help, labels), buckets: SECONDS });

  const up = gauge('database_up', 'Whether the gauges could be read from the database.');
  const lag = gauge('job_lag_seconds', 'How long the job has been due for the tenant that has waited longest.', 'name');
  const waiting = gauge('jobs_waiting', 'Tenants for which the job waits for a person.', 'name');
  const open = gauge('reviews_open', 'Open reviews.', 'kind');
  const age = gauge('review_age_seconds', 'The age of the oldest open review.', 'kind');
  const projections = gauge('projections_held', 'Projections that GDS holds.');

  async function readGauges(core: Core): Promise<void> {
    const { jobs, reviews, ...vitals } = await readVitals(core);
    const secondsSince = (at?: string | null): number => (at ? (Date.parse(core.now()) - Date.parse(at)) / 1000 : 0);
    for (const name of JOB_NAMES) {
      const job = jobs.find((each) => each.name === name);
      lag.set({ name }, secondsSince(job?.dueSince));
      waiting.set({ name }, job?.waiting ?? 0);
    }
    for (const kind of ['ADMISSION', 'PROMOTION', 'CONFLICT']) {
      const found = reviews.find((each) => each.kind === kind);
      open.set({ kind }, found?.open ?? 0);
      age.set({ kind }, secondsSince(found?.since));
    }
    projections.set(vitals.projections);
  }

  let reading: Promise<void> | undefined;
  return {
    requests: histogram('request', 'HTTP requests.', 'route', 'status'),
    stages: histogram('stage', 'The stages of writing and reading.', 'stage'),
    events: counter('events', 'Events that this process committed.', 'type'),
    decisions: counter('decisions', 'Events that a rule of the policy decided.', 'type', 'rule'),
    fallbacks: counter('fallbacks', 'Failures of a stage that Memtrail can do without.', 'stage'),
    tokens: counter('model_tokens', 'Tokens of the language model.', 'direction'),
    cost: counter('model_cost', 'What those tokens cost, at the configured prices.'),
    jobRuns: counter('job_runs', 'Scheduled runs in this process.', 'name', 'outcome'),
    async render(core) {
      // Scrapes that overlap share one reading.
      await (reading ??= readGauges(core)
        .then(
          () => up.set(1),
          () => up.set(0),
        )
        .finally(() => (reading = undefined)));
      return { type: registry.contentType, text: await registry.metrics() };
    },
  };
}
