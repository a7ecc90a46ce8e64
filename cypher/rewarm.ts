/** A Neo4j that restarts has forgotten its plans, and its first ones take seconds. This has it make them again unasked. */
import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';

const STATEMENTS_KEPT = 300;
const STATEMENTS_PLANNED = 40;
const PAUSE_MS = 500;

export interface Rewarmer {
  used(text: string, params: object): void;
  /** Once the server is back, the most used statements are planned, one at a time. */
  lost(): void;
  stop(): void;
}

/** `plan` answers whether the server was there. */
export function createRewarmer(plan: (text: string, params: object) => Promise<boolean>): Rewarmer {
  const statements = new LRUCache<string, { params: object; uses: number }>({ max: STATEMENTS_KEPT });
  let running: Promise<void> | undefined;
  let stopped = false;

  async function planAll(): Promise<boolean> {
    const busiest = [...statements].sort(([, a], [, b]) => b.uses - a.uses).slice(0, STATEMENTS_PLANNED);
    for (const [text, { params }] of busiest) if (stopped || !(await plan(text, params))) return false;
    return true;
  }

  async function whenBack(): Promise<void> {
    do await sleep(PAUSE_MS, undefined, { ref: false });
    while (!stopped && !(await planAll()));
    running = undefined;
  }

  return {
    used(text, params) {
      const known = statements.get(text);
      if (known) return void known.uses++;
      const blanks = Object.entries(params).map(([name, value]) => [name, blankLike(value)]);
      statements.set(text, { params: Object.fromEntries(blanks) as object, uses: 1 });
    },
    lost: () => void (running ??= whenBack()),
    stop: () => void (stopped = true),
  };
}

/** A plan is kept for the types of its parameters. Their values, which may be erased words by then, are not needed. */
function blankLike(value: unknown): unknown {
  if (typeof value === 'string') return '';
  if (ArrayBuffer.isView(value)) return [];
  if (Array.isArray(value)) return typeof value[0] === 'string' ? [''] : [];
  return value !== null && typeof value === 'object' ? {} : value;
}
