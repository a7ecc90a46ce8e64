import {
  keepPreviousData,
  useInfiniteQuery,
  type UseInfiniteQueryResult,
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useRef } from 'react';
import { refresh } from './cache.ts';
import { type Document, request } from './request.ts';

interface Options {
  enabled?: boolean;
  refetchInterval?: number;
  /** Shows the last answer while the one for new variables is on its way. */
  keep?: boolean;
}

export function apiQuery<Result, Variables>(
  document: Document<Result, Variables>,
  variables: NoInfer<Variables>,
): { queryKey: unknown[]; queryFn(context: { signal: AbortSignal }): Promise<Result> } {
  return {
    queryKey: ['api', String(document), variables],
    queryFn: ({ signal }) => request(document, variables, { signal }),
  };
}

export function useApi<Result, Variables>(
  document: Document<Result, Variables>,
  variables: NoInfer<Variables>,
  { keep, ...options }: Options = {},
): UseQueryResult<Result> {
  return useQuery({
    ...apiQuery(document, variables),
    placeholderData: keep ? keepPreviousData : undefined,
    ...options,
  });
}

/** For a query that the ledger records. It is not repeated in the background, and is kept only while on screen. */
export function useShown<Result, Variables>(
  document: Document<Result, Variables>,
  variables: NoInfer<Variables>,
  enabled = true,
): UseQueryResult<Result> {
  return useQuery({
    queryKey: ['shown', String(document), variables],
    queryFn: () => request(document, variables),
    enabled,
    staleTime: Infinity,
    gcTime: 0,
    refetchOnWindowFocus: 'always',
    retry: false,
  });
}

export interface Connection<Node> {
  nodes: Node[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  totalCount?: number;
}

export type Pages<Node> = UseInfiniteQueryResult<{ nodes: Node[]; total?: number }>;

/** Reads a connection page by page. The operation takes `$after`, and names its connection `page`. */
export function usePages<Node, Variables>(
  document: Document<{ page: Connection<Node> }, Variables>,
  variables: NoInfer<Variables>,
  options?: Options,
): Pages<Node> {
  return usePagesIn(document, variables, ({ page }) => page, options);
}

const NO_PAGE = { nodes: [], pageInfo: { hasNextPage: false, endCursor: null } };

/** The same for a connection that lies deeper, and may be missing. */
export function usePagesIn<Result, Node, Variables>(
  document: Document<Result, Variables>,
  variables: NoInfer<Variables>,
  pageOf: (result: Result) => Connection<Node> | undefined,
  { keep = true, ...options }: Options = {},
): Pages<Node> {
  return useInfiniteQuery({
    queryKey: ['api', String(document), variables, 'pages'],
    queryFn: async ({ pageParam: after, signal }): Promise<Connection<Node>> =>
      pageOf(await request(document, { ...variables, after }, { signal })) ?? NO_PAGE,
    initialPageParam: null as string | null,
    getNextPageParam: ({ pageInfo }) => (pageInfo.hasNextPage ? pageInfo.endCursor : null),
    select: ({ pages }) => ({ nodes: pages.flatMap(({ nodes }) => nodes), total: pages[0]?.totalCount }),
    placeholderData: keep ? keepPreviousData : undefined,
    ...options,
  });
}

/** An operation that a person asks for. What is on screen is read again after it, also after a refusal. */
export function useAction<Result, Variables>(
  document: Document<Result, Variables>,
): UseMutationResult<Result, Error, Variables> {
  // A second press can come before the first has been rendered as busy.
  const underWay = useRef(false);
  const action = useMutation({
    mutationFn: (variables: Variables) => request(document, variables).finally(() => (underWay.current = false)),
    onSettled: () => void refresh(),
  });
  return {
    ...action,
    mutate(...asked) {
      if (underWay.current) return;
      underWay.current = true;
      action.mutate(...asked);
    },
  };
}
