/**
 * Moves a tenant while it is served. The directory decides which copy is the tenant: before the switch the old one,
 * after it the new. So whatever interrupts a move, `settle` has only to open that copy and delete the other.
 */
import { isUnavailable, query } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import { trustedScope } from '../../base/scope.ts';
import type { Core } from '../../commands/core.ts';
import { pickServer, type Servers } from '../../commands/servers.ts';
import { embedWaiting } from '../../commands/vectors.ts';
import { readSettledHead } from '../../ledger/commit.ts';
import { EMPTY_HEAD } from '../../ledger/envelope.ts';
import { fence, unfence } from '../../ledger/fence.ts';
import { type Placement, readPlacement, writePlacement } from '../../ledger/placement.ts';
import { needSoundLedger } from '../../queries/proof/verify.ts';
import { copyLedger } from '../backup/copy.ts';
import { OPEN_TENANT } from '../backup/load.ts';
import { deleteTenant, removeTenant } from '../proof/erase-tenant.ts';
import { recoverErasures } from '../proof/recover.ts';
import { holdPlacement, type StillHeld, withPlacement } from './lock.ts';

interface Copy {
  store: string;
  open: boolean;
  position: number | null;
}

const COPY = query<{ tenant: string }, Copy>('placement/copy');
const CLOSED = query<{ keyring: string }, { tenant: string }>('placement/closed');

/** The copy follows the served ledger until it is this few events behind, or has tried this often. */
const CLOSE_ENOUGH = 200;
const MOST_ROUNDS = 5;

export interface Moved {
  tenant: string;
  from: string;
  to: string;
  events: number;
  /** For how long the tenant's requests had to wait. */
  pausedMs: number;
}

type Progress = (line: string) => void;

export async function moveTenant(servers: Servers, tenant: string, wanted: string, progress: Progress): Promise<Moved> {
  const to = pickServer(servers, wanted);
  return withPlacement(servers, tenant, async (placement, stillHeld) => {
    const from = placement.server;
    await settle(servers, tenant, placement, stillHeld);
    const source = servers.named(from);
    if (!(await copyOn(source, tenant)).open) {
      throw new Refusal('CONFLICT', `Tenant ${tenant} is not open on "${from}", where the keys folder has it.`);
    }
    for (const other of servers.names) if (other !== from) await removeStray(servers, tenant, from, other, progress);
    if (to === from) return { tenant, from, to, events: 0, pausedMs: 0 };

    await needTwoStores(servers, tenant, from, to);
    return holdPlacement(servers.named(to), tenant, async (targetHeld) => {
      const bothHeld = (): Promise<unknown> => Promise.all([stillHeld(), targetHeld()]);
      try {
        return await carry(servers, { tenant, from, to }, bothHeld, progress);
      } catch (error) {
        await stillHeld()
          .then(async () => settle(servers, tenant, await readPlacement(source.keyring, tenant), bothHeld))
          .catch((cause: unknown) => source.log.warn({ err: cause, tenant }, 'A failed move is not yet settled'));
        throw error;
      }
    });
  });
}

async function carry(
  servers: Servers,
  { tenant, from, to }: Pick<Moved, 'tenant' | 'from' | 'to'>,
  stillHeld: StillHeld,
  progress: Progress,
): Promise<Moved> {
  const [source, target] = [servers.named(from), servers.named(to)];
  await writePlacement(source.keyring, tenant, { server: from, copyOn: to });
  await deleteTenant(target, tenant);
  let copied = EMPTY_HEAD;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const head = await readSettledHead(source.db, tenant);
    if (round > 0 && head.position - copied.position <= CLOSE_ENOUGH) break;
    progress(`Copying events ${copied.position + 1} to ${head.position}`);
    copied = await copyLedger(source.db, target.db, tenant, copied, head);
  }

  progress('Pausing the tenant');
  await stillHeld();
  const pausedAt = performance.now();
  copied = await copyLedger(source.db, target.db, tenant, copied, await fence(source.db, tenant));
  progress(`Verifying the copy on ${to}`);
  await needSoundLedger(target, trustedScope(tenant, 'operator'), 'moved', {});
  await stillHeld();

  const switched = { server: to, copyOn: from };
  await writePlacement(source.keyring, tenant, switched);
  progress(`Switched to ${to}`);
  await open(servers, tenant, switched);
  const pausedMs = Math.round(performance.now() - pausedAt);
  progress(`Deleting the copy on ${from}`);
  await settle(servers, tenant, switched, stillHeld);
  await embedWaiting(target, tenant).catch((error: unknown) =>
    target.log.warn({ err: error, tenant }, 'The memories will be embedded later'),
  );
  return { tenant, from, to, events: copied.position, pausedMs };
}

/** Opens the copy that the directory names: the old one by lifting its fence, the new one for the first time. */
async function open(servers: Servers, tenant: string, { server, copyOn: other }: Required<Placement>): Promise<void> {
  const core = servers.named(server);
  await unfence(core.db, tenant);
  const copy = await copyOn(core, tenant);
  if (copy.position === null) {
    throw new Refusal('CONFLICT', `"${server}" lacks tenant ${tenant}, so its copy on "${other}" is kept.`);
  }
  if (copy.open) return;
  await recoverErasures(core, tenant);
  // Not through `execute`, whose commands only read: the tenant opens in the transaction that records its arrival.
  await core.ledger.commit(trustedScope(tenant, 'operator'), async (tx) => {
    await tx.run(OPEN_TENANT, { tenant, keyring: core.keyring.id });
    return { events: [{ type: 'tenant.moved', space: null, data: { from: other, to: server } }], result: null };
  });
}

/** Ends a move that is not under way, forwards or backwards. The tenant is served again even if the other server is down. */
export async function settle(
  servers: Servers,
  tenant: string,
  { server, copyOn: other }: Placement,
  stillHeld: StillHeld,
): Promise<void> {
  if (!other) return;
  await open(servers, tenant, { server, copyOn: other });
  await stillHeld();
  await needTwoStores(servers, tenant, server, other);
  await removeTenant(servers.named(other), tenant);
  await writePlacement(servers.main.keyring, tenant, { server });
}

/** Settles the moves to or from this server whose processes have died. It waits for those that are alive. */
export async function settleMoves(servers: Servers, server: string): Promise<void> {
  const { db, keyring } = servers.named(server);
  await Promise.all(
    (await db.run(CLOSED, { keyring: keyring.id })).map(async ({ tenant }) => {
      if (!(await readPlacement(keyring, tenant)).copyOn) return;
      await withPlacement(servers, tenant, (placement, stillHeld) => settle(servers, tenant, placement, stillHeld));
    }),
  );
}

/** A server that was put back from a snapshot may hold a tenant that has left it since. */
async function removeStray(
  servers: Servers,
  tenant: string,
  home: string,
  other: string,
  progress: Progress,
): Promise<void> {
  const stray = await (async () => copyOn(servers.named(other), tenant))().catch((error: unknown) => {
    if (!isUnavailable(error)) throw error;
  });
  if (!stray?.open) return;
  await needTwoStores(servers, tenant, home, other);
  const { position } = await readSettledHead(servers.named(home).db, tenant);
  if (position < (stray.position ?? 0)) {
    throw new Refusal(
      'CONFLICT',
      `"${other}" has a longer ledger of tenant ${tenant} than "${home}", where the keys folder has it. Nothing was changed: check that the keys folder is the latest.`,
    );
  }
  progress(`Deleting an old copy on ${other}`);
  await removeTenant(servers.named(other), tenant);
}

async function copyOn({ db }: Core, tenant: string): Promise<Copy> {
  return (await db.run(COPY, { tenant }))[0]!;
}

/** Under two names for one database, deleting the other copy would delete the tenant. */
async function needTwoStores(servers: Servers, tenant: string, ...names: [string, string]): Promise<void> {
  const [one, other] = await Promise.all(names.map(async (name) => copyOn(servers.named(name), tenant)));
  if (one?.store === other?.store) {
    throw new Refusal(
      'CONFLICT',
      `"${names[0]}" and "${names[1]}" are one database, or copies of one database’s files.`,
    );
  }
}
