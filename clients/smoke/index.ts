/** What a working deployment does, checked from outside as its clients would find it. */
import { randomBytes } from 'node:crypto';
import type { Client } from '../sdk/index.ts';
import { checkErasure, checkKey, checkRecall, checkSubscription, checkWrite, type Trial } from './memory.ts';
import { checkConsole, checkProbe } from './pages.ts';

export interface Check {
  name: string;
  result: 'ok' | 'failed' | 'skipped';
  ms: number;
  detail: string;
}

/** `url` is the GraphQL endpoint. The checks that write do so in a space of their own, which the last one erases. */
export async function* smoke(url: string, client: Client, timeoutMs: number): AsyncGenerator<Check> {
  const passed = new Set<string>();
  const trial: Trial = { client, space: `smoke-${randomBytes(6).toString('hex')}`, timeoutMs };
  const steps: [name: string, needs: string | null, run: () => Promise<string>][] = [
    ['health', null, () => checkProbe(new URL('healthz', url), timeoutMs)],
    ['readiness', 'health', () => checkProbe(new URL('readyz', url), timeoutMs)],
    ['console', 'health', () => checkConsole(new URL('.', url), timeoutMs)],
    ['key', 'readiness', () => checkKey(trial)],
    ['write', 'key', () => checkWrite(trial)],
    ['recall', 'write', () => checkRecall(trial)],
    ['subscription', 'write', () => checkSubscription(trial)],
    // A write that seemed to fail may have landed.
    ['erasure', 'key', () => checkErasure(trial, passed.has('write'))],
  ];
  for (const [name, needs, run] of steps) {
    if (needs !== null && !passed.has(needs)) {
      yield { name, result: 'skipped', ms: 0, detail: `It needs ${needs}.` };
      continue;
    }
    const start = performance.now();
    const outcome = await run().then(
      (detail) => ({ result: 'ok' as const, detail }),
      (error: Error) => ({ result: 'failed' as const, detail: error.message }),
    );
    if (outcome.result === 'ok') passed.add(name);
    yield { name, ...outcome, ms: Math.round(performance.now() - start) };
  }
}
