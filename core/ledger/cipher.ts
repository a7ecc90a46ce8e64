/** A payload outside the database: AES-256-GCM over its salt and body, bound to its commitment. */
import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import type { BackupKey } from './backup-keys.ts';

const [NONCE, TAG, SALT] = [12, 16, 32];

export function encrypt({ secret }: Pick<BackupKey, 'secret'>, commitment: string, salt: string, body: string): string {
  const nonce = randomBytes(NONCE);
  const cipher = createCipheriv('aes-256-gcm', Buffer.from(secret, 'hex'), nonce).setAAD(Buffer.from(commitment));
  return Buffer.concat([nonce, cipher.update(salt + body), cipher.final(), cipher.getAuthTag()]).toString('base64');
}

/** Null if it was not made with this key. */
export function decrypt(
  { secret }: Pick<BackupKey, 'secret'>,
  commitment: string,
  text: string,
): { salt: string; body: string } | null {
  const bytes = Buffer.from(text, 'base64');
  try {
    const cipher = createDecipheriv('aes-256-gcm', Buffer.from(secret, 'hex'), bytes.subarray(0, NONCE));
    cipher.setAAD(Buffer.from(commitment)).setAuthTag(bytes.subarray(-TAG));
    const plain = Buffer.concat([cipher.update(bytes.subarray(NONCE, -TAG)), cipher.final()]).toString();
    return { salt: plain.slice(0, SALT), body: plain.slice(SALT) };
  } catch {
    return null;
  }
}
