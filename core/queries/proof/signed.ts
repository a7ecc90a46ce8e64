/** Statements that anyone with the public key can check. `docs/ledger-format.md` specifies them. */
import { type KeyObject, sign, verify } from 'node:crypto';
import { z } from 'zod';
import { Refusal } from '../../base/errors.ts';
import { canonicalJson, sha256 } from '../../base/ids.ts';
import type { Keyring } from '../../ledger/keyring.ts';

const VERSION = 1;

export const hashShape = z.string().regex(/^[0-9a-f]{64}$/);

/** What every statement has. Members that a later release adds are kept, since the signature covers them. */
export const signedShape = z.looseObject({
  format: z.string(),
  version: z.literal(VERSION),
  key: z.string(),
  signature: z.string(),
});
export type Signed = z.infer<typeof signedShape>;

export function keyIdOf(publicKey: KeyObject): string {
  return sha256(Buffer.from(publicKey.export({ format: 'jwk' }).x ?? '', 'base64url'));
}

export function signStatement(keys: Pick<Keyring, 'signingKey' | 'publicKey'>, format: string, claims: object): string {
  const statement = { ...claims, format, version: VERSION, key: keyIdOf(keys.publicKey) };
  const signature = sign(null, Buffer.from(canonicalJson(statement)), keys.signingKey).toString('hex');
  return canonicalJson({ ...statement, signature });
}

/** Refuses text that is not such a statement, which `what` names for a person. The signature is not checked here. */
export function parseStatement<Statement>(text: string, shape: z.ZodType<Statement>, what: string): Statement {
  try {
    const statement: unknown = JSON.parse(text.trim());
    shape.parse(statement);
    return statement as Statement;
  } catch (error) {
    const fault = error instanceof z.ZodError ? `"${error.issues[0]?.path.join('.')}" is wrong` : 'it is not JSON';
    throw new Refusal('BAD_USER_INPUT', `This is not a Memtrail ${what} of version ${VERSION}: ${fault}.`);
  }
}

/** Why the statement is not this key's word, to follow its name in a sentence; null if it is. */
export function signatureFault({ signature, ...statement }: Signed, publicKey: KeyObject): string | null {
  if (statement.key !== keyIdOf(publicKey)) return 'was signed with another key';
  const genuine =
    /^[0-9a-f]{128}$/.test(signature) &&
    verify(null, Buffer.from(canonicalJson(statement)), publicKey, Buffer.from(signature, 'hex'));
  return genuine ? null : 'was changed after it was signed';
}
