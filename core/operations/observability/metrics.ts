/** Every label takes its values from a closed list of Memtrail's own words, so none can hold content or a tenant. */
import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import { askEach, type Servers } from '../../commands/servers.ts';
import { JOB_NAMES } from '../jobs/catalog.ts';
import { readVitals } from '../jobs/vitals.ts';

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60];

type Counted = 'events' | 'decisions' | 'fallbacks' | 'tokens' | 'cost' | 'jobRuns';

export interface Metrics extends Record<Counted, Counter>, Record<'requests' | 'stages', Histogram> {
  /** In Prometheus's text format, with the gauges read from the database just now. */
  render(servers: Servers): Promise<{ type: string; text: string }>;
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

  const up = gauge('database_up', 'Whether the gauges could be read from every Neo4j server.');
  const lag = gauge('job_lag_seconds', 'How long the job has been due for the tenant that has waited longest.', 'name');
  const waiting = gauge('jobs_waiting', 'Tenants for which the job waits for a person.', 'name');
  const open = gauge('reviews_open', 'Open reviews.', 'kind');
  const age = gauge('review_age_seconds', 'The age of the oldest open review.', 'kind');
  const projections = gauge('projections_held', 'Projections that GDS holds.');
  const purge = gauge('purge_blocked', 'Whether the last try to clear erased bytes from the files failed.');

  async function readGauges(servers: Servers): Promise<void> {
    const answers = await Promise.allSettled(askEach(servers, readVitals));
    const read = answers.flatMap((answer) => (answer.status === 'fulfilled' ? [answer.value] : []));
    up.set(Number(read.length === answers.length));
    if (read.length === 0) return;
    const sum = (counts: number[]): number => counts.reduce((all, count) => all + count, 0);
    const longest = (times: (string | null)[]): number =>
      Math.max(0, ...times.map((at) => (at ? (Date.parse(servers.main.now()) - Date.parse(at)) / 1000 : 0)));
    for (const name of JOB_NAMES) {
      const jobs = read.flatMap((vitals) => vitals.jobs.filter((each) => each.name === name));
      lag.set({ name }, longest(jobs.map((job) => job.dueSince)));
      waiting.set({ name }, sum(jobs.map((job) => job.waiting)));
    }
    for (const kind of ['ADMISSION', 'PROMOTION', 'CONFLICT', 'UNDO']) {
      const reviews = read.flatMap((vitals) => vitals.reviews.filter((each) => each.kind === kind));
      open.set({ kind }, sum(reviews.map((each) => each.open)));
      age.set({ kind }, longest(reviews.map((each) => each.since)));
    }
    projections.set(sum(read.map((vitals) => vitals.projections)));
    purge.set(Number(read.some((vitals) => vitals.purgeBlocked)));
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
    async render(servers) {
      // Scrapes that overlap share one reading.
      await (reading ??= readGauges(servers).finally(() => (reading = undefined)));
      return { type: registry.contentType, text: await registry.metrics() };
    },
  };
}
