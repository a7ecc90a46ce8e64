import { setPolicy } from '../../core/commands/set-policy.ts';
import { presetYaml } from '../../core/policy/file/presets.ts';
import { simulatePolicy } from '../../core/queries/policy/simulate.ts';
import { getPolicy, listPolicies } from '../../core/queries/policy/versions.ts';
import type { Resolvers } from '../generated/resolvers.ts';

const PRESETS = { DEFAULT: 'default', PERSONAL: 'personal', STRICT: 'strict' } as const;

export const resolvers: Resolvers = {
  Query: {
    policy: (_, __, { core, scope }) => getPolicy(core, scope),
    policies: (_, page, { core, scope }) => listPolicies(core, scope, page),
    policyPreset: (_, { name }) => presetYaml(PRESETS[name]),
    simulatePolicy: (_, request, { core, scope }) => simulatePolicy(core, scope, request),
  },
  Mutation: { setPolicy: (_, { input }, { core, scope }) => setPolicy(core, scope, input) },
  Policy: {
    hash: ({ state }) => state.hash,
    setAt: ({ state }) => state.setAt,
    yaml: ({ content }) => content?.yaml ?? '',
  },
};
