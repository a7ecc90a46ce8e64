import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { pathOf } from '../core/ledger/folder.ts';
import { withLock } from './lock.ts';
import { makePrivateDir, readPrivateJson, writePrivateFile, writePrivateJson } from './private-files.ts';

/** Where each thing lives in `MEMTRAIL_HOME`. */
export interface Home {
  dir: string;
  keysDir: string;
  neo4jDir: string;
  lockDir: string;
  operatorKeyFile: string;
  clientFile: string;
}

/** What the users' commands read, to reach the home's own tenant with no settings. */
const clientShape = z.looseObject({ url: z.string(), key: z.string().min(1), tenant: z.string() });
export type Client = z.infer<typeof clientShape>;

interface Tenants {
  url: string;
  createTenant(name: string): Promise<{ tenant: string; secret: string }>;
}

export function homeAt(dir: string): Home {
  return {
    dir,
    keysDir: join(dir, 'keys'),
    neo4jDir: join(dir, 'neo4j'),
    lockDir: join(dir, 'lock'),
    operatorKeyFile: join(dir, 'operator.key'),
    clientFile: join(dir, 'client.json'),
  };
}

/** Makes the home's folders if they are missing. */
export async function openHome(dir: string): Promise<Home> {
  const home = homeAt(dir);
  await makePrivateDir(home.keysDir).catch((error: Error) => {
    throw new Error(
      `${dir} cannot be Memtrail's home. Set MEMTRAIL_HOME to a folder that you can write to. (${error.message})`,
    );
  });
  return home;
}

/** The home's operator key, made on first use. */
export function ensureOperatorKey(home: Home): Promise<string> {
  return withLock(home.lockDir, async () => {
    const saved = existsSync(home.operatorKeyFile) ? (await readFile(home.operatorKeyFile, 'utf8')).trim() : '';
    if (saved) return saved;
    const key = `mt_op_${randomBytes(32).toString('base64url')}`;
    await writePrivateFile(home.operatorKeyFile, `${key}\n`);
    return key;
  });
}

export function readClient(home: Home): Promise<Client | undefined> {
  return readPrivateJson(home.clientFile, clientShape);
}

/** Points `client.json` at this service. On a home's first start, or once its tenant is erased, that makes one. */
export function publishClient(home: Home, service: Tenants): Promise<{ client: Client; isNew: boolean }> {
  return withLock(home.lockDir, async () => {
    const url = reachable(service.url);
    const last = await readClient(home);
    const saved = last && existsSync(pathOf({ dir: home.keysDir }, last.tenant, 'erased.json')) ? undefined : last;
    const client = saved ? { ...saved, url } : await firstClient(url, service);
    await writePrivateJson(home.clientFile, client);
    return { client, isNew: !saved };
  });
}

async function firstClient(url: string, service: Tenants): Promise<Client> {
  const { tenant, secret } = await service.createTenant('default');
  return { url, key: secret, tenant };
}

/** "Every interface" can be listened on, but not connected to. */
function reachable(url: string): string {
  return url.replace('//0.0.0.0:', '//127.0.0.1:').replace('//[::]:', '//[::1]:');
}
