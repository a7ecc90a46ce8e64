import { query, type Runner } from '../../../cypher/index.ts';
import type { Draft } from '../../base/events.ts';
import { atMost } from '../../base/limits.ts';
import { need, type Scope } from '../../base/scope.ts';
import type { Core } from '../../commands/core.ts';
import { execute } from '../../commands/execute.ts';
import { policyForSpace } from '../../queries/consents.ts';
import { claimsIn, decisionsOf, findEarlier, lastTurns, loadRivals } from '../../queries/load/capture.ts';
import { load } from '../../queries/load/records.ts';
import { loadSourcesOf } from '../../queries/load/surroundings.ts';
import { spaceFor } from '../../queries/spaces.ts';
import type { Decision, Outcome } from '../../rules/capture/decision.ts';
import { KnownFacts } from '../../rules/capture/known-facts.ts';
import { spaceStateOf } from '../../rules/capture/standing.ts';
import type { LoadContext } from '../../rules/context.ts';
import { openSpace } from '../../rules/spaces.ts';
import { type FactRecord, parseHeader, parseRecord, type PassportRecord } from './format.ts';
import { type PassportIds, passportIds, pastUndone } from './ids.ts';
import { screenFacts, screenSources } from './screen.ts';
import { takeSuccession, type Taking } from './take-fact.ts';
import { takeSource } from './take-source.ts';

const BROUGHT_BY = query<{ ids: string[]; origin: string }, { id: string }>('passport/brought-by');

const MOST_RECORDS = 200;

/** All of a request is stored, or none of it. */
export async function importPassport(
  core: Core,
  scope: Scope,
  input: { space?: string | null; importId?: string | null; header: unknown; records: readonly unknown[] },
): Promise<Decision[]> {
  need(scope, 'WRITE');
  const space = spaceFor(core, scope, input.space);
  const origin = core.keyring.hash(scope.tenant, 'passport-origin', parseHeader(input.header).id);
  atMost('The number of records', input.records.length, MOST_RECORDS);
  const records = input.records.map(parseRecord);
  if (records.length === 0) return [];
  const ids = passportIds(core, scope.tenant, space.id);

  const policy = await policyForSpace(core, scope, space.id);
  const sources = records.flatMap(({ is, record }) => (is === 'source' ? [record] : []));
  const facts = records.flatMap(factsIn);
  const [screened, wordings] = await Promise.all([
    screenSources({ core, scope, space, importId: input.importId }, policy, sources),
    screenFacts(core, policy, facts),
  ]);
  const analyses = [...screened.values()].map(({ analysis }) => analysis);

  return execute(core, scope, {
    async load(tx, context) {
      const { journal } = context;
      const arrivals = analyses.map(({ arrival }) => arrival);
      for (let loaded = -1; loaded < (loaded = [...journal].length);)
        await loadRecords(tx, context, pastUndone(ids, journal), records);
      journal.know(await findEarlier(tx, arrivals));
      await load(tx, context, 'space', [space.id]);
      await loadRivals(tx, context, space.id, [
        ...analyses.map(claimsIn),
        ...facts.map(({ fact: { text, triples }, speaker }) => ({
          speaker,
          proposals: [{ text, claims: triples.map((triple) => ({ triple, phase: 'holds' as const })) }],
        })),
      ]);
      const loaded = journal.all('memory').map(({ id }) => id);
      const brought = new Set((await tx.run(BROUGHT_BY, { ids: loaded, origin })).map(({ id }) => id));
      return { brought, lastTurn: await lastTurns(tx, arrivals) };
    },
    *decide(context, { brought, lastTurn }) {
      const { journal } = context;
      const spaceState = spaceStateOf(context, space.id);
      openSpace(context, space);
      const concerns: string[] = [];
      const event: Draft = {
        type: 'passport.imported',
        space: space.id,
        concerns,
        data: { origin, records: records.length },
      };
      journal.emit(event);
      const idle = journal.events.length;
      // A passport's facts have been reconciled with each other already, so they meet only the space's other facts.
      const known = new KnownFacts(journal, spaceState.names, (fact) => (brought.has(fact.id) ? null : fact));
      const taking: Taking = {
        ...spaceState,
        known,
        policy,
        ids: pastUndone(ids, journal),
        wordings,
        brought,
        lastTurn,
        event,
      };
      const outcomes: Outcome[][] = [];
      for (const { is, record } of records) {
        if (is === 'succession') {
          outcomes.push(takeSuccession(taking, record));
          continue;
        }
        const source = screened.get(record);
        outcomes.push(source ? yield* takeSource(taking, record, source) : []);
      }
      // What brings nothing leaves no event, and does not bring back the name of a space that was erased.
      if (journal.events.length === idle) journal.events.length = 0;
      concerns.push(...[...brought].filter((id) => journal.get('memory', id).serial === 0));
      return outcomes;
    },
    answer: decisionsOf,
  });
}

function factsIn({ is, record }: PassportRecord): { fact: FactRecord; speaker: string | null; spoken: boolean }[] {
  if (is === 'succession') return [];
  return record.facts.map((fact) => ({
    fact,
    speaker: record.speaker?.name ?? null,
    spoken: record.role === 'USER' || record.type[0] === 'Entry' || (record.type[0] === 'Image' && !record.role),
  }));
}

/** Loads what the space already has of these records, tombstones too. */
async function loadRecords(
  tx: Runner,
  context: LoadContext,
  ids: PassportIds,
  records: PassportRecord[],
): Promise<void> {
  const sources = records
    .flatMap(({ is, record }) =>
      is === 'source' ? [record.id, ...(record.attachedTo ? [record.attachedTo] : [])] : [],
    )
    .map((iri) => ids.inward('source', iri));
  const memories = records.flatMap(({ is, record }) => {
    if (is === 'succession') return [record.earlier, ...(record.later ? [record.later.id] : [])];
    const origins = record.facts.flatMap(({ derivedFrom = [] }) => derivedFrom);
    return [...record.passages, ...record.facts].map(({ id }) => id).concat(origins);
  });
  await load(tx, context, 'source', sources);
  await load(
    tx,
    context,
    'memory',
    memories.map((iri) => ids.inward('memory', iri)),
  );
  const waiting = context.journal.all('memory').filter(({ state }) => state.status === 'QUARANTINED');
  await loadSourcesOf(
    tx,
    context.journal,
    waiting.map(({ id }) => id),
  );
}
