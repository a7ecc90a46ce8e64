import type { Instant } from '../../base/vocabulary.ts';
import type { JobName } from './catalog.ts';

export interface RunStep {
  name: string;
  durationMs: number | null;
  detail: string | null;
}

/** What a run of a job leaves behind. Ids and counts, never content. A stored format. */
export interface JobRun {
  id: string;
  job: JobName;
  requested: boolean;
  outcome: 'SUCCEEDED' | 'FINDINGS' | 'FAILED' | 'ABANDONED';
  startedAt: Instant;
  durationMs: number | null;
  steps: RunStep[];
  counts: { name: string; count: number }[];
  findings: string[];
  error: string | null;
}

export function later(at: Instant, ms: number): Instant {
  return new Date(Date.parse(at) + ms).toISOString();
}
