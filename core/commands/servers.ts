import { setTimeout as sleep } from 'node:timers/promises';
import { query } from '../../cypher/index.ts';
import { Refusal } from '../base/errors.ts';
import { Moving } from '../ledger/fence.ts';
import { DEFAULT_SERVER, readPlacement } from '../ledger/placement.ts';
import type { Core } from './core.ts';

export const KEYRING_OF = query<{ tenant: string }, { keyring: string | null }>('access/keyring-of');

/** A request waits this long for a move to switch, and is then refused. */
const PATIENCE_MS = 10_000;
const LOOK_AGAIN_MS = 100;

/** One core for each Neo4j server. They share the keys and the models. */
export interface Servers {
  /** The default server's. */
  readonly main: Core;
  readonly names: readonly string[];
  /** Throws the database's own error for a server that has not been reached since this process started. */
  named(name: string): Core;
  /** The core that holds a tenant, or the default one if there is none. It waits for a move. With one server it reads nothing. */
  of(tenant: string): Promise<Core>;
}

export function serversOf(main: Core, further: ReadonlyMap<string, () => Core>): Servers {
  const names = [DEFAULT_SERVER, ...further.keys()];
  function named(name: string): Core {
    const core = name === DEFAULT_SERVER ? main : further.get(name)?.();
    if (core) return core;
    throw new Refusal(
      'UNAVAILABLE',
      `The tenant lives on the server "${name}", which this process has no setting for.`,
    );
  }
  const servers: Servers = {
    main,
    names,
    named,
    of: async (tenant) =>
      further.size === 0 ? main : (await whereServed(servers, tenant, ({ db }) => db.run(KEYRING_OF, { tenant }))).core,
  };
  return servers;
}

export function oneServer(core: Core): Servers {
  return serversOf(core, new Map());
}

/** The name of a server as a person typed it. */
export function pickServer({ names }: Servers, wanted: string): string {
  const name = wanted.trim().toLowerCase();
  if (names.includes(name)) return name;
  throw new Refusal('BAD_USER_INPUT', `There is no such server. The servers are: ${names.join(', ')}.`);
}

/** Asks every server at once. One that is down gives a rejection of its own. */
export function askEach<Result>(
  servers: Servers,
  ask: (core: Core, server: string) => Promise<Result>,
): Promise<Result>[] {
  return servers.names.map(async (name) => ask(servers.named(name), name));
}

/** The first answer of any server. That there is none is said only if every server has said so. */
export function findAnywhere<Found>(
  servers: Servers,
  find: (core: Core) => Promise<Found | undefined>,
): Promise<Found | undefined> {
  return new Promise((resolve, reject) => {
    const asked = askEach(servers, find);
    for (const answer of asked) {
      answer.then(
        (found) => found !== undefined && resolve(found),
        () => undefined,
      );
    }
    Promise.allSettled(asked)
      .then(() => Promise.all(asked))
      .then(() => resolve(undefined), reject);
  });
}

/**
 * Reads a row on the tenant's server, whose `keyring` says that the tenant is open there. While a move has it closed,
 * this waits, and reads again wherever the tenant then is.
 */
export async function whereServed<Row extends { keyring: string | null }>(
  servers: Servers,
  tenant: string,
  read: (core: Core) => Promise<Row[]>,
): Promise<{ core: Core; row: Row | undefined }> {
  const { main } = servers;
  if (servers.names.length === 1) return { core: main, row: (await read(main))[0] };
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(LOOK_AGAIN_MS)) {
    const before = await readPlacement(main.keyring, tenant);
    const core = servers.named(before.server);
    const [row] = await read(core);
    if (row?.keyring) return { core, row };
    const after = await readPlacement(main.keyring, tenant);
    if (before.server === after.server && !before.copyOn && !after.copyOn) return { core, row };
  }
  throw new Moving();
}

/**
 * Refuses if a move has overtaken a request that began on `core`: what it read may have been half deleted. If the
 * request `lostTenant`, a move that is under way is taken for the cause.
 */
export async function confirmPlace(servers: Servers, core: Core, tenant: string, lostTenant = false): Promise<void> {
  if (servers.names.length === 1) return;
  const { server, copyOn } = await readPlacement(core.keyring, tenant);
  if ((lostTenant && copyOn) || servers.named(server).db !== core.db) throw new Moving();
}
