/** Checks a receipt, a checkpoint, an exported ledger or a backup, with no database and no secret. */
import { createPublicKey, type KeyObject } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { Refusal } from '../core/base/errors.ts';
import { isHeader, readSections } from '../core/operations/backup/file.ts';
import type { Anchor } from '../core/queries/proof/chain.ts';
import { CHECKPOINT, type Checkpoint, parseCheckpoint } from '../core/queries/proof/checkpoint.ts';
import { parseReceipt, type Receipt, receiptProblems, type Stage } from '../core/queries/proof/receipt-format.ts';
import { signatureFault } from '../core/queries/proof/signed.ts';
import { linesOf, needFile } from './ledger-files.ts';

export type FileVerification = { ok: boolean; problems: string[] } & (
  | { type: 'receipt'; tenant: string; erasure: string; count: number; completedAt: string; stages: Stage[] }
  | { type: 'checkpoint'; tenant: string; size: number }
  | { type: 'ledger' | 'backup'; tenants: { tenant: string; size: number }[] }
);

export async function readText(path: string): Promise<string> {
  await needFile(path);
  return new TextDecoder().decode(await readFile(path));
}

export async function readPublicKey(path: string): Promise<KeyObject> {
  const pem = await readText(path);
  try {
    const key = createPublicKey(pem);
    if (key.asymmetricKeyType === 'ed25519') return key;
  } catch {
    // Refused below.
  }
  throw new Refusal('BAD_USER_INPUT', `${path} is not an Ed25519 public key in PEM form, such as keys/public.pem.`);
}

/** `kept` is a checkpoint or a receipt, which a ledger must extend. */
export async function verifyFile(path: string, publicKey: KeyObject, kept?: string): Promise<FileVerification> {
  await needFile(path);
  for await (const line of linesOf(path)) {
    if (isHeader(line)) return verifyLedgerFile(path, publicKey, kept);
    if (line.trim() !== '') break;
  }
  if (kept !== undefined)
    throw new Refusal('BAD_USER_INPUT', `--checkpoint goes with a ledger, and ${path} is not one.`);
  const { statement, problems } = checkStatement(await readText(path), publicKey);
  const verdict = { ok: problems.length === 0, problems, tenant: statement.tenant };
  if (statement.format === CHECKPOINT) return { type: 'checkpoint', ...verdict, size: statement.size };
  const { erasure, count, completedAt, stages } = statement;
  return { type: 'receipt', ...verdict, erasure, count, completedAt, stages };
}

function checkStatement(text: string, publicKey: KeyObject): { statement: Checkpoint | Receipt; problems: string[] } {
  if (text.includes(`"${CHECKPOINT}"`)) {
    const statement = parseCheckpoint(text);
    const fault = signatureFault(statement, publicKey);
    return { statement, problems: fault ? [`The checkpoint ${fault}.`] : [] };
  }
  const statement = parseReceipt(text);
  return { statement, problems: receiptProblems(statement, publicKey) };
}

async function verifyLedgerFile(path: string, publicKey: KeyObject, kept?: string): Promise<FileVerification> {
  const { statement = null, problems = [] } = kept === undefined ? {} : checkStatement(kept, publicKey);
  const trusted = problems.length === 0 ? statement : null;
  const anchorsOf = (tenant: string): Anchor[] =>
    trusted?.tenant === tenant ? [{ size: trusted.size, root: trusted.root, name: 'the given checkpoint' }] : [];
  const tenants: { tenant: string; size: number }[] = [];
  let type: 'ledger' | 'backup' = 'ledger';
  for await (const part of readSections(linesOf(path), publicKey, anchorsOf)) {
    if (part.type !== 'end') continue;
    if (part.header.payloads === 'encrypted') type = 'backup';
    tenants.push({ tenant: part.header.tenant, size: part.head.position });
    problems.push(...part.problems);
  }
  if (trusted && !tenants.some(({ tenant }) => tenant === trusted.tenant))
    problems.push('The given checkpoint is of another tenant.');
  return { type, ok: problems.length === 0, problems, tenants };
}
