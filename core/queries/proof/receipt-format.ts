/** A receipt as it is checked: by anyone, with the public key alone. */
import type { KeyObject } from 'node:crypto';
import { z } from 'zod';
import { parseEnvelope } from '../../ledger/format.ts';
import { leafHash, provesInclusion } from '../../ledger/merkle.ts';
import { hashShape, parseStatement, signatureFault, signedShape } from './signed.ts';

export const RECEIPT = 'memtrail.receipt';

const stageShape = z.looseObject({ stage: z.string(), gone: z.boolean(), detail: z.string() });
export type Stage = z.infer<typeof stageShape>;

const shape = signedShape.extend({
  format: z.literal(RECEIPT),
  tenant: z.string(),
  erasure: z.string(),
  count: z.int(),
  requestedAt: z.string(),
  completedAt: z.string(),
  at: z.string(),
  stages: z.array(stageShape),
  envelope: z.string(),
  position: z.int(),
  size: z.int(),
  root: hashShape,
  path: z.array(hashShape),
});
export type Receipt = z.infer<typeof shape>;

export function parseReceipt(text: string): Receipt {
  return parseStatement(text, shape, 'receipt');
}

export function receiptProblems(receipt: Receipt, publicKey: KeyObject): string[] {
  const fault = signatureFault(receipt, publicKey);
  if (fault) return [`The receipt ${fault}.`];
  const { tenant, position, erasure, path } = receipt;
  const event = parseEnvelope(receipt.envelope);
  const completes =
    event?.tenant === tenant &&
    event.position === position &&
    event.type === (erasure === tenant ? 'tenant.erased' : 'erasure.completed') &&
    event.data.erasure === erasure &&
    event.data.count === receipt.count;
  if (!completes) return ['The receipt’s event does not complete its erasure.'];
  const included = provesInclusion(leafHash(receipt.envelope), position, receipt, path);
  return included ? [] : ['The receipt’s event is not in the ledger that it names.'];
}
