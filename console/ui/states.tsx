/** What stands in for content that is loading, missing or refused. */
import type { UseQueryResult } from '@tanstack/react-query';
import { CircleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Pages } from '../data/index.ts';
import type { Tone } from './badge.tsx';
import { Button } from './button.tsx';
import { formatNumber } from './format.ts';

export function Loading(): ReactNode {
  return (
    <div className="loading" role="status" aria-label="Loading">
      <i />
      <i />
      <i />
    </div>
  );
}

export function Empty({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon;
  title: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="empty">
      <Icon aria-hidden />
      <strong>{title}</strong>
      {children && <p className="muted">{children}</p>}
    </div>
  );
}

export function Notice({ tone = 'info', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <div className={`notice ${tone}`} role="status">
      <div>{children}</div>
    </div>
  );
}

export function Failure({ error, retry }: { error: Error | null | undefined; retry?: () => unknown }): ReactNode {
  if (!error) return null;
  return (
    <div className="notice bad" role="alert">
      <CircleAlert aria-hidden />
      <div className="words">{error.message}</div>
      {retry && <Button onClick={() => retry()}>Try again</Button>}
    </div>
  );
}

interface LoadedProps<Data> {
  query: Pick<UseQueryResult<Data>, 'data' | 'error'> & { refetch(): unknown };
  children(data: Data): ReactNode;
}

export function Loaded<Data>({ query: { data, error, refetch }, children }: LoadedProps<Data>): ReactNode {
  return (
    <>
      <Failure error={error} retry={refetch} />
      {data === undefined ? !error && <Loading /> : children(data)}
    </>
  );
}

interface PagedProps<Node> {
  pages: Pages<Node>;
  empty: ReactNode;
  children(nodes: Node[]): ReactNode;
}

export function Paged<Node>({ pages, empty, children }: PagedProps<Node>): ReactNode {
  return (
    <Loaded query={pages}>
      {({ nodes, total }) => (
        <>
          {nodes.length > 0 ? children(nodes) : empty}
          {pages.hasNextPage && (
            <div className="more">
              {total !== undefined && `${formatNumber(nodes.length)} of ${formatNumber(total)}`}
              <Button
                busy={pages.isFetchingNextPage || pages.isPlaceholderData}
                onClick={() => void pages.fetchNextPage()}
              >
                Show more
              </Button>
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}
