import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Connection, type Document, useFollow, useGathered, usePages } from '../data/index.ts';
import { type EventFilter, EventChangesDocument, type EventsQueryVariables } from '../generated/operations.ts';
import { useSpace } from '../session/index.ts';
import { Empty, Failure, LiveBadge, OrderChoice, Paged, useOrder } from '../ui/index.ts';

interface Props<Row> {
  document: Document<{ page: Connection<Row> }, EventsQueryVariables>;
  filter: EventFilter;
  children(rows: Row[]): ReactNode;
}

/** The chosen space's events that pass a filter, read again whenever there is a new one. */
export function LiveEvents<Row>({ document, filter, children }: Props<Row>): ReactNode {
  const variables = { space: useSpace(), filter };
  const pages = usePages(document, { ...variables, order: useOrder() });
  const catchUp = useGathered(async () => {
    // A reading that is under way may have begun before the event, and may be a page that was asked for.
    if (pages.isFetching) await pages.refetch({ cancelRefetch: false });
    await pages.refetch({ cancelRefetch: false });
  });
  const state = useFollow(EventChangesDocument, variables, { onStart: catchUp, onEntry: catchUp });
  const empty = (
    <Empty icon={ScrollText} title="No event matches">
      One that does appears here as it happens.
    </Empty>
  );
  return (
    <div className="card" aria-busy={pages.isPlaceholderData}>
      <div className="caption">
        <LiveBadge state={state} />
        <OrderChoice />
      </div>
      <Failure error={state instanceof Error ? state : null} />
      <Paged pages={pages} empty={empty}>
        {children}
      </Paged>
    </div>
  );
}
