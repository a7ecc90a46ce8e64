import type { ReactNode } from 'react';
import { useApi, usePages } from '../data/index.ts';
import { MemoryHistoryDocument, MemoryReadersDocument } from '../generated/operations.ts';
import { Actor, Card, count, Link, Loaded, Paged, Time, words } from '../ui/index.ts';

export function Timeline({ id }: { id: string }): ReactNode {
  const pages = usePages(MemoryHistoryDocument, { id }, { keep: false });
  return (
    <Card
      title="Timeline"
      actions={
        <Link className="small" to="/audit" params={{ memory: id }}>
          In the ledger
        </Link>
      }
    >
      <Paged pages={pages} empty={null}>
        {(events) => (
          <ol className="timeline">
            {events.map((event) => {
              const { rule, recall } = event.data as { rule?: string; recall?: string };
              return (
                <li key={event.position}>
                  {event.type === 'recall.served' ? (
                    <Link to={`/audit/recalls/${recall}`}>Shown in a recall</Link>
                  ) : (
                    words(event.type)
                  )}
                  <div className="meta">
                    <Time at={event.at} />
                    <span>
                      <Actor of={event} />
                    </span>
                    {rule && <code>{rule}</code>}
                  </div>
                </li>
              );
            })}
          </ol>
        )}
      </Paged>
    </Card>
  );
}

export function Readers({ id }: { id: string }): ReactNode {
  const query = useApi(MemoryReadersDocument, { id });
  return (
    <Card title="Who was shown it">
      <Loaded query={query}>
        {({ memory }) => {
          const { nodes = [], totalCount = 0 } = memory?.seenBy ?? {};
          if (totalCount === 0) return <p className="muted">No recall has shown it to anyone.</p>;
          return (
            <ul className="stack tight">
              {nodes.map((reader) => (
                <li key={reader.actor}>
                  <Actor of={reader} />
                  <div className="meta">
                    <span>{count(reader.recalls, 'recall')}</span>
                    {reader.reads > 0 && <span>{count(reader.reads, 'other read')}</span>}
                    <span>
                      last <Time at={reader.lastAt} />
                    </span>
                  </div>
                </li>
              ))}
              {totalCount > nodes.length && (
                <li className="muted small">and {count(totalCount - nodes.length, 'other')}</li>
              )}
            </ul>
          );
        }}
      </Loaded>
    </Card>
  );
}
