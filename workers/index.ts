/** The work that Memtrail does on its own: one job to a file, and the scheduler that runs them. */
export { runJob } from './runner.ts';
export { createScheduler, type Scheduler, type Watch } from './scheduler.ts';
