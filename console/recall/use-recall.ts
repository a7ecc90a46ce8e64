import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { request } from '../data/index.ts';
import { RecallDocument, type RecalledFragment, type RecallInput } from '../generated/operations.ts';

/** A recall is an event in the ledger, so it is not repeated in the background. It is kept only while it is on screen. */
export function useRecall(input: RecallInput, enabled: boolean): UseQueryResult<RecalledFragment> {
  return useQuery({
    queryKey: ['shown', 'recall', input],
    queryFn: async () => (await request(RecallDocument, { input })).recall,
    enabled: enabled && input.query !== '',
    staleTime: Infinity,
    gcTime: 0,
    refetchOnWindowFocus: 'always',
    retry: false,
  });
}
