import { recordConsent } from '../../core/commands/consent.ts';
import { stands } from '../../core/policy/consent.ts';
import { listConsents } from '../../core/queries/consents.ts';
import type { Resolvers } from '../generated/resolvers.ts';

export const resolvers: Resolvers = {
  Query: { consents: (_, listing, { core, scope }) => listConsents(core, scope, listing) },
  Mutation: {
    grantConsent: (_, { input }, { core, scope }) => recordConsent(core, scope, input, 'GRANTED'),
    withdrawConsent: (_, { input }, { core, scope }) => recordConsent(core, scope, input, 'WITHDRAWN'),
  },
  Consent: {
    purpose: ({ content }) => content?.purpose ?? '',
    category: ({ content }) => content?.category ?? null,
    state: (consent, _, { core }) =>
      consent.state.state === 'GRANTED' && !stands(consent, core.now()) ? 'EXPIRED' : consent.state.state,
    changedAt: ({ state }) => state.changedAt,
    expiresAt: ({ state }) => state.expiresAt,
  },
};
