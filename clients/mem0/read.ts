import type { z } from 'zod';
import * as Api from '../generated/operations.ts';
import { MemtrailError } from '../sdk/errors.ts';
import { type Ask, LARGEST_PAGE, walk } from './ask.ts';
import { type Dialect, type Fields, select, type Selection } from './filters.ts';
import { findMemory, only, show } from './memory.ts';
import { IDS, type Ids } from './owners.ts';
import type * as shapes from './shapes.ts';
import { instantOf } from './times.ts';

type Listing = z.infer<typeof shapes.listing>;
type Hit = Api.Mem0HitsFragment['items'][number];

const MOST_SPACES = 100;
/** A recall's score has no upper bound. This one is shown as 0.5. */
const MIDDLING_SCORE = 4;

/** The ids, `filters`, `metadata` and dates of a request must all hold. */
export function selectionOf(
  request: Ids & Pick<Listing, 'filters' | 'metadata' | 'start_date' | 'end_date'>,
  dialect: Dialect,
): Selection {
  const { filters = {}, metadata = {}, start_date: gte, end_date: lte } = request;
  const AND: Fields[] = [filters, ...IDS.flatMap((name) => (request[name] ? [{ [name]: request[name] }] : []))];
  if (Object.keys(metadata).length > 0) AND.push({ metadata });
  if (gte) AND.push({ created_at: { gte } });
  if (lte) AND.push({ created_at: { lte } });
  return select({ AND }, dialect);
}

export async function search(
  ask: Ask,
  body: z.infer<typeof shapes.search>,
  dialect: Dialect,
): Promise<z.infer<typeof shapes.found>> {
  const { query, top_k: wanted = body.limit ?? 10, reference_date: asked } = body;
  const selection = selectionOf(body, dialect);
  const filter: Api.MemoryFilter = {
    ...selection.filter,
    status: body.latest_only ? ['ACTIVE'] : ['ACTIVE', 'SUPERSEDED'],
  };
  const spaces = selection.spaces ?? (await spacesWith(ask, filter));
  if (spaces.length === 0) return { results: [] };

  const input: Api.RecallInput = {
    spaces,
    query,
    filter,
    limit: wanted,
    maxTokens: 0,
    effort: body.rerank ? 'THOROUGH' : 'FAST',
    at: asked === undefined ? null : instantOf('reference_date', asked).start,
  };
  const ofFacts = { ...input, filter: { ...filter, verbatim: false } };
  const { all, facts } = await ask(Api.Mem0SearchDocument, { all: input, facts: ofFacts });
  if (all.mode === 'NONE') throw new MemtrailError('UNAVAILABLE', 'Memory cannot be read just now. Try again shortly.');
  const results = factsFirst(all.items, facts.items).map(({ memory, score }) => ({
    ...only(body.fields, show(memory, selection.pinned)),
    score: Math.max(score, 0) / (Math.max(score, 0) + MIDDLING_SCORE),
  }));
  return { results: results.filter(({ score }) => score >= body.threshold).slice(0, wanted) };
}

/**
 * A recall prefers a message to the facts in it, and a mem0 program updates and deletes what it finds. So each message
 * gives its place to those of its facts that bear on the query, and follows them only if it says more.
 */
function factsFirst(hits: Hit[], facts: Hit[]): Hit[] {
  const listed = hits.flatMap((hit) => {
    if (!hit.memory.verbatim) return [hit];
    const [said] = hit.memory.origins.nodes;
    const quotesIn = ({ memory }: Hit): string[] =>
      memory.origins.nodes.flatMap(({ source, quote }) => (source.id === said?.source.id && quote ? [quote] : []));
    const own = facts.filter((fact) => quotesIn(fact).length > 0).map((fact) => ({ ...fact, score: hit.score }));
    const left = own.flatMap(quotesIn).reduce((text, quote) => text.replace(quote, ''), said?.quote ?? '');
    return own.length === 0 || /[\p{L}\p{N}]{4}/u.test(left) ? [...own, hit] : own;
  });
  return listed.filter(({ memory }, index) => listed.findIndex((other) => other.memory.id === memory.id) === index);
}

async function spacesWith(ask: Ask, filter: Api.MemoryFilter): Promise<string[]> {
  const spaces = new Set<string>();
  for await (const { space } of skim(ask, { filter })) {
    if (space !== null) spaces.add(space);
    if (spaces.size > MOST_SPACES) {
      throw new MemtrailError('LIMIT_EXCEEDED', `A search reads at most ${MOST_SPACES} users. Name a \`user_id\`.`);
    }
  }
  return [...spaces];
}

/** Ids and spaces alone, which is no read of content. */
export function skim(
  ask: Ask,
  among: { space?: string | null; filter: Api.MemoryFilter },
): AsyncGenerator<Api.Mem0SkimQuery['memories']['nodes'][number]> {
  return walk(async (after) => (await ask(Api.Mem0SkimDocument, { ...among, first: LARGEST_PAGE, after })).memories);
}

/** Facts, newest first, from the `skip`th. */
export async function list(
  ask: Ask,
  request: Listing,
  dialect: Dialect,
  { skip, take }: { skip: number; take: number },
): Promise<z.infer<typeof shapes.listed> & { count: number }> {
  const { spaces, filter, narrowed, pinned } = selectionOf(request, dialect);
  // A fact may have been replaced under another agent, app or run, and must not go missing from its own for that.
  const status: Api.MemoryStatus[] = (request.latest_only ?? !narrowed) ? ['ACTIVE'] : ['ACTIVE', 'SUPERSEDED'];
  const among = { space: spaces?.length === 1 ? spaces[0] : null, filter: { ...filter, status, verbatim: false } };
  const count = (await ask(Api.Mem0CountDocument, among)).memories.totalCount;

  const results: z.infer<typeof shapes.listed>['results'] = [];
  const end = skip < count ? Math.min(skip + take, count) : 0;
  for (let place = 0, after: string | null = null; place < end;) {
    const variables: Api.Mem0ListQueryVariables = {
      ...among,
      after,
      first: Math.min((place < skip ? skip : end) - place, LARGEST_PAGE),
    };
    const page: Api.Mem0ListQuery['memories'] =
      place < skip
        ? { ...(await ask(Api.Mem0SkimDocument, variables)).memories, nodes: [] }
        : (await ask(Api.Mem0ListDocument, variables)).memories;
    results.push(...page.nodes.map((memory) => only(request.fields, show(memory, pinned))));
    if (!page.pageInfo.hasNextPage) break;
    [place, after] = [place + variables.first, page.pageInfo.endCursor];
  }
  return { count, results };
}

/** From the ledger. An erased memory keeps its steps, and none of its words. */
export async function history(ask: Ask, id: string): Promise<z.infer<typeof shapes.change>[]> {
  await findMemory(ask, id, { evenErased: true });
  const changes: z.infer<typeof shapes.change>[] = [];
  for await (const { position, type, at } of walk(
    async (after) => (await ask(Api.Mem0ChangesDocument, { id, after })).events,
  )) {
    const last = changes.at(-1);
    const event = !last
      ? 'ADD'
      : type === 'memory.edited'
        ? 'UPDATE'
        : /forgotten|rejected/.test(type)
          ? 'DELETE'
          : null;
    if (!event) continue;
    const text = (await ask(Api.Mem0TextAtDocument, { id, position })).memory?.text ?? null;
    const texts = { old_memory: last?.new_memory ?? null, new_memory: text };
    changes.push({ id: String(position), memory_id: id, event, ...texts, created_at: at, updated_at: at });
  }
  return changes;
}
