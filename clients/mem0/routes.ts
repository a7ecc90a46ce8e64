import { z } from 'zod';
import { ViewerDocument } from '../generated/operations.ts';
import { badInput } from './ask.ts';
import { listEntities } from './entities.ts';
import { eraseAll, eraseEverything, eraseMany, eraseOne } from './erase.ts';
import type { Dialect } from './filters.ts';
import { findMemory, show } from './memory.ts';
import { KINDS } from './owners.ts';
import { history, list, search } from './read.ts';
import { route, type Route } from './route.ts';
import * as shapes from './shapes.ts';
import { add, giveFeedback, update } from './write.ts';

/** What both of mem0's APIs have, each under paths of its own. `one` is a memory's. */
function common(dialect: Dialect, paths: Record<'add' | 'search' | 'all' | 'one' | 'history', string>): Route[] {
  return [
    route({
      method: 'post',
      path: paths.add,
      summary: 'Store messages, and draw facts from them',
      body: shapes.addition,
      answer: shapes.added,
      run: (ask, { body }) => add(ask, body),
    }),
    route({
      method: 'post',
      path: paths.search,
      summary: 'Find the facts and messages that bear on a query',
      body: shapes.search,
      answer: shapes.found,
      run: (ask, { body }) => search(ask, body, dialect),
    }),
    route({
      method: 'delete',
      path: paths.all,
      summary: 'Erase all that was stored under some ids',
      query: shapes.clearing,
      answer: shapes.erased,
      run: (ask, { query }) => eraseAll(ask, query, dialect),
    }),
    route({
      method: 'get',
      path: paths.one,
      summary: 'Read a memory',
      answer: shapes.memory,
      run: async (ask, { params }) => show(await findMemory(ask, params.id)),
    }),
    route({
      method: 'put',
      path: paths.one,
      summary: 'Reword a fact',
      body: shapes.update,
      answer: shapes.memory.extend({ text: z.string().nullable(), message: z.string() }),
      async run(ask, { params, body }) {
        const memory = (await update(ask, [{ ...body, memory_id: params.id }]))[0]!;
        return { ...memory, text: memory.memory, message: `Memory updated successfully!${heldAmong([memory])}` };
      },
    }),
    route({
      method: 'delete',
      path: paths.one,
      summary: 'Erase a memory, with its words in the messages that it came from',
      query: shapes.deletion,
      answer: shapes.erased,
      run: (ask, { params, query }) => eraseOne(ask, params.id, query.delete_linked),
    }),
    route({
      method: 'get',
      path: paths.history,
      summary: "List a memory's changes. Needs AUDIT",
      answer: z.array(shapes.change),
      run: (ask, { params }) => history(ask, params.id),
    }),
  ];
}

function heldAmong(updated: { id: string; status: string }[]): string {
  const held = updated.filter(({ status }) => ['PENDING', 'QUARANTINED'].includes(status)).map(({ id }) => id);
  return held.length > 0 ? ` Held for review: ${held.join(', ')}` : '';
}

/** `read` gives the results from the `skip`th, and how many there are in all. */
async function paged<Result>(
  address: string,
  { page = 1, page_size: size }: { page?: number; page_size: number },
  read: (skip: number) => Promise<{ count: number; results: Result[] }>,
): Promise<{ count: number; next: string | null; previous: string | null; results: Result[] }> {
  const { count, results } = await read((page - 1) * size);
  const link = (to: number): string => `${address}?page=${to}&page_size=${size}`;
  return {
    count,
    next: page * size < count ? link(page + 1) : null,
    previous: page > 1 ? link(page - 1) : null,
    results,
  };
}

export const HOSTED: Route[] = [
  route({
    method: 'get',
    path: '/v1/ping/',
    summary: 'Check the key. The tenant stands for the organisation and the project',
    answer: z.object({ status: z.literal('ok'), org_id: z.string(), project_id: z.string() }),
    async run(ask) {
      const { tenant } = (await ask(ViewerDocument, {})).viewer;
      return { status: 'ok' as const, org_id: tenant, project_id: tenant };
    },
  }),
  ...common('hosted', {
    add: '/v3/memories/add/',
    search: '/v3/memories/search/',
    all: '/v1/memories/',
    one: '/v1/memories/:id/',
    history: '/v1/memories/:id/history/',
  }),
  route({
    method: 'post',
    path: '/v3/memories/',
    summary: 'List facts, newest first, 100 to a page',
    query: shapes.paging,
    body: shapes.listing,
    answer: shapes.memoryPage,
    run(ask, { query, body, address }) {
      const { page, page_size = 100 } = { ...body, ...query };
      return paged(address, { page, page_size }, (skip) => list(ask, body, 'hosted', { skip, take: page_size }));
    },
  }),
  route({
    method: 'put',
    path: '/v1/batch/',
    summary: 'Reword several facts',
    body: shapes.batchUpdate,
    answer: shapes.done,
    async run(ask, { body }) {
      const updated = await update(ask, body.memories);
      return { message: `Successfully updated ${updated.length} memories${heldAmong(updated)}` };
    },
  }),
  route({
    method: 'delete',
    path: '/v1/batch/',
    summary: 'Erase several memories, all or none',
    body: shapes.batchDelete,
    answer: shapes.erased,
    run: (ask, { body }) =>
      eraseMany(
        ask,
        body.memories.map(({ memory_id }) => memory_id),
      ),
  }),
  route({
    method: 'get',
    path: '/v1/entities/',
    summary: 'List users, agents, apps and runs',
    query: shapes.paging,
    answer: shapes.entityPage,
    async run(ask, { query, address }) {
      const all = await listEntities(ask);
      // A client's `reset` deletes what one unpaged call lists.
      const { page, page_size = page ? 100 : Math.max(all.length, 1) } = query;
      const read = async (skip: number): Promise<{ count: number; results: typeof all }> => ({
        count: all.length,
        results: all.slice(skip, skip + page_size),
      });
      return paged(address, { page, page_size }, read);
    },
  }),
  route({
    method: 'delete',
    path: '/v2/entities/:type/:id/',
    summary: 'Erase a user, agent, app or run',
    answer: shapes.erased,
    run(ask, { params: { type, id } }) {
      if (!KINDS.some((kind) => kind === type) || id === '*') throw badInput(`Name one ${KINDS.join(' or ')}.`);
      return eraseAll(ask, { [`${type}_id`]: id }, 'hosted');
    },
  }),
  route({
    method: 'post',
    path: '/v1/feedback/',
    summary: 'Say whether a memory helped',
    body: shapes.feedback,
    answer: shapes.done,
    run: (ask, { body }) => giveFeedback(ask, body),
  }),
];

export const SELF_HOSTED: Route[] = [
  ...common('self-hosted', {
    add: '/memories',
    search: '/search',
    all: '/memories',
    one: '/memories/:id',
    history: '/memories/:id/history',
  }),
  route({
    method: 'get',
    path: '/memories',
    summary: 'List facts, newest first',
    query: shapes.plainListing,
    answer: shapes.listed,
    async run(ask, { query: { top_k, limit, ...ids } }) {
      return { results: (await list(ask, ids, 'self-hosted', { skip: 0, take: top_k ?? limit ?? Infinity })).results };
    },
  }),
  route({
    method: 'post',
    path: '/reset',
    summary: 'Erase every space that the key may see',
    answer: shapes.erased,
    run: eraseEverything,
  }),
];
