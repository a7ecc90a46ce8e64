/**
 * Verification while writes go on. Pages are read without a lock, so they may show a commit half applied: whatever
 * looks wrong is looked at again under the tenant's lock, one event at a time, and only then reported.
 */
import { query, type Runner } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import type { Head } from '../../base/head.ts';
import { canonicalJson } from '../../base/ids.ts';
import { need, type Scope, spaceIds } from '../../base/scope.ts';
import { whileLocked } from '../../ledger/commit.ts';
import { drawnUpTo } from '../../ledger/project.ts';
import type { Store } from '../store.ts';
import { type Anchor, Chain } from './chain.ts';
import { checkGraph } from './check-graph.ts';
import { checkPayloads, type SoundEvent } from './check-payloads.ts';
import { type Checkpoint, parseCheckpoint, signCheckpoint } from './checkpoint.ts';
import { keepCheckpoint, keptCheckpoints } from './kept-checkpoints.ts';
import { MOST_PROBLEMS, problem, type Problem } from './problems.ts';
import { signatureFault } from './signed.ts';
import { type Page, readPage, readPages, type Stretch, stretches } from './stored.ts';
import { witnessed } from './witness.ts';

const BEYOND_HEAD = query<{ tenant: string; position: number; serial: number }, Record<string, number>>(
  'proof/beyond-head',
);
const COUNT_RECORDS = query<{ tenant: string }, { count: number }>('proof/count-records');
export const UNEXPLAINED = query<Stretch, { id: string; serial: number; space: string | null }>('proof/unexplained');
const FIND_REMOVAL = query<{ tenant: string; id: string; kind: string; after: number }, object>('proof/find-removal');

export interface Verification {
  ok: boolean;
  size: number;
  checkpoint: string | null;
  problems: string[];
  /** False where only the ledger was checked, as it is while the graph is redrawn. */
  graphCompared: boolean;
}

export type Verifier = Pick<Store, 'db' | 'keyring' | 'ledger' | 'now'>;

export interface VerifyOptions {
  /** A checkpoint that was kept elsewhere. */
  checkpoint?: string | null;
  /** Leaves out the graph, as before it is made again. */
  ledgerOnly?: boolean;
  /** Leaves out the checkpoints in the keys folder, as before a ledger that went back is accepted. */
  unanchored?: boolean;
  signal?: AbortSignal;
}

export async function verifyLedger(store: Verifier, scope: Scope, asked: VerifyOptions = {}): Promise<Verification> {
  need(scope, 'AUDIT');
  const { db } = store;
  const { tenant } = scope;
  const options = { ...asked };
  const problems: Problem[] = [];
  // Before the head is read, so that no checkpoint is newer than it.
  const anchors = await anchorsOf(store, tenant, options, problems);
  const head = await whileLocked(db, tenant, async (tx, locked) => {
    if ((await drawnUpTo(tx, tenant)) < locked.position) options.ledgerOnly = true;
    const [beyond = {}] = await tx.run(BEYOND_HEAD, { tenant, position: locked.position, serial: locked.serial });
    for (const [what, count] of Object.entries(beyond)) {
      if (count === 0 || (what === 'records' && options.ledgerOnly)) continue;
      problems.push(problem(`There are ${what} outside the ledger, whose head is at event ${locked.position}.`));
    }
    return locked;
  });

  const chain = new Chain(tenant, anchors);
  const isFull = (): boolean => chain.problems.length + problems.length >= MOST_PROBLEMS;
  let compared = 0;
  async function check(page: Page): Promise<void> {
    const found = await inspect(db, page, options);
    compared += found.compared;
    for (const position of new Set(found.problems.map((suspect) => suspect.position ?? 0))) {
      if (!isFull()) problems.push(...(await confirm(store, { tenant, after: position - 1, upTo: position }, options)));
    }
  }
  // Two pages are checked at once, so that Neo4j reads for one while this process compares the other.
  let checking = Promise.resolve();
  for await (const page of readPages(db, { tenant, after: 0, upTo: head.position })) {
    options.signal?.throwIfAborted();
    const earlier = checking;
    (checking = check(page)).catch(() => undefined);
    for (const { position, hash, envelope, node } of page.events) {
      chain.add({ position, hash, envelope, stored: { hash: node.hash, subtrees: node.subtrees } });
    }
    chain.reach(page.upTo);
    await earlier;
    if (isFull()) break;
  }
  await checking;

  if (!isFull()) chain.end();
  if (chain.isWhole && !isFull()) {
    if (head.position > 0 && canonicalJson(chain.head) !== canonicalJson(head)) {
      problems.push(problem(`The ledger's head does not match its last event, ${head.position}.`));
    }
    if (!options.ledgerOnly && !(await allCompared(store, tenant, head, chain.records, compared))) {
      problems.push(...(await findUnexplained(store, tenant, head)));
    }
  }

  const all = [...chain.problems, ...problems.sort((a, b) => (a.position ?? 0) - (b.position ?? 0))];
  const ok = all.length === 0;
  if (ok && !options.unanchored) await keepCheckpoint(store, tenant, head);
  const checkpoint = ok ? signCheckpoint(store, tenant, head) : null;
  return { ok, size: head.position, checkpoint, problems: wordsFor(scope, all), graphCompared: !options.ledgerOnly };
}

/** Refuses to go on with a ledger that fails verification. `action` completes "It cannot be …". */
export async function needSoundLedger(
  store: Verifier,
  scope: Scope,
  action: string,
  options: VerifyOptions = { ledgerOnly: true },
): Promise<void> {
  const [first] = (await verifyLedger(store, scope, options)).problems;
  if (first === undefined) return;
  throw new Refusal(
    'CONFLICT',
    `Tenant ${scope.tenant} fails verification, so it cannot be ${action}. ${first} Run \`memtrail verify\`.`,
  );
}

async function anchorsOf(
  store: Verifier,
  tenant: string,
  options: VerifyOptions,
  problems: Problem[],
): Promise<Anchor[]> {
  const named: [Checkpoint, string][] = [];
  if (options.checkpoint != null) named.push([parseCheckpoint(options.checkpoint), 'given checkpoint']);
  await witnessed(store, tenant);
  for (const kept of options.unanchored ? [] : await keptCheckpoints(store.keyring, tenant)) {
    named.push([kept, 'checkpoint in the keys folder']);
  }
  return named.flatMap(([checkpoint, name]) => {
    const fault =
      signatureFault(checkpoint, store.keyring.publicKey) ??
      (checkpoint.tenant === tenant ? null : 'is of another tenant');
    if (fault) problems.push(problem(`The ${name} ${fault}.`));
    return fault ? [] : [{ size: checkpoint.size, root: checkpoint.root, name: `the ${name}` }];
  });
}

/** Checks the payloads and nodes of those events whose envelopes can be believed. The chain reports the others. */
async function inspect(
  runner: Runner,
  { tenant, events }: Page,
  { ledgerOnly }: VerifyOptions,
): Promise<{ problems: Problem[]; compared: number }> {
  const sound = events.filter(
    (event): event is SoundEvent =>
      event.envelope?.position === event.position && event.envelope.tenant === tenant && event.node.hash === event.hash,
  );
  const payloads = await checkPayloads(runner, tenant, sound);
  const graph = ledgerOnly ? { problems: [], compared: 0 } : await checkGraph(runner, sound, payloads);
  return { problems: [...payloads.problems, ...graph.problems], compared: graph.compared };
}

async function confirm({ db }: Verifier, event: Stretch, options: VerifyOptions): Promise<Problem[]> {
  const { tenant, upTo } = event;
  const { problems } = await whileLocked(db, tenant, async (tx) => inspect(tx, await readPage(tx, event), options));
  const confirmed: Problem[] = [];
  for (const found of problems) {
    if (confirmed.length === MOST_PROBLEMS) break;
    const removals = found.missing ? await db.run(FIND_REMOVAL, { tenant, ...found.missing, after: upTo }) : [];
    if (removals.length === 0) confirmed.push(found);
  }
  return confirmed;
}

/** Whether the counts alone show that every node was compared with its event. */
async function allCompared(
  { db }: Verifier,
  tenant: string,
  head: Head,
  records: number,
  compared: number,
): Promise<boolean> {
  if (compared !== records) return false;
  const [stored] = await db.run(COUNT_RECORDS, { tenant });
  return stored?.count === records && (await whileLocked(db, tenant, (_, { changed }) => changed === head.changed));
}

/** Finds the nodes that no event wrote, and those that claim a later event so as not to be compared. */
async function findUnexplained({ db }: Verifier, tenant: string, head: Head): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const serials of stretches(tenant, head.serial)) {
    if (problems.length >= MOST_PROBLEMS) break;
    if ((await db.run(UNEXPLAINED, serials)).length === 0) continue;
    for (const { id, space } of await whileLocked(db, tenant, (tx) => tx.run(UNEXPLAINED, serials))) {
      problems.push({
        text: `The graph holds a record, ${id}, that the ledger does not account for.`,
        space,
        position: null,
      });
    }
  }
  return problems;
}

/** A credential for some spaces learns that there is a fault elsewhere, and nothing about it. */
function wordsFor(scope: Scope, problems: Problem[]): string[] {
  const spaces = spaceIds(scope);
  const texts = problems.map(({ text, space, position }) => {
    const mayKnow = !spaces || (space === null ? position === null : spaces.includes(space));
    return mayKnow ? text : 'There is a problem outside the spaces of this credential.';
  });
  return [...new Set(texts)].slice(0, MOST_PROBLEMS);
}
