/** The six loops that the product describes itself by: their definitions, their runs, and what the last one learns. */
export { LOOPS } from './definitions.ts';
export { reportGateRun } from './gate.ts';
export { lessons } from './lessons.ts';
export { listLoopRuns } from './runs.ts';
