/** The graph as a whole: paths and provenance for a tenant, Cypher for the operator, and snapshots for analysts. */
export { cookbook } from './cookbook.ts';
export { runCypher } from './cypher.ts';
export { exploreWithin } from './explore.ts';
export { findPaths } from './paths.ts';
export { influenceOf, provenanceOf } from './provenance.ts';
export { needCount } from './range.ts';
export { type Snapshot, takeSnapshot } from './snapshot.ts';
