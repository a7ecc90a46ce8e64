import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ApiError, request, useKey } from '../data/index.ts';
import { ViewerDocument } from '../generated/operations.ts';
import { Loaded } from '../ui/index.ts';
import { SignIn } from './sign-in.tsx';
import { ViewerContext } from './viewer.ts';

/** A key that follows no events learns that it has ended only by asking. */
const CHECK_MS = 10_000;

/** Shows its children to someone whose key works, and the way in to anyone else. The address is kept. */
export function SignedIn({ children }: { children: ReactNode }): ReactNode {
  const key = useKey();
  return key ? <WithKey key={key}>{children}</WithKey> : <SignIn />;
}

function WithKey({ children }: { children: ReactNode }): ReactNode {
  const query = useQuery({
    queryKey: ['viewer'],
    queryFn: () => request(ViewerDocument, {}),
    refetchInterval: CHECK_MS,
  });
  const { data, error } = query;
  if (error instanceof ApiError && ['UNAUTHENTICATED', 'FORBIDDEN'].includes(error.code)) {
    return <SignIn refusal={error} onAccepted={() => void query.refetch()} />;
  }
  if (data) return <ViewerContext value={data.viewer}>{children}</ViewerContext>;
  return (
    <main className="gate">
      <title>Memtrail</title>
      <Loaded query={query}>{() => null}</Loaded>
    </main>
  );
}
