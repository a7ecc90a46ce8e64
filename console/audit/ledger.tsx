import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { type EventFilter, EventsDocument } from '../generated/operations.ts';
import { useSpace } from '../session/index.ts';
import { Button, Choice, dayStart, useParam } from '../ui/index.ts';
import { EventTable } from './events.tsx';
import { Export } from './export.tsx';
import { LiveEvents } from './live-events.tsx';

const FAMILIES = [
  'memory',
  'recall',
  'review',
  'erasure',
  'source',
  'text',
  'policy',
  'consent',
  'hold',
  'key',
  'entity',
  'model',
];

export function Ledger(): ReactNode {
  const [params] = useSearchParams();
  const [types, actor, memory, from = '', to = ''] = ['types', 'actor', 'memory', 'from', 'to'].map(
    (name) => params.get(name) || undefined,
  );
  const filter: EventFilter = {
    types: types?.split(','),
    actor,
    memory,
    since: dayStart(from),
    until: dayStart(to, 1),
  };
  return (
    <>
      <div className="toolbar">
        <Choice
          param="types"
          label="Type"
          unset="Every type"
          options={FAMILIES.map((family) => [`${family}.*`, `${family}.*`])}
        />
        <Day param="from" label="From" />
        <Day param="to" label="To" />
        <Chip param="actor" label="One actor" />
        <Chip param="memory" label="One memory" />
        <Export space={useSpace()} filter={filter} />
      </div>
      <LiveEvents document={EventsDocument} filter={filter}>
        {(events) => <EventTable events={events} />}
      </LiveEvents>
    </>
  );
}

function Day({ param, label }: { param: string; label: string }): ReactNode {
  const [day, setDay] = useParam(param);
  return (
    <label className="inline">
      {label}
      <input type="date" defaultValue={day} onChange={({ target }) => setDay(target.value)} />
    </label>
  );
}

function Chip({ param, label }: { param: string; label: string }): ReactNode {
  const [value, setValue] = useParam(param);
  return (
    value && (
      <Button icon={X} aria-pressed onClick={() => setValue('')}>
        {label}
      </Button>
    )
  );
}
