/** Writes a tenant's ledger as the lines of a file, while writes go on. */
import { createHash } from 'node:crypto';
import { Refusal } from '../../base/errors.ts';
import type { Draft } from '../../base/events.ts';
import type { Space } from '../../base/records.ts';
import { trustedScope } from '../../base/scope.ts';
import type { Core } from '../../commands/core.ts';
import { execute } from '../../commands/execute.ts';
import { type BackupKey, ensureKey, keyNameOf, TENANT_KEY } from '../../ledger/backup-keys.ts';
import { readSettledHead, whileLocked } from '../../ledger/commit.ts';
import type { Envelope } from '../../ledger/envelope.ts';
import { recordsIn } from '../../ledger/nodes.ts';
import { Chain } from '../../queries/proof/chain.ts';
import { opens } from '../../queries/proof/check-payloads.ts';
import { treeOf } from '../../queries/proof/checkpoint.ts';
import { signStatement } from '../../queries/proof/signed.ts';
import { type Page, readPage, readPages, type StoredPayload } from '../../queries/proof/stored.ts';
import { needSoundLedger } from '../../queries/proof/verify.ts';
import { receiptOfTenant, SPACES } from '../proof/erase-tenant.ts';
import { encrypt } from '../../ledger/cipher.ts';
import { type FiledPayload, type Header, LEDGER_FILE, SEAL } from './file.ts';

type Live = StoredPayload & { salt: string; body: string };

/** Yields text that ends in a line break, and returns how many events it wrote. The writing is itself an event. */
export async function* writeLedger(
  core: Core,
  tenant: string,
  payloads: Header['payloads'],
): AsyncGenerator<string, number> {
  const { db } = core;
  const scope = trustedScope(tenant, 'operator');
  const isBackup = payloads === 'encrypted';
  await needSoundLedger(core, scope, isBackup ? 'backed up' : 'exported');
  const start = await execute(core, scope, {
    load: async (tx) => (isBackup ? recordsIn('space', await tx.run(SPACES, { tenant })) : []),
    decide({ journal, head, now }, spaces) {
      const event: Draft = isBackup
        ? { type: 'backup.made', space: null }
        : { type: 'ledger.exported', space: null, data: { payloads: payloads === 'plain' } };
      journal.emit(event);
      return { position: head.position + 1, now, spaces };
    },
  });

  // An erased space has no key. The little that is written in it afterwards goes under the tenant's.
  const keyNames = new Map(start.spaces.flatMap((space) => (space.content ? [[space.id, keyNameOf(space)]] : [])));
  const keys = new Map<string, BackupKey | 'destroyed'>();
  function follow({ position, changes }: Envelope): void {
    for (const { kind, id, state, payload } of position > start.position ? changes : []) {
      if (kind === 'space' && payload) keyNames.set(id, keyNameOf({ id, state: state as Space['state'] }));
    }
  }
  async function file({ commitment, space, salt, body }: Live): Promise<FiledPayload> {
    if (!isBackup) return { commitment, salt, body };
    const name = keyNames.get(space ?? '') ?? TENANT_KEY;
    const key = keys.get(name) ?? (await ensureKey(core.keyring, tenant, name, start.now));
    keys.set(name, key);
    return { commitment, key: name, cipher: key === 'destroyed' ? null : encrypt(key, commitment, salt, body) };
  }

  const digest = createHash('sha256');
  const chain = new Chain(tenant, []);
  const header: Header = { format: LEDGER_FILE, version: 1, tenant, payloads };
  let text = `${JSON.stringify(header)}\n`;
  // A payload that is erased meanwhile names an event past the end, so the file goes on until it has that event.
  let needed = start.position;
  while (chain.head.position < needed) {
    const wanted = needed;
    const head = await readSettledHead(db, tenant);
    for await (const page of readPages(db, { tenant, after: chain.head.position, upTo: head.position })) {
      for (const event of (await settled(core, page)).events) {
        chain.add(event);
        if (event.envelope) follow(event.envelope);
        const filed: FiledPayload[] = [];
        for (const payload of payloads === 'none' ? [] : event.payloads) {
          const { commitment, erasedBy } = payload;
          filed.push(erasedBy === null ? await file(payload as Live) : { commitment, erasedBy });
          needed = Math.max(needed, erasedBy ?? 0);
        }
        text += `${JSON.stringify({ envelope: event.text, payloads: filed.length > 0 ? filed : undefined })}\n`;
      }
      digest.update(text);
      yield text;
      text = '';
    }
    if (head.position < wanted || chain.head.hash !== head.hash || (await receiptOfTenant(core.keyring, tenant))) {
      throw new Refusal('CONFLICT', `Tenant ${tenant} was restored, erased or damaged while it was being read.`);
    }
  }
  const seal = { tenant, ...treeOf(chain.head), digest: digest.digest('hex'), at: core.now() };
  yield `${signStatement(core.keyring, SEAL, seal)}\n`;
  return chain.head.position;
}

/** A page that caught a payload in the middle of its erasure is read again under the lock. */
async function settled({ db }: Pick<Core, 'db'>, page: Page): Promise<Page> {
  const torn = page.events.some(({ payloads }) =>
    payloads.some((payload) => payload.erasedBy === null && !opens(payload)),
  );
  return torn ? whileLocked(db, page.tenant, (tx) => readPage(tx, page)) : page;
}
