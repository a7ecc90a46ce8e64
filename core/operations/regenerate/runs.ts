/** A run is its events in the ledger, and nothing else: resuming and undoing both read them. */
import { query, type Runner } from '../../../cypher/index.ts';
import type { EventData } from '../../base/events.ts';
import type { Scope } from '../../base/scope.ts';
import type { Envelope } from '../../ledger/envelope.ts';
import { readEnvelope } from '../../ledger/format.ts';

const EVENTS = query<{ tenant: string; type: string; run: string | null }, { envelope: string }>('regenerate/events');

type Step = 'started' | 'advanced' | 'completed' | 'reverted' | 'undone';
export type RunEvent<Of extends Step> = Pick<Envelope, 'position' | 'space' | 'at'> & EventData[`regeneration.${Of}`];

export async function runEvents<Of extends Step>(
  runner: Runner,
  { tenant }: Scope,
  step: Of,
  run: string | null = null,
): Promise<RunEvent<Of>[]> {
  return (await runner.run(EVENTS, { tenant, type: `regeneration.${step}`, run })).map(({ envelope }) => {
    const { position, space, at, data } = readEnvelope(envelope);
    return { ...data, position, space, at } as RunEvent<Of>;
  });
}

/** The last run over the same spaces, if it used this extractor and was neither completed nor undone in any part. */
export async function findStopped(
  runner: Runner,
  scope: Scope,
  extractor: string,
  space: string | null,
): Promise<RunEvent<'started'> | undefined> {
  const last = (await runEvents(runner, scope, 'started')).findLast((started) => started.space === space);
  if (last?.extractor !== extractor) return undefined;
  for (const end of ['completed', 'reverted', 'undone'] as const) {
    if ((await runEvents(runner, scope, end, last.run)).length > 0) return undefined;
  }
  return last;
}
