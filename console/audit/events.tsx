import type { ReactNode } from 'react';
import type { LedgerRowFragment } from '../generated/operations.ts';
import {
  Actor,
  Badge,
  Dialog,
  Facts,
  formatNumber,
  Link,
  Opens,
  Table,
  Time,
  type Tone,
  useSetParams,
} from '../ui/index.ts';

const TONES: [RegExp, Tone][] = [
  [/forgotten|rejected|blocked|failed|revoked|^erasure/, 'bad'],
  [/held|quarantined|opened|^hold/, 'warn'],
  [/saved|approved|admitted/, 'good'],
  [/^recall|^policy|^key|^consent/, 'info'],
];

export function EventTable({ events }: { events: LedgerRowFragment[] }): ReactNode {
  const setParams = useSetParams();
  return (
    <Table
      label="Events"
      rows={events}
      keyOf={({ position }) => position}
      columns={{
        Position: ({ position }) => <span className="muted">{position}</span>,
        Event: ({ type }) => <Badge tone={TONES.find(([pattern]) => pattern.test(type))?.[1]}>{type}</Badge>,
        Concerns: concerns,
        Space: ({ space }) => space,
        Actor: (event) => (
          <button
            type="button"
            className="textual"
            title="Show only this actor"
            onClick={() => setParams({ actor: event.actor })}
          >
            <Actor of={event} />
          </button>
        ),
        When: ({ at }) => <Time at={at} />,
        Actions: (event) => (
          <Opens label="Details" tone="quiet">
            {(close) => <EventDialog event={event} onClose={close} />}
          </Opens>
        ),
      }}
    />
  );
}

function concerns({ type, data, memories: { nodes, totalCount } }: LedgerRowFragment): ReactNode {
  const { rule, recall } = data as { rule?: string; recall?: string };
  if (type === 'recall.served') return <Link to={`/audit/recalls/${recall}`}>{formatNumber(totalCount)} shown</Link>;
  if (!rule && totalCount === 0) return null;
  return (
    <span className="meta">
      {nodes.map(({ id }) => (
        <Link key={id} to={`/memories/${id}`} title="The memory">
          <code>{id.slice(-8)}</code>
        </Link>
      ))}
      {totalCount > nodes.length && `+${formatNumber(totalCount - nodes.length)}`}
      {rule && <code>{rule}</code>}
    </span>
  );
}

function EventDialog({ event, onClose }: { event: LedgerRowFragment; onClose(): void }): ReactNode {
  return (
    <Dialog title={`Event ${event.position}`} onClose={onClose}>
      <div className="stack">
        <Facts
          of={{
            Type: event.type,
            At: event.at,
            Space: event.space,
            Key: event.actorName,
            Actor: <code>{event.actor}</code>,
            Hash: <code>{event.hash}</code>,
            Policy: <code>{event.policyHash}</code>,
          }}
        />
        <pre className="block" tabIndex={0}>
          {JSON.stringify(event.data, null, 2)}
        </pre>
      </div>
    </Dialog>
  );
}
