/** Reading the ledger: who did and saw what, as listings and as it happens. */
export { eventsAt, type EventView, listEvents, memoriesOf } from './events.ts';
export { followEvents } from './follow.ts';
