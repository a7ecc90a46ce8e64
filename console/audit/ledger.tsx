import { SearchX, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { usePages } from '../data/index.ts';
import { type EventFilter, EventsDocument, LatestEventsDocument } from '../generated/operations.ts';
import { useSpace } from '../session/index.ts';
import { Button, Choice, dayStart, Empty, Paged, useParam } from '../ui/index.ts';
import { EventTable } from './events.tsx';
import { Export } from './export.tsx';
import { Tail } from './tail.tsx';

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
  const [types, actor, memory, from = '', to = '', order] = ['types', 'actor', 'memory', 'from', 'to', 'order'].map(
    (name) => params.get(name) || undefined,
  );
  const filter: EventFilter = {
    types: types?.split(','),
    actor,
    memory,
    since: dayStart(from),
    until: dayStart(to, 1),
  };
  const variables = { space: useSpace(), filter };
  // A period or a memory may lie anywhere in the ledger, and only a query from its start finds them quickly.
  const anywhere = !!(memory || filter.since || filter.until);
  return (
    <>
      <div className="toolbar">
        <Choice
          param="types"
          label="Type"
          unset="Every type"
          options={FAMILIES.map((family) => [`${family}.*`, `${family}.*`])}
        />
        {!anywhere && (
          <Choice param="order" label="Order" unset="Newest first" options={[['oldest', 'Oldest first']]} />
        )}
        <Day param="from" label="From" />
        <Day param="to" label="To" />
        <Chip param="actor" label="One actor" />
        <Chip param="memory" label="One memory" />
        <Export {...variables} />
      </div>
      {anywhere || order ? (
        <FromTheStart {...variables} />
      ) : (
        <Tail
          key={JSON.stringify(variables)}
          document={LatestEventsDocument}
          variables={variables}
          reach={types || actor || variables.space ? 500 : 50}
        >
          {(events) => <EventTable events={events} />}
        </Tail>
      )}
    </>
  );
}

function FromTheStart(variables: { space: string | null; filter: EventFilter }): ReactNode {
  return (
    <div className="card">
      <div className="caption">Oldest first</div>
      <Paged pages={usePages(EventsDocument, variables)} empty={<Empty icon={SearchX} title="No event matches" />}>
        {(events) => <EventTable events={events} />}
      </Paged>
    </div>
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
