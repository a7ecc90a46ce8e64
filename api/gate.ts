import type { ApiLimits } from './limits.ts';
import { TooMany } from './rate.ts';

/** A body this small is bounded by the count of requests, so it never waits behind large ones. */
const FREE_BYTES = 64 * 1024;

interface Waiter {
  bytes: number;
  start(): void;
}

interface Load {
  running: number;
  bytes: number;
}

type Lane = Load & { waiters: Set<Waiter> };

/** Runs `work` when its turn comes, or throws `TooMany`. `signal` gives up a place in the line, never work begun. */
export type Gate = (tenant: string, bytes: number, signal: AbortSignal, work: () => Promise<void>) => Promise<void>;

/**
 * Bounds the requests and bytes in flight. No tenant may take all of either, and a place that comes free goes to the
 * tenant with the fewest running. Those who wait have not had their bodies read.
 */
export function createGate(limits: ApiLimits): Gate {
  const lanes = new Map<string, Lane>();
  const all: Load & { waiting: number } = { running: 0, bytes: 0, waiting: 0 };

  const hasPlace = (lane: Lane): boolean => all.running < limits.running && lane.running < limits.runningPerTenant;
  const fits = (lane: Lane, bytes: number): boolean =>
    hasPlace(lane) && all.bytes + bytes <= limits.bytes && lane.bytes + bytes <= limits.bytesPerTenant;

  function count(lane: Lane, bytes: number, sign: 1 | -1): void {
    for (const load of [lane, all]) {
      load.running += sign;
      load.bytes += sign * bytes;
    }
  }

  function wait(lane: Lane, bytes: number, signal: AbortSignal): Promise<void> {
    if (lane.waiters.size >= limits.waitingPerTenant || all.waiting >= limits.waiting) {
      throw new TooMany('Too many requests are waiting.');
    }
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        lane.waiters.delete(waiter);
        all.waiting--;
        clearTimeout(timer);
        signal.removeEventListener('abort', giveUp);
      };
      const giveUp = (): void => (leave(), reject(new TooMany('The server is too busy.')));
      const waiter = { bytes, start: () => (leave(), count(lane, bytes, 1), resolve()) };
      const timer = setTimeout(giveUp, limits.waitMs);
      signal.addEventListener('abort', giveUp);
      lane.waiters.add(waiter);
      all.waiting++;
    });
  }

  function nextInLine(): Waiter | undefined {
    const ready = [...lanes.values()].filter((lane) => lane.waiters.size > 0 && hasPlace(lane));
    for (const lane of ready.sort((a, b) => a.running - b.running)) {
      for (const waiter of lane.waiters) if (fits(lane, waiter.bytes)) return waiter;
    }
  }

  return async (tenant, size, signal, work) => {
    if (signal.aborted) return;
    const bytes = size > FREE_BYTES ? size : 0;
    const lane = lanes.get(tenant) ?? { running: 0, bytes: 0, waiters: new Set() };
    lanes.set(tenant, lane);
    try {
      if (fits(lane, bytes)) count(lane, bytes, 1);
      else await wait(lane, bytes, signal);
      try {
        await work();
      } finally {
        count(lane, bytes, -1);
        // Among equals, the tenant that was served last goes to the back.
        lanes.delete(tenant);
        lanes.set(tenant, lane);
        for (let next; all.waiting > 0 && (next = nextInLine());) next.start();
      }
    } finally {
      if (lane.running === 0 && lane.waiters.size === 0 && lanes.get(tenant) === lane) lanes.delete(tenant);
    }
  };
}
