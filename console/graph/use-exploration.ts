import { useQueries, type UseQueryResult } from '@tanstack/react-query';
import { useSearchParams } from 'react-router';
import { apiQuery, useApi, useShown } from '../data/index.ts';
import {
  FactsAtDocument,
  OutdatedFactsDocument,
  PathsDocument,
  type PathsQuery,
  RecallDocument,
  type RecallQuery,
  RelationsDocument,
  type RelationsQuery,
} from '../generated/operations.ts';
import { dayStart } from '../ui/index.ts';
import { draw, type Drawing, type Statement, statementOf, statementsIn } from './model.ts';

const FIRST_RELATIONS = 120;
const FIRST_FACTS = 200;
export const NEIGHBOURS = 60;

export interface Exploration {
  base: UseQueryResult<RelationsQuery>;
  recall: UseQueryResult<RecallQuery>;
  paths: UseQueryResult<PathsQuery>;
  drawing: Drawing;
  /** What held on the day that is drawn; null for now. */
  past: Statement[] | null;
  lit: ReadonlySet<string>;
  /** Whether the space holds more than is drawn. */
  partial: boolean;
  /** When the first thing that is known began to hold. */
  earliest: number;
  error: Error | null;
}

/** What the address asks to see: a space's first relations or those of a past day, and what was opened or found. */
export function useExploration(space: string): Exploration {
  const [params] = useSearchParams();
  const [entity = '', to = '', query = '', on = '', opened = ''] = ['entity', 'to', 'q', 'on', 'open'].map(
    (name) => params.get(name) ?? '',
  );
  const validAt = dayStart(on, 1);

  const base = useApi(RelationsDocument, { space, first: FIRST_RELATIONS });
  const around = useQueries({
    queries: [...new Set([...opened.split(','), entity])]
      .filter(Boolean)
      .map((id) => apiQuery(RelationsDocument, { space, entity: id, first: NEIGHBOURS })),
  });
  const outdated = useApi(OutdatedFactsDocument, { space });
  const past = useApi(
    FactsAtDocument,
    { space, validAt, first: FIRST_FACTS },
    { enabled: validAt !== null, keep: true },
  );
  const paths = useApi(PathsDocument, { from: entity, to }, { enabled: entity !== '' && to !== '' });
  const recall = useShown(
    RecallDocument,
    { input: { spaces: [space], query, validAt, limit: 5, filter: { verbatim: false } } },
    query !== '',
  );

  const found = paths.data?.paths.nodes.flatMap(({ relations }) => relations) ?? [];
  const relations = [...[base, ...around].flatMap(({ data }) => data?.relations.nodes ?? []), ...found];
  const items = recall.data?.recall.items ?? [];
  const then = validAt ? past.data?.memories : undefined;
  const recalled = items.map(({ memory }) => memory).filter(({ status }) => then || status === 'ACTIVE');
  const statements = [...(then ? statementsIn(then.nodes) : relations.map(statementOf)), ...statementsIn(recalled)];
  const dated = [...relations.map(({ memory }) => memory), ...(outdated.data?.memories.nodes ?? [])];

  return {
    base,
    recall,
    paths,
    past: then ? statements : null,
    drawing: draw(
      statements,
      relations.flatMap(({ subject, object }) => [subject, object]),
    ),
    lit: new Set(
      [...found.map(({ memory }) => memory), ...items.flatMap(({ memory, path }) => [memory, ...path])].map(
        ({ id }) => id,
      ),
    ),
    partial: (then ?? base.data?.relations)?.pageInfo.hasNextPage ?? false,
    earliest: Math.min(Date.now(), ...dated.map(({ at, validFrom }) => Date.parse(validFrom ?? at))),
    error: past.error,
  };
}
