import { atMost, LIMITS } from '../../base/limits.ts';
import type { Scope } from '../../base/scope.ts';
import type { Instant, MemoryKind, MemoryStatus, Sensitivity } from '../../base/vocabulary.ts';
import { checkedMetadata } from '../../reading/intake.ts';
import { readableBy } from '../gate.ts';
import { type Alternatives, metadataTests } from './metadata-filter.ts';

export interface MemoryFilter {
  status?: readonly MemoryStatus[] | null;
  kind?: readonly MemoryKind[] | null;
  verbatim?: boolean | null;
  contains?: string | null;
  conversation?: string | null;
  metadata?: unknown;
  minConfidence?: number | null;
  minImportance?: number | null;
  sensitivity?: readonly Sensitivity[] | null;
  since?: Instant | null;
  until?: Instant | null;
  core?: boolean | null;
  pinned?: boolean | null;
}

/** The parameters of `cypher/memories/matches.cypher`. */
export interface Matching {
  filter: Omit<MemoryFilter, 'metadata'> & {
    metadata: Alternatives | null;
    barred?: { space: string; categories: string[] }[];
  };
  /** A filter on content matches only memories whose content the caller may read. */
  readable: MemoryStatus[];
  asOf: number | null;
  validAt: Instant | null;
}

export function matching(
  scope: Scope,
  filter: MemoryFilter,
  { asOf, validAt }: { asOf?: number | null; validAt?: Instant | null },
): Matching {
  atMost('The length of `contains`', filter.contains?.length ?? 0, LIMITS.statementLength);
  const metadata = filter.metadata == null ? {} : checkedMetadata(filter.metadata);
  return {
    filter: {
      ...filter,
      status: filter.status ?? (validAt ? ['ACTIVE', 'SUPERSEDED'] : ['ACTIVE']),
      metadata: Object.keys(metadata).length > 0 ? metadataTests(metadata) : null,
    },
    readable: readableBy(scope),
    asOf: asOf ?? null,
    validAt: validAt ?? null,
  };
}
