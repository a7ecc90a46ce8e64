import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { onKeyChange } from './credential.ts';
import { ApiError } from './request.ts';

const PASSING = ['UNAVAILABLE', 'RATE_LIMITED'];

/** Held in memory only: no content is written to the browser's storage. */
export const cache: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: (error, { queryKey }) => queryKey[0] !== 'viewer' && noticeRefusal(error) }),
  mutationCache: new MutationCache({ onError: (error) => noticeRefusal(error) }),
  defaultOptions: {
    // The server is often on this machine, so the browser's idea of being offline does not apply.
    queries: {
      networkMode: 'always',
      retry: (failures, error) => failures < 2 && error instanceof ApiError && PASSING.includes(error.code),
    },
    mutations: { networkMode: 'always', gcTime: 0 },
  },
});

onKeyChange(() => cache.clear());

/** Reads again what is on screen, and drops what is not, so that erased words cannot come back from the cache. */
export function refresh(): Promise<void> {
  cache.removeQueries({ queryKey: ['api'], type: 'inactive' });
  return cache.invalidateQueries({ queryKey: ['api'] });
}

/** A key that has ended is noticed by whatever is asked next. Asking for the viewer again then signs out. */
export function noticeRefusal(error: unknown): void {
  if (error instanceof ApiError && error.code === 'UNAUTHENTICATED')
    void cache.invalidateQueries({ queryKey: ['viewer'] });
}
