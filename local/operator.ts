/** How an operator's command reaches a home's data, whether or not `serve` is running. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../core/base/errors.ts';
import { type Scope, trustedScope } from '../core/base/scope.ts';
import type { Core } from '../core/commands/core.ts';
import { type PlacedTenant, placedTenants, type Servers } from '../core/operations/placement/index.ts';
import { pickTenant } from '../core/queries/proof/tenants.ts';
import type { Connection } from '../cypher/index.ts';
import { openCore } from './compose.ts';
import { type Home, homeAt, readClient } from './home.ts';
import { withLock } from './lock.ts';
import {
  checkServer,
  readConnection,
  refuseIfRunning,
  type ReplaceableNeo4j,
  startReplaceable,
} from './neo4j/index.ts';
import { readSettings, type Settings } from './settings.ts';

export interface OperatorOptions {
  env: NodeJS.ProcessEnv;
  progress: (line: string) => void;
  /** A command's own. Their `tenant`, if they have one, decides which server's core it works with. */
  flags?: object;
}

export interface Store extends OperatorOptions {
  home: Home;
  settings: Settings;
  connection: Connection;
  /** The home's own Neo4j, if this command started it and so has it to itself. */
  neo4j: ReplaceableNeo4j | null;
}

export interface Operator {
  /** That of the command's tenant, which is by default the home's own. Without either, the default server's. */
  core: Core;
  servers: Servers;
  home: Home;
  /** The operator's scope in the tenant of this name or id; by default, in the home's own. */
  scopeOf(tenant?: string): Promise<Scope>;
}

/** A Neo4j that `serve` is still starting, or restarting, gets this long. */
const PATIENCE_MS = 60_000;

/** Opens the home's core for the length of `work`. It starts the home's Neo4j, unless `serve` has or `NEO4J_URI` is set. */
export function withCore<Result>(
  options: OperatorOptions,
  work: (operator: Operator) => Promise<Result>,
): Promise<Result> {
  return withStore(options, (store) => inStore(store, work));
}

export function existingHome({ homeDir }: Settings): Home {
  const home = homeAt(homeDir);
  if (existsSync(join(home.keysDir, 'hashing.key'))) return home;
  throw new Refusal(
    'NOT_FOUND',
    `${homeDir} is not a Memtrail home: it has no keys. Set MEMTRAIL_HOME, or copy a home's \`keys\` folder into it.`,
  );
}

export async function withStore<Result>(
  options: OperatorOptions,
  work: (store: Store) => Promise<Result>,
): Promise<Result> {
  const { env, progress, flags } = options;
  const settings = readSettings(env);
  const home = existingHome(settings);
  const store = { env, progress, flags, home, settings };

  async function alone(): Promise<{ result: Result } | null> {
    if (await isServed(home)) return null;
    const { cacheDir, neo4jMemory: memory } = settings;
    const neo4j = await startReplaceable({ dir: home.neo4jDir, cacheDir, memory, progress });
    return { result: await work({ ...store, connection: neo4j.connection, neo4j }).finally(() => neo4j.stop()) };
  }
  // Commands take turns, or one would use the Neo4j of another, which is about to stop or to be replaced.
  const onWait = (holder: number): void => progress(`Waiting for another command, process ${holder}`);
  const done = settings.connection ? null : await withLock(join(home.dir, 'command-lock'), alone, { onWait });
  if (done) return done.result;

  const connection = settings.connection ?? (await readConnection(home.neo4jDir));
  if (!connection) throw new Refusal('UNAVAILABLE', 'Memtrail is still starting on this home. Try again shortly.');
  await checkServer(connection, { patienceMs: settings.connection ? 0 : PATIENCE_MS });
  return work({ ...store, connection, neo4j: null });
}

function isServed({ neo4jDir }: Home): Promise<boolean> {
  return refuseIfRunning(neo4jDir).then(
    () => false,
    (error: unknown) => (error instanceof Refusal ? true : Promise.reject(error)),
  );
}

export async function inStore<Result>(store: Store, work: (operator: Operator) => Promise<Result>): Promise<Result> {
  const { home, settings, connection, env, progress } = store;
  const { servers, close } = await openCore({
    connection,
    ownStore: !settings.connection,
    ownDb: store.neo4j?.db,
    keysDir: home.keysDir,
    cacheDir: settings.cacheDir,
    env,
    progress,
  });
  async function scopeOf(wanted?: string): Promise<Scope> {
    const { id, open } = await findTenant({ servers, home }, wanted);
    if (!open) throw new Refusal('CONFLICT', `Tenant ${id} is being restored, moved or erased.`);
    return trustedScope(id, 'operator');
  }
  async function coreOf({ tenant }: { tenant?: string } = {}): Promise<Core> {
    if (servers.names.length === 1) return servers.main;
    const found = await findTenant({ servers, home }, tenant).catch((error: unknown) => {
      // A command that needs the tenant is refused by `scopeOf`.
      if (!(error instanceof Refusal)) throw error;
    });
    return found ? servers.named(found.server) : servers.main;
  }
  return coreOf(store.flags)
    .then((core) => work({ core, servers, home, scopeOf }))
    .finally(close);
}

/** The tenant of this name or id, or else the home's own. While a server is down only an id will do, since names repeat. */
export async function findTenant(
  { servers, home }: Pick<Operator, 'servers' | 'home'>,
  wanted?: string,
): Promise<PlacedTenant> {
  const tenant = wanted ?? (await readClient(home))?.tenant;
  if (tenant === undefined)
    throw new Refusal('BAD_USER_INPUT', 'This home has no tenant of its own. Name one with --tenant.');
  const down: string[] = [];
  const tenants = await placedTenants(servers, (server) => down.push(server));
  if (down.length === 0 || tenants.some(({ id }) => id === tenant.trim().toLowerCase())) {
    return pickTenant(tenants, tenant);
  }
  throw new Refusal('UNAVAILABLE', `The server "${down[0]}" is down. Name a tenant of another server by its id.`);
}
