import { Refusal } from '../../base/errors.ts';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;

export interface JobEntry {
  description: string;
  /** The least time between the starts of two scheduled runs for one tenant. */
  restMs: number;
  /** Whether recalls concern it, and not only changes. */
  followsUse?: true;
}

/** In the order in which `all` runs them. */
const CATALOG = {
  compaction: { description: 'Finishes erasures that were interrupted, or that a hold put off.', restMs: 10 * SECOND },
  extraction: { description: 'Draws facts from messages whose extraction was deferred.', restMs: 30 * SECOND },
  rereading: { description: 'Gives the language model what the rules read while it was down.', restMs: 5 * MINUTE },
  screening: {
    description: 'Screens what waited for the embedder, and finds older echoes of sensitive facts.',
    restMs: 10 * SECOND,
  },
  embedding: { description: 'Makes the vectors that memories lack.', restMs: 10 * SECOND },
  retention: { description: 'Erases what has outlived its retention, and ends expired consents.', restMs: 30 * SECOND },
  validity: { description: 'Makes history of facts whose stated end has come.', restMs: 30 * SECOND },
  conflicts: { description: 'Opens a review where two active facts contradict each other.', restMs: 5 * MINUTE },
  promotion: { description: 'Proposes facts of high impact as core facts.', restMs: 10 * MINUTE, followsUse: true },
  reflection: { description: 'Proposes higher-level facts for review, where policy enables it.', restMs: 6 * HOUR },
  compression: { description: 'Summarises old conversations, where policy enables it.', restMs: HOUR },
  decay: { description: 'Marks unused memories as decayed, and clears that on use.', restMs: HOUR, followsUse: true },
  archive: {
    description: 'Archives memories that have long gone unused, where policy asks for it.',
    restMs: HOUR,
    followsUse: true,
  },
  verification: { description: 'Checks that nothing erased can still be read or found.', restMs: MINUTE },
  evaluation: { description: 'Checks that newly stored memories can be found by their own words.', restMs: 6 * HOUR },
  learning: { description: 'Counts the cases and policy changes that people’s decisions suggest.', restMs: HOUR },
  checkpoint: {
    description: 'Checks that the ledger extends its last signed checkpoint, and keeps a new one.',
    restMs: 10 * MINUTE,
    followsUse: true,
  },
} satisfies Record<string, JobEntry>;

export type JobName = keyof typeof CATALOG;

export const JOBS: Record<JobName, JobEntry> = CATALOG;
export const JOB_NAMES = Object.keys(JOBS) as JobName[];

export function jobNamed(wanted: string): JobName {
  const name = JOB_NAMES.find((each) => each === wanted.trim().toLowerCase());
  if (!name) throw new Refusal('BAD_USER_INPUT', `There is no such job. The jobs are ${JOB_NAMES.join(', ')}.`);
  return name;
}
