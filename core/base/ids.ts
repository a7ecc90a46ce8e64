import { hash, randomBytes } from 'node:crypto';
import canonicalize from 'canonicalize';

/** 128 random bits. Hexadecimal, so that an id never looks like a flag on a command line. */
export function newId(): string {
  return randomBytes(16).toString('hex');
}

export function sha256(...parts: (string | Uint8Array)[]): string {
  const whole = parts.every((part) => typeof part === 'string')
    ? parts.join('')
    : Buffer.concat(parts.map((part) => Buffer.from(part)));
  return hash('sha256', whole, 'hex');
}

/** RFC 8785. */
export function canonicalJson(value: unknown): string {
  // Most of a memory's lists are empty, and each is laid out in every commit and verification.
  if (Array.isArray(value) && value.length === 0) return '[]';
  return canonicalize(value) ?? 'null';
}
