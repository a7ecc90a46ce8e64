import { LRUCache } from 'lru-cache';
import { Refusal } from '../core/base/errors.ts';

const MINUTE_MS = 60_000;

/** A request that was not acted on, and may be sent again. */
export class TooMany extends Refusal {
  readonly retryAfterSeconds: number;

  constructor(message: string, retryAfterSeconds = 1) {
    super('RATE_LIMITED', `${message} Try again in ${retryAfterSeconds} s.`);
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

/** A token bucket for each holder, which holds a minute's requests. The function takes one, or throws. */
export function createRateLimit(perMinute: number, clock = () => performance.now()): (holder: string) => void {
  const buckets = new LRUCache<string, { left: number; at: number }>({ max: 50_000 });
  return (holder) => {
    if (perMinute === 0) return;
    const at = clock();
    const last = buckets.get(holder) ?? { left: perMinute, at };
    const left = Math.min(perMinute, last.left + ((at - last.at) * perMinute) / MINUTE_MS);
    if (left < 1) {
      const seconds = Math.ceil(((1 - left) * MINUTE_MS) / perMinute / 1000);
      throw new TooMany(`A credential may make ${perMinute} requests a minute.`, seconds);
    }
    buckets.set(holder, { left: left - 1, at });
  };
}
