/** Reading the ledger: who did and saw what, as listings, as exports and as it happens. */
export { eventsAt, type EventView, listEvents } from './events.ts';
export { exportEvents } from './export.ts';
export { familyOf, memoriesOf } from './filter.ts';
export { followEvents, followGovernance, followReviews, type GovernanceFamily } from './follow.ts';
export { actorNames, spaceNameAt } from './names.ts';
export { auditsReads, type Reading, recordReading } from './reads.ts';
export { pastRecall, readersOf, shownBy } from './seen.ts';
export { createTails, type Tail, type Tails } from './tail.ts';
