import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { MemoryFilter, MemoryKind, MemoryStatus, Sensitivity } from '../generated/operations.ts';
import { Choice, SearchBox } from '../ui/index.ts';

const STATUSES: MemoryStatus[] = [
  'PENDING',
  'QUARANTINED',
  'SUPERSEDED',
  'ARCHIVED',
  'UNDONE',
  'WITHHELD',
  'REJECTED',
  'FORGOTTEN',
];
const KINDS: MemoryKind[] = ['SEMANTIC', 'EPISODIC', 'PROCEDURAL', 'PROJECT', 'KNOWLEDGE', 'SYSTEM'];
const SENSITIVITIES: Sensitivity[] = ['NORMAL', 'PERSONAL', 'SENSITIVE'];
const FORMS: Record<string, MemoryFilter> = {
  facts: { verbatim: false },
  verbatim: { verbatim: true },
  core: { core: true },
  pinned: { pinned: true },
};
const HOUR_MS = 3_600_000;

/** The filter that the address states. A value that means nothing is ignored. */
export function useMemoryFilter(): MemoryFilter {
  const [params] = useSearchParams();
  const among = <Value extends string>(name: string, values: Value[]): Value[] | undefined =>
    values.includes(params.get(name) as Value) ? [params.get(name) as Value] : undefined;
  const days = Number(params.get('days'));
  // To the hour, so that the filter is the same from one rendering to the next.
  const since = new Date((Math.floor(Date.now() / HOUR_MS) - days * 24) * HOUR_MS).toJSON();
  return {
    contains: params.get('q') || undefined,
    conversation: params.get('conversation') || undefined,
    status: params.get('status') === 'any' ? ['ACTIVE', ...STATUSES] : among('status', STATUSES),
    kind: among('kind', KINDS),
    sensitivity: among('sensitivity', SENSITIVITIES),
    since: days > 0 ? since : undefined,
    ...FORMS[params.get('form') ?? ''],
  };
}

export function Filters(): ReactNode {
  return (
    <div className="toolbar" role="search">
      <SearchBox param="q" label="Search memories" />
      <Choice param="status" label="Status" unset="Active" options={[...STATUSES, ['any', 'Any status']]} />
      <Choice param="form" label="Form" unset="Any form" options={Object.keys(FORMS)} />
      <Choice param="kind" label="Kind" unset="Any kind" options={KINDS} />
      <Choice param="sensitivity" label="Sensitivity" unset="Any sensitivity" options={SENSITIVITIES} />
      <Choice
        param="days"
        label="Said"
        unset="Any time"
        options={[
          ['1', 'Past day'],
          ['7', 'Past week'],
          ['30', 'Past month'],
          ['365', 'Past year'],
        ]}
      />
    </div>
  );
}
