import { z } from 'zod';
import type { Budget } from './projections.ts';
import { type Signal, SIGNALS } from './types.ts';

const positive = z.coerce.number().int().positive();
const schema = z.object({
  MEMTRAIL_GRAPH_SPACES: positive.default(200),
  MEMTRAIL_GRAPH_MB: positive.default(128),
  MEMTRAIL_RECALL_CACHE_MB: z.coerce.number().int().nonnegative().default(128),
  MEMTRAIL_RECALL_WITHOUT: z
    .string()
    .transform((list) =>
      list
        .toLowerCase()
        .split(/[\s,]+/)
        .filter(Boolean),
    )
    .pipe(z.array(z.enum(SIGNALS)))
    .default([]),
});

export function readSettings(env: Readonly<Record<string, string | undefined>>): {
  budget: Budget;
  copyBytes: number;
  without: Set<Signal>;
} {
  const { data, error } = schema.safeParse(Object.fromEntries(Object.entries(env).filter(([, value]) => value)));
  if (error) throw new Error(`A setting of recall is wrong:\n${z.prettifyError(error)}`);
  return {
    budget: { count: data.MEMTRAIL_GRAPH_SPACES, bytes: data.MEMTRAIL_GRAPH_MB * 2 ** 20 },
    copyBytes: data.MEMTRAIL_RECALL_CACHE_MB * 2 ** 20,
    without: new Set(data.MEMTRAIL_RECALL_WITHOUT),
  };
}
