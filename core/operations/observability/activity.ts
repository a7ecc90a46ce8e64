import { AsyncLocalStorage } from 'node:async_hooks';
import type { Context } from '@opentelemetry/api';

/** The request or the job's run that the code at hand works for. */
export interface Activity {
  id: string;
  /** Holds the span that the spans of stages belong under. */
  context: Context;
  /** By `performance.now()`: when it began, or last committed. */
  since: number;
  /** From the first start to the last end of each stage since then. Calls of one stage may overlap. */
  stages: Map<string, { start: number; end: number }>;
}

export const activities = new AsyncLocalStorage<Activity>();
