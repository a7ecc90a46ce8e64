import type { GraphQLSchema } from 'graphql';
import { openProvider } from '../core/commands/access/oidc.ts';
import type { Core } from '../core/commands/core.ts';
import { oneServer, type Servers } from '../core/operations/placement/index.ts';
import { createTails, type Tails } from '../core/queries/audit/tail.ts';
import { createGate, type Gate } from './gate.ts';
import { createIdentify, type Identify } from './identity.ts';
import type { ApiLimits } from './limits.ts';
import { createRateLimit } from './rate.ts';
import { loadSchema } from './schema.ts';
import { type ApiSettings, readApiSettings } from './settings.ts';

export interface Api {
  core: Core;
  /** Without it, every tenant lives with `core`. */
  servers?: Servers;
  operatorKey: string;
  env: NodeJS.ProcessEnv;
  /** While it is false, `/readyz` says no. */
  isSetUp?: () => boolean;
}

/** What one server's requests and sockets share. */
export interface Runtime {
  /** The default server's, for what concerns no tenant. */
  core: Core;
  servers: Servers;
  schema: GraphQLSchema;
  settings: ApiSettings;
  limits: ApiLimits;
  identify: Identify;
  /** Counts one request against a holder's rate, or throws. */
  spend(holder: string): void;
  gate: Gate;
  isSetUp: () => boolean;
  tails: { of(core: Core): Tails; close(): Promise<unknown> };
}

export async function createRuntime(api: Api, limits: ApiLimits): Promise<Runtime> {
  const { core, servers = oneServer(core), operatorKey, env, isSetUp = () => true } = api;
  const tails = new Map<Core, Tails>();
  const settings = readApiSettings(env);
  const provider = settings.oidc && openProvider(settings.oidc, core.log);
  return {
    core,
    servers,
    schema: await loadSchema(),
    settings,
    limits,
    identify: createIdentify(servers, { operatorKey, provider }, limits.checks),
    spend: createRateLimit(settings.requestsPerMinute),
    gate: createGate(limits),
    isSetUp,
    tails: {
      of: (own) => tails.get(own) ?? tails.set(own, createTails(own)).get(own)!,
      close: () => Promise.all([...tails.values()].map((each) => each.close())),
    },
  };
}
