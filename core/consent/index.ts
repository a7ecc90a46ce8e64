/** What each space has agreed that its memory may be used for. */
export { consentsOf, expireConsents, listConsents, policyForSpace, purposeKeyOf, recordConsent } from './consents.ts';
export { barredFor, stands } from './rules.ts';
