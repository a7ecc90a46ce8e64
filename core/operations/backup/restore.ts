import { query } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import type { Head } from '../../base/head.ts';
import type { Profile, RecordKind } from '../../base/records.ts';
import { trustedScope } from '../../base/scope.ts';
import type { Core } from '../../commands/core.ts';
import { execute, recordEvents } from '../../commands/execute.ts';
import { embedWaiting } from '../../commands/vectors.ts';
import { type BackupKey, findKey } from '../../ledger/backup-keys.ts';
import type { Payload, SealedEvent } from '../../ledger/envelope.ts';
import { SHAPES } from '../../ledger/nodes.ts';
import type { ListedChange } from '../../queries/proof/erasure-list.ts';
import { type Stretch, stretches } from '../../queries/proof/stored.ts';
import { storedTenants } from '../../queries/proof/tenants.ts';
import { needSoundLedger } from '../../queries/proof/verify.ts';
import { eraseAgain } from '../proof/erase-again.ts';
import { deleteTenant, receiptOfTenant } from '../proof/erase-tenant.ts';
import { redraw } from '../proof/rebuild.ts';
import { acceptLedger, recoverErasures } from '../proof/recover.ts';
import { decrypt } from '../../ledger/cipher.ts';
import { type FiledEvent, readSections } from './file.ts';
import { openTenant, storeEvents, storeHead } from './load.ts';

const SHREDDED = query<Stretch, { id: string; labels: string[] }>('backup/shredded');

const EVENTS_TOGETHER = 1_000;
const CHARACTERS_TOGETHER = 8_000_000;

/** Opens the file anew each time. */
export type Lines = () => AsyncIterable<string>;

export interface BackedUp {
  id: string;
  name: string | null;
  size: number;
  madeAt: string | null;
  /** An erased tenant is never restored. */
  erased: boolean;
}

export interface Restored {
  tenant: string;
  size: number;
  /** How many erasures, revocations and changes of policy, consent or legal hold since the backup were made again. */
  reapplied: number;
}

/** Reads the whole backup, and refuses unless it is intact and the keys folder can open it. Changes nothing. */
export async function inspectBackup(core: Pick<Core, 'keyring'>, lines: Lines): Promise<BackedUp[]> {
  const tenants: BackedUp[] = [];
  let open = opener(core, '');
  let [name, erased, locked]: [string | null, boolean, unknown] = [null, false, null];
  for await (const part of readSections(lines(), core.keyring.publicKey)) {
    const { tenant, payloads } = part.header;
    if (payloads !== 'encrypted')
      throw new Refusal('BAD_USER_INPUT', 'This is an exported ledger. Only a backup can be restored.');
    if (part.type === 'header') {
      [open, name, erased] = [opener(core, tenant), null, (await receiptOfTenant(core.keyring, tenant)) !== null];
    } else if (part.type === 'end') {
      const [problem] = part.problems;
      if (problem?.includes('another key')) throw wrongKeys('It was made with another keys folder.');
      if (problem) throw new Refusal('BAD_USER_INPUT', `The backup is damaged, and nothing was changed. ${problem}`);
      if (locked) throw locked;
      tenants.push({ id: tenant, name, size: part.head.position, madeAt: part.at, erased });
    } else if (!erased && !locked) {
      // Damage explains a payload that does not open better than a missing key does, so the seal is read first.
      const event = await open(part.event).catch((error: unknown) => void (locked = error));
      const profile = event?.payloads.find(({ record }) => record === tenant)?.body;
      if (profile) name = (JSON.parse(profile) as NonNullable<Profile['content']>).name;
    }
  }
  return tenants;
}

/** Replaces these tenants of an inspected backup. One that is interrupted is not served until it is restored again. */
export async function restoreBackup(core: Core, lines: Lines, tenants: readonly string[]): Promise<Restored[]> {
  const { db, keyring } = core;
  if ((await storedTenants(db)).some(({ id, keyring: owner }) => tenants.includes(id) && owner !== keyring.id)) {
    throw wrongKeys('The database has this tenant under another keys folder.');
  }
  const restored: Restored[] = [];
  let open = opener(core, '');
  let events: SealedEvent[] = [];
  let characters = 0;
  async function flush(): Promise<void> {
    await storeEvents(db, events);
    [events, characters] = [[], 0];
  }
  for await (const part of readSections(lines(), keyring.publicKey)) {
    const { tenant } = part.header;
    if (!tenants.includes(tenant)) continue;
    if (part.type === 'header') {
      open = opener(core, tenant);
      await deleteTenant(core, tenant);
    } else if (part.type === 'event') {
      const event = await open(part.event);
      characters += event.payloads.reduce((sum, { body }) => sum + (body?.length ?? 0), event.text.length);
      if (events.push(event) >= EVENTS_TOGETHER || characters >= CHARACTERS_TOGETHER) await flush();
    } else {
      if (part.problems.length > 0) throw new Refusal('CONFLICT', 'The backup changed while it was being restored.');
      await flush();
      restored.push(await bringBack(core, tenant, part.head));
    }
  }
  return restored;
}

async function bringBack(core: Core, tenant: string, head: Head): Promise<Restored> {
  const scope = trustedScope(tenant, 'operator');
  const size = head.position;
  await storeHead(core.db, tenant, head);
  await redraw(core.db, tenant);
  await acceptLedger(core, tenant);
  await recordEvents(core, scope, { type: 'backup.restored', space: null, data: { size } });
  const reapplied = await recoverErasures(core, tenant);

  // Whatever else a destroyed key held, such as the reasons of a space's earlier erasures, is recorded as erased too.
  const kinds = Object.keys(SHAPES) as RecordKind[];
  for (const stretch of stretches(tenant, size, 250)) {
    const changes = (await core.db.run(SHREDDED, stretch)).map(({ id, labels }): ListedChange => {
      const kind = kinds.find((candidate) => labels.includes(SHAPES[candidate].label))!;
      return { op: kind === 'entity' ? 'remove' : 'erase', kind, id, space: null, state: null, whole: true };
    });
    if (changes.length > 0) await execute(core, scope, eraseAgain({ type: 'records.erased', erasure: null, changes }));
  }

  await needSoundLedger(core, scope, 'served', {});
  await embedWaiting(core, tenant).catch((error: unknown) =>
    core.log.warn({ err: error, tenant }, 'The memories will be embedded later'),
  );
  await openTenant(core.db, tenant, core.keyring.id);
  return { tenant, size, reapplied };
}

/** Decrypts an event's payloads. One whose key was destroyed comes out empty, and is erased before the tenant opens. */
function opener({ keyring }: Pick<Core, 'keyring'>, tenant: string): (event: FiledEvent) => Promise<SealedEvent> {
  const keys = new Map<string, BackupKey | 'destroyed' | null>();
  return async (event) => {
    const changes = new Map(event.envelope.changes.map((change) => [change.payload, change]));
    const payloads: Payload[] = [];
    for (const filed of event.payloads) {
      const { commitment } = filed;
      const { id: record = '', space = null } = changes.get(commitment) ?? {};
      const payload = {
        commitment,
        record,
        space,
        salt: null,
        body: null,
        erasedBy: 'erasedBy' in filed ? filed.erasedBy : null,
      };
      if ('key' in filed && !keys.has(filed.key)) keys.set(filed.key, await findKey(keyring, tenant, filed.key));
      const key = 'key' in filed ? keys.get(filed.key) : 'destroyed';
      if (key === 'destroyed' || !('cipher' in filed) || filed.cipher === null) payloads.push(payload);
      else {
        const content = key && decrypt(key, commitment, filed.cipher);
        if (!content) throw wrongKeys('The keys folder lacks one of its keys, so it is older than the backup.');
        payloads.push({ ...payload, ...content });
      }
    }
    return { ...event, payloads };
  };
}

function wrongKeys(why: string): Refusal {
  return new Refusal(
    'CONFLICT',
    `The backup cannot be restored here. ${why} Give this home the latest \`keys\` folder of the home that made it.`,
  );
}
