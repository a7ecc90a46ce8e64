import type { Command } from 'commander';
import {
  KeysDocument,
  RevokeKeyDocument,
  RotateKeyDocument,
  type KeyFieldsFragment,
} from '../../generated/operations.ts';
import type { Permission } from '../../sdk/index.ts';
import { choices, count, moment, repeated, someOf } from '../arguments.ts';
import { action } from '../frame.ts';
import { allOption, limitOption, listed } from '../listing.ts';
import { table } from '../table.ts';

const PERMISSIONS: Permission[] = ['READ', 'WRITE', 'FORGET', 'REVIEW', 'AUDIT', 'ADMIN'];

export function define(command: Command): void {
  const list = command.command('list', { isDefault: true }).description("list the tenant's keys");
  action(list.addOption(limitOption()).addOption(allOption()), (frame) =>
    listed(
      frame,
      frame.client.paginate(KeysDocument, {}, (page) => page.keys),
      keyTable,
    ),
  );

  const create = command
    .command('create')
    .description('create a key, and show its secret once')
    .argument('<name>', 'what people call it')
    .option('-p, --permissions <list>', `${choices(PERMISSIONS)} (default: read,write)`, someOf(PERMISSIONS))
    .option('-s, --space <name>', 'a space that it is limited to; repeat for several (default: all)', repeated)
    .option('--expires <date>', 'when it stops working (default: never)', moment);
  action<{ permissions?: Permission[]; space?: string[]; expires?: string }>(
    create,
    async ({ args: [name = ''], options, client, print }) => {
      const { permissions = ['READ', 'WRITE'], space: spaces, expires: expiresAt } = options;
      const key = await client.createKey({ name, permissions, spaces, expiresAt });
      print(key, issued);
    },
  );

  const rotate = command
    .command('rotate')
    .description('replace a key with a new one that grants the same')
    .argument('<id>', "the key's id")
    .option('--grace <seconds>', 'how long the old key goes on working (default: not at all)', count);
  action<{ grace?: number }>(rotate, async ({ args: [id = ''], options, client, print }) => {
    const { rotateKey } = await client.request(RotateKeyDocument, { input: { id, graceSeconds: options.grace ?? 0 } });
    print(rotateKey, issued);
  });

  const revoke = command.command('revoke').description('end a key at once').argument('<id>', "the key's id");
  action(revoke, async ({ args: [id = ''], client, print }) => {
    const { revokeKey } = await client.request(RevokeKeyDocument, { input: { id } });
    print(revokeKey, ({ name }) => `Revoked "${name}".`);
  });
}

function issued({ id, secret }: { id: string; secret: string }): string {
  return `Created key ${id}. Its secret is shown only now:\n${secret}`;
}

function keyTable(keys: KeyFieldsFragment[]): string {
  const rows = keys.map((key) => [
    key.id,
    key.name,
    stateOf(key),
    key.permissions.join(',').toLowerCase(),
    key.spaces?.join(', ') ?? '(all)',
  ]);
  return table(['id', 'name', 'state', 'permissions', 'spaces'], rows);
}

function stateOf({ revokedAt, expiresAt }: KeyFieldsFragment): string {
  if (revokedAt) return 'revoked';
  if (!expiresAt) return 'active';
  return Date.parse(expiresAt) <= Date.now() ? 'expired' : `until ${expiresAt.slice(0, 10)}`;
}
