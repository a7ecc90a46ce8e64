// Jest's `testSequencer`. Without earlier timings Jest runs the largest files first, but the slowest are those that start
// a Neo4j, and one of them left for last would keep a core idle.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const Sequencer = createRequire(import.meta.url)('@jest/test-sequencer').default;

const STARTS_A_SERVER = /startNeo4j|startSnapshotServer|MEMTRAIL_NEO4J_HEAP/;

export default class SlowestFirst extends Sequencer {
  sort(tests) {
    const isSlow = ({ path }) => STARTS_A_SERVER.test(readFileSync(path, 'utf8'));
    const sorted = super.sort(tests);
    return [...sorted.filter(isSlow), ...sorted.filter((test) => !isSlow(test))];
  }
}
