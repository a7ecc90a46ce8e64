import { listJobRuns, listJobs, requestJobRun } from '../../core/operations/jobs/history.ts';
import type { Resolvers } from '../generated/resolvers.ts';

export const resolvers: Resolvers = {
  Query: {
    jobs: (_, __, { core, scope }) => listJobs(core, scope),
    jobRuns: (_, listing, { core, scope }) => listJobRuns(core, scope, listing),
  },
  Mutation: { requestJobRun: (_, { input }, { core, scope }) => requestJobRun(core, scope, input.job) },
};
