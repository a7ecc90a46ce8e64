import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { EXIT } from '../../../clients/cli/exit.ts';
import { plural } from '../../../clients/cli/terminal.ts';
import { Refusal } from '../../../core/base/errors.ts';
import { homeAt } from '../../home.ts';
import { readSettings } from '../../settings.ts';
import { type FileVerification, readPublicKey, readText, verifyFile } from '../../verify-file.ts';
import type { Frame } from '../frame.ts';

interface Flags {
  tenant?: string;
  checkpoint?: string;
  publicKey?: string;
  acceptRewind?: boolean;
}

export async function run(frame: Frame<Flags>): Promise<void> {
  const [file] = frame.args;
  const checkpoint = frame.flags.checkpoint === undefined ? undefined : await readText(frame.flags.checkpoint);
  const ok = await (file === undefined ? checkHome(frame, checkpoint) : checkFile(frame, file, checkpoint));
  if (!ok) process.exitCode = EXIT.failure;
}

async function checkHome(frame: Frame<Flags>, checkpoint?: string): Promise<boolean> {
  const { flags, print, progress } = frame;
  if (flags.publicKey) throw new Refusal('BAD_USER_INPUT', '--public-key goes with a file to check.');
  // Checking a file loads neither the driver nor the models.
  const [{ withCore }, proof, { acceptLedger }] = await Promise.all([
    import('../../operator.ts'),
    import('../../../core/queries/proof/verify.ts'),
    import('../../../core/operations/proof/recover.ts'),
  ]);
  const result = await withCore(frame, async ({ core, scopeOf }) => {
    const scope = await scopeOf(flags.tenant);
    if (flags.acceptRewind) {
      await proof.needSoundLedger(core, scope, 'accepted', { checkpoint, unanchored: true, ledgerOnly: true });
      const lost = await acceptLedger(core, scope.tenant);
      if (lost !== null)
        progress(`Gave up the checkpoint of ${plural(lost, 'event')}, and recorded that in the ledger`);
    }
    return { tenant: scope.tenant, ...(await proof.verifyLedger(core, scope, { checkpoint })) };
  });
  const sound = result.graphCompared
    ? 'and the graph are sound'
    : 'are sound. The graph was not compared, since another version drew it and a server has yet to redraw it';
  print(result, ({ ok, size, problems }) =>
    ok
      ? `The ledger's ${plural(size, 'event')} ${sound}. Keep this checkpoint elsewhere:\n${result.checkpoint}`
      : listed(problems),
  );
  return result.ok;
}

async function checkFile({ flags, env, print }: Frame<Flags>, file: string, checkpoint?: string): Promise<boolean> {
  if (flags.tenant || flags.acceptRewind)
    throw new Refusal('BAD_USER_INPUT', '--tenant and --accept-rewind do not go with a file.');
  const key = flags.publicKey ?? join(homeAt(readSettings(env).homeDir).keysDir, 'public.pem');
  if (!flags.publicKey && !existsSync(key))
    throw new Refusal('BAD_USER_INPUT', 'Name the signer’s key with --public-key.');
  const result = await verifyFile(file, await readPublicKey(key), checkpoint);
  print(result, ({ ok, problems }) => (ok ? described(result) : listed(problems)));
  return result.ok;
}

function described(file: FileVerification): string {
  if (file.type === 'checkpoint')
    return `The checkpoint is genuine: ${plural(file.size, 'event')} of tenant ${file.tenant}.`;
  if (file.type !== 'receipt') {
    return [
      `The ${file.type} is sound.`,
      ...file.tenants.map(({ tenant, size }) => `  tenant ${tenant}: ${plural(size, 'event')}`),
    ].join('\n');
  }
  return [
    `The receipt is genuine: ${plural(file.count, 'memory', 'memories')} erased at ${file.completedAt}.`,
    ...file.stages.map(
      ({ stage, gone, detail }) => `  ${stage.padEnd(10)}  ${gone ? 'gone   ' : 'not yet'}  ${detail}`,
    ),
  ].join('\n');
}

function listed(problems: string[]): string {
  return [
    `Verification failed, with ${plural(problems.length, 'problem')}:`,
    ...problems.map((text) => `  ${text}`),
  ].join('\n');
}
