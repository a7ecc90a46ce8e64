/** Quality suites, run through the public API: recall benchmarks in `recall/`, and small exact cases in `cases/`. */
export { runCases } from './cases/index.ts';
export { readSuite, runBenchmark } from './recall/index.ts';
