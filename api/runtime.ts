import type { GraphQLSchema } from 'graphql';
import { openProvider } from '../core/access/index.ts';
import { createTails, type Tails } from '../core/audit/index.ts';
import type { Core } from '../core/core.ts';
import { createGate, type Gate } from './gate.ts';
import { createIdentify, type Identify } from './identity.ts';
import type { ApiLimits } from './limits.ts';
import { createRateLimit } from './rate.ts';
import { createSchema } from './schema.ts';
import { type ApiSettings, readApiSettings } from './settings.ts';

export interface Api {
  core: Core;
  operatorKey: string;
  env: NodeJS.ProcessEnv;
}

/** What one server's requests and sockets share. */
export interface Runtime {
  core: Core;
  schema: GraphQLSchema;
  settings: ApiSettings;
  limits: ApiLimits;
  identify: Identify;
  /** Counts one request against a holder's rate, or throws. */
  spend(holder: string): void;
  gate: Gate;
  tails: Tails;
}

export async function createRuntime({ core, operatorKey, env }: Api, limits: ApiLimits): Promise<Runtime> {
  const settings = readApiSettings(env);
  const provider = settings.oidc && openProvider(settings.oidc, core.log);
  return {
    core,
    schema: await createSchema(),
    settings,
    limits,
    identify: createIdentify(core, { operatorKey, provider }, limits.checks),
    spend: createRateLimit(settings.requestsPerMinute),
    gate: createGate(limits),
    tails: createTails(core),
  };
}
