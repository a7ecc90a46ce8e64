import { afterAll, describe, expect, it } from '@jest/globals';
import type { Query, Runner } from '../../cypher/index.ts';
import { useService } from '../../testing/service.ts';
import { openReranker } from '../models/index.ts';
import { createSearch, type Search, type SearchOptions, type SearchRequest } from './index.ts';

const service = useService();
const reranker = openReranker({ env: process.env });
const opened: Search[] = [];

const CHATTER = [
  'The kettle needs descaling again.',
  'A van blocked the cycle lane this morning.',
  'Is it cheaper to post the rug or to collect it?',
  'The choir rehearsal overran by an hour.',
];
const PASSAGES = [
  { title: 'Salt Harbour (film)', text: 'Salt Harbour is a 1961 drama film directed by Edda Vornholt.' },
  { title: 'Edda Vornholt', text: 'Edda Vornholt grew up on a farm in Tromsdal, and trained as a painter.' },
  { title: 'Pim Oakes', text: 'Pim Oakes is a film director whose birthplace is Hull.' },
  { title: 'Ravi Lund', text: 'Ravi Lund is a director of comedies who was raised in Malmo.' },
];
const TWO_HOPS = 'Where was the director of Salt Harbour raised?';

function newSearch(options: Partial<SearchOptions> = {}) {
  const { db, embedder } = service.core;
  const search = createSearch({ db, embedder, reranker, log: { warn() {} }, env: {}, ...options });
  opened.push(search);
  return search;
}

/** A tenant of its own, and a way to search its spaces as they stand. */
async function newTenant(said: string[] = [], search: Search = service.core.search) {
  const client = await service.tenant();
  for (const [index, text] of said.entries()) await client.say(text, { conversation: `c${index}` });
  const spaces = async () =>
    (await service.cypher(
      'MATCH (s:Space {tenant: $tenant}) WHERE s.serial > 0 RETURN s.id AS id, s.revision AS revision, s.erasedAt AS erasedAt, null AS epoch',
      {
        tenant: client.tenant,
      },
    )) as unknown as SearchRequest['spaces'];
  async function find(query: string, request: Partial<SearchRequest> = {}, through = search) {
    const defaults = { statuses: ['ACTIVE', 'SUPERSEDED'], among: null, effort: 'FAST', limit: 10 } as const;
    const found = await through.find({
      ...defaults,
      tenant: client.tenant,
      spaces: await spaces(),
      at: new Date().toISOString(),
      query,
      ...request,
    });
    const ids = found.hits.flatMap(({ id, path }) => [id, ...path]);
    const rows = await service.cypher(
      'MATCH (r:Record) WHERE r.id IN $ids RETURN r.id AS id, coalesce(r.text, r.name) AS words',
      { ids },
    );
    const words = (id: string) => rows.find((row) => row.id === id)?.words as string;
    return {
      ...found,
      texts: found.hits.map(({ id }) => words(id)),
      paths: found.hits.map(({ path }) => path.map(words)),
    };
  }
  async function graphs() {
    const rows = await service.cypher('CALL gds.graph.list() YIELD graphName RETURN graphName');
    const ids = (await spaces()).map(({ id }) => id);
    return rows.map(({ graphName }) => graphName as string).filter((name) => ids.some((id) => name.includes(id)));
  }
  return { ...client, spaces, find, graphs };
}

function failing(...names: string[]): Runner {
  return {
    run: <Params, Row>(query: Query<Params, Row>, params: Params) =>
      names.includes(query.name) ? Promise.reject(new Error('down')) : service.core.db.run(query, params),
  };
}

describe('search', () => {
  afterAll(() => Promise.all([...opened, reranker].map((each) => each.close())));

  it('follows a link from one passage to another among conversations, and shows the path', async () => {
    const tenant = await newTenant(CHATTER);
    await tenant.ingest(PASSAGES);
    const { hits, texts, paths, failed } = await tenant.find(TWO_HOPS);
    expect(failed).toEqual([]);
    expect(texts.slice(0, 2)).toEqual([PASSAGES[0].text, PASSAGES[1].text]);
    expect(paths[1].slice(-3)).toEqual([PASSAGES[0].text, 'Edda Vornholt', PASSAGES[1].text]);
    for (const { score, breakdown } of hits) {
      expect(breakdown.reduce((sum, { value }) => sum + value, 0)).toBeCloseTo(score, 9);
      expect(breakdown.map(({ signal }) => signal)).toEqual(expect.arrayContaining(['vector', 'keyword', 'graph']));
    }
    expect((await tenant.find('who was late because of the van?')).texts[0]).toBe(CHATTER[1]);

    const withoutGraph = await tenant.find(TWO_HOPS, {}, newSearch({ env: { MEMTRAIL_RECALL_WITHOUT: 'graph' } }));
    expect(withoutGraph.texts[1]).not.toBe(PASSAGES[1].text);
    const thorough = await tenant.find(TWO_HOPS, { effort: 'THOROUGH' });
    expect(thorough.hits[0].breakdown.map(({ signal }) => signal)).toContain('rerank');
  }, 300_000);

  it('finds the reply to a question that matches', async () => {
    const tenant = await newTenant(CHATTER);
    const messages = [
      { speaker: 'Noor', text: 'So which mountain did you end up climbing?' },
      { speaker: 'Wim', text: 'The Eiger, with my cousin, in dreadful fog.' },
    ];
    await tenant.observe({ conversation: 'trip', messages });
    expect((await tenant.find('Which mountain did Wim climb?')).texts[0]).toBe(messages[1].text);
  });

  it('gives one place to a turn and its facts, and one to a message that is repeated', async () => {
    const tenant = await newTenant(['I play the oboe.']);
    await tenant.observe({ conversation: 'nag', messages: Array(80).fill({ text: 'Has the oboe reed arrived?' }) });
    expect((await tenant.facts()).length).toBe(1);
    expect((await tenant.find('oboe')).texts.sort()).toEqual(['Has the oboe reed arrived?', 'I play the oboe.']);
  });

  it('ranks what holds now above what it replaced, unless the question is about the past', async () => {
    const tenant = await newTenant(CHATTER);
    await tenant.say('I live in Trieste and I work at Norvik.', { at: '2020-01-10T10:00:00Z' });
    await tenant.say('We just moved to Aarhus!', { conversation: 'b', at: '2023-05-10T10:00:00Z' });
    expect((await tenant.find('where do I live')).texts[0]).toContain('Aarhus');
    expect((await tenant.find('do I live in Trieste')).texts[0]).toContain('Aarhus');
    expect((await tenant.find('where did I live before I moved')).texts[0]).toContain('Trieste');
    expect((await tenant.find('where do I work')).texts[0]).toBe('User works at Norvik');
  });

  it('uses the time that a question names', async () => {
    const tenant = await newTenant();
    const dishes = {
      '2024-03-12': 'I cooked a leek pie.',
      '2024-05-14': 'I cooked a fish stew.',
      '2024-07-16': 'I cooked lentils.',
    };
    for (const [day, text] of Object.entries(dishes))
      await tenant.say(text, { conversation: day, at: `${day}T18:00:00Z` });
    const top = async (query: string) => (await tenant.find(query, { at: '2024-07-17T09:00:00.000Z' })).texts[0];
    expect(await top('what did I cook in March')).toContain('leek');
    expect(await top('what did I cook in May?')).toContain('fish');
    expect(await top('what happened yesterday')).toContain('lentils');
  });

  it('lets use break a tie, and never outweigh relevance', async () => {
    const tenant = await newTenant(['Spare key: blue drawer.', 'Spare key: green drawer.', 'The spare room is cold.']);
    const [, second] = (await tenant.find('spare key')).texts;
    const use = (text: string, recalls: number) =>
      service.cypher('MATCH (m:Memory {tenant: $tenant, text: $text}) SET m.recalls = $recalls', {
        tenant: tenant.tenant,
        text,
        recalls,
      });
    const scoreOf = async (text: string) => {
      const { texts, hits } = await tenant.find('spare key');
      return hits[texts.indexOf(text)].score;
    };
    const before = await scoreOf(second);
    await Promise.all([use(second, 20), use('The spare room is cold.', 1_000_000)]);
    expect(await scoreOf(second)).toBeGreaterThan(before);
    expect((await tenant.find('spare key')).texts.slice(0, 2)).not.toContain('The spare room is cold.');
  });

  it('returns nothing for what is unrelated, and takes Lucene syntax as text', async () => {
    const tenant = await newTenant(CHATTER);
    for (const query of ['who won the battle of Lepanto', 'qwrtz vlorp']) {
      expect({ query, ...(await tenant.find(query)) }).toMatchObject({ query, texts: [], failed: [] });
    }
    const wildcard = await tenant.find('*:* OR terms:[a TO z]');
    expect(wildcard.failed).toEqual([]);
    expect(
      wildcard.hits.flatMap(({ breakdown }) =>
        breakdown.filter(({ signal, value }) => signal === 'keyword' && value > 0),
      ),
    ).toEqual([]);
    expect((await tenant.find('kettle~ AND (descaling^ "')).texts[0]).toBe(CHATTER[0]);
  });

  it('finds the best of what a narrow filter passes, and a fact where its turn is filtered out', async () => {
    const tenant = await newTenant(['I love sailing.']);
    const [fact] = await tenant.facts();
    const messages = Array.from({ length: 150 }, (_, index) => ({ text: `Sailing log ${index}: sailing, sailing.` }));
    await tenant.observe({ conversation: 'log', messages });
    const [{ serial }] = await service.cypher('MATCH (m:Memory {id: $id}) RETURN m.serial AS serial', { id: fact.id });
    expect((await tenant.find('sailing log', { among: [serial as number] })).texts).toEqual([fact.text]);
  });

  it('scores a space the same whatever another tenant holds', async () => {
    const tenant = await newTenant(CHATTER);
    const at = new Date().toISOString();
    const before = await tenant.find('kettle rehearsal', { at });
    const other = await newTenant();
    await other.observe({ messages: Array.from({ length: 40 }, (_, index) => ({ text: `kettle ${index}` })) });
    expect(before.hits.length).toBeGreaterThan(1);
    expect((await tenant.find('kettle rehearsal', { at })).hits).toEqual(before.hits);
  });

  it.each([
    ['small', 0],
    ['larger', 320],
  ])('hops over what was just written to a %s space', async (_, size) => {
    const tenant = await newTenant();
    for (let done = 0; done < size; done += 80) {
      await tenant.observe({
        messages: Array.from({ length: 80 }, (_, index) => ({ text: `ticket ${done + index}` })),
      });
    }
    await tenant.ingest([PASSAGES[0], ...PASSAGES.slice(2)]);
    await tenant.find(TWO_HOPS);
    await tenant.ingest([PASSAGES[1]]);
    const { texts, paths } = await tenant.find(TWO_HOPS);
    expect(paths[texts.indexOf(PASSAGES[1].text)]).toContain('Edda Vornholt');
  });

  it('never hops over what another process erased, and projects again when GDS has lost the graph', async () => {
    const other = newSearch();
    const tenant = await newTenant([], other);
    const decisions = await tenant.ingest(PASSAGES);
    const graphPart = async () => {
      const { texts, hits, failed } = await tenant.find(TWO_HOPS);
      expect(failed).toEqual([]);
      return hits[texts.indexOf(PASSAGES[1].text)]?.breakdown.find(({ signal }) => signal === 'graph')?.value ?? 0;
    };
    const linked = await graphPart();
    const [lost] = await tenant.graphs();
    await service.cypher('CALL gds.graph.drop($lost) YIELD graphName RETURN graphName', { lost });
    expect(await graphPart()).toBe(linked);

    const [stale] = await tenant.graphs();
    await tenant.forget({ sources: [decisions[0].memory.evidence.nodes[0].source.id] });
    expect(await tenant.graphs()).not.toContain(stale);
    expect(await graphPart()).toBeLessThan(linked / 2);
  });

  it('replaces a projection that is older than an erasure, though nobody dropped it', async () => {
    const search = newSearch();
    const tenant = await newTenant([], search);
    await tenant.ingest(PASSAGES);
    await tenant.find(TWO_HOPS);
    const [before] = await tenant.graphs();
    await tenant.find(TWO_HOPS, {
      spaces: (await tenant.spaces()).map((space) => ({ ...space, erasedAt: space.revision })),
    });
    expect((await tenant.graphs()).filter((name) => name !== before)).toHaveLength(1);
  });

  it('keeps no more projections than its budget, and none once closed', async () => {
    const search = newSearch({ env: { MEMTRAIL_GRAPH_SPACES: '1' } });
    const tenant = await newTenant([], search);
    for (const space of ['one', 'two', 'three']) await tenant.ingest(PASSAGES.slice(0, 2), space);
    expect(await tenant.find(TWO_HOPS)).toMatchObject({ failed: [] });
    await search.drop('no such space');
    expect(await tenant.graphs()).toHaveLength(1);
    await search.close();
    expect(await tenant.graphs()).toEqual([]);
  });

  it('keeps its projections within the heap that they are allowed, as GDS itself sizes them', async () => {
    const search = newSearch({ env: { MEMTRAIL_GRAPH_MB: '5' } });
    const tenant = await newTenant([], search);
    for (const space of 'abcde') await tenant.ingest(PASSAGES, space);
    expect(await tenant.find(TWO_HOPS)).toMatchObject({ failed: [] });
    await search.drop('no such space');
    const [{ graphs, bytes }] = await service.cypher(
      `CALL gds.graph.list() YIELD graphName, sizeInBytes WHERE graphName IN $names
       RETURN count(*) AS graphs, sum(sizeInBytes) AS bytes`,
      { names: await tenant.graphs() },
    );
    expect(graphs).toBe(3);
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThan(5 * 2 ** 20);
  });

  it('answers from the other stages when one fails, and names it', async () => {
    const tenant = await newTenant();
    await tenant.ingest(PASSAGES);
    const down = () => Promise.reject(new Error('down'));
    const broken = {
      embed: { embedder: { ...service.core.embedder, embedQuery: down } },
      vector: { db: failing('search/match-vector') },
      keyword: { db: failing('search/match-keywords') },
      graph: { db: failing('search/spread') },
      rerank: { reranker: { ...reranker, score: down } },
    };
    for (const [stage, options] of Object.entries(broken)) {
      const { failed, texts } = await tenant.find(
        'Who directed Salt Harbour?',
        { effort: stage === 'rerank' ? 'THOROUGH' : 'FAST' },
        newSearch(options),
      );
      expect({ failed, top: texts[0] }).toEqual({ failed: [stage], top: PASSAGES[0].text });
    }
  });

  describe('from a copy of the space', () => {
    /** A search that has copied the tenant's space, as another process would, and what it sends for each question. */
    async function copying(tenant, env = {}) {
      let sent: string[] = [];
      const run: Runner['run'] = (query, params) => (sent.push(query.name), service.core.db.run(query, params));
      const search = newSearch({ db: { run }, env });
      const at = new Date().toISOString();
      async function find(query: string, request = {}) {
        sent = [];
        const found = await tenant.find(query, { at, settled: await tenant.position(), ...request }, search);
        return { ...found, copied: !sent.includes('search/match-vector') };
      }
      async function untilCopied(tries = 100) {
        while (tries-- > 0) if ((await find('anything')).copied) return true;
        return false;
      }
      async function expectSameAsIndexes(query: string, request = {}) {
        const [copied, indexed] = [await find(query, request), await tenant.find(query, { at, ...request })];
        expect({
          query,
          copied: copied.copied,
          texts: copied.texts,
          scores: copied.hits.map(({ score }) => score),
        }).toEqual({
          query,
          copied: true,
          texts: indexed.texts,
          scores: indexed.hits.map(({ score }) => expect.closeTo(score, 2)),
        });
        return copied.texts;
      }
      return { find, untilCopied, expectSameAsIndexes };
    }

    it('ranks as the indexes do, through writes, use, supersession, archiving and filters', async () => {
      const tenant = await newTenant(['I live in Trieste and I work at Norvik.']);
      await tenant.observe({ conversation: 'chat', messages: CHATTER.map((text) => ({ text })) });
      const { untilCopied, expectSameAsIndexes } = await copying(tenant);
      expect(await untilCopied()).toBe(true);

      await tenant.ingest(PASSAGES);
      await tenant.say('And the rug has moths.', { conversation: 'chat' });
      expect(await expectSameAsIndexes(TWO_HOPS)).toContain(PASSAGES[1].text);
      expect(await expectSameAsIndexes('what is wrong with the rug today')).toContain('And the rug has moths.');
      for (const town of ['Aarhus', 'Ghent']) {
        await tenant.say(`I moved to ${town}.`, { conversation: town });
        await tenant.recall('do I live in Trieste');
        expect((await expectSameAsIndexes('do I live in Trieste'))[0]).toContain(town);
      }
      const kettle = (await tenant.memories()).find(({ text }) => text === CHATTER[0]);
      await tenant.mutate('archiveMemory', { id: kettle.id }, 'id');
      expect(await expectSameAsIndexes('kettle')).not.toContain(CHATTER[0]);
      expect(await expectSameAsIndexes('kettle', { statuses: ['ARCHIVED'] })).toEqual([CHATTER[0]]);
      const [{ among }] = await service.cypher(
        'MATCH (m:Memory {tenant: $tenant, verbatim: false}) RETURN collect(m.serial) AS among',
        { tenant: tenant.tenant },
      );
      expect(await expectSameAsIndexes('where do I work', { among })).toContain('User works at Norvik');
    });

    it('takes in a vector that is stored after its commit was read', async () => {
      const tenant = await newTenant(CHATTER);
      const match = 'MATCH (m:Memory {tenant: $tenant}) WHERE $text STARTS WITH m.text';
      const params = { tenant: tenant.tenant, text: CHATTER[3] };
      await service.cypher(`${match} SET m.aside = m.embedding, m.embedding = null, m.unembedded = $tenant`, params);
      const { find, untilCopied } = await copying(tenant);
      expect(await untilCopied()).toBe(true);
      expect((await find('singing practice ran late')).texts).not.toContain(CHATTER[3]);
      await service.cypher(`${match} SET m.embedding = m.aside REMOVE m.aside, m.unembedded`, params);
      expect(await find('singing practice ran late')).toMatchObject({
        copied: true,
        texts: expect.arrayContaining([CHATTER[3]]),
      });
    });

    it('is given up after an erasure or a restore by another process, and never made without a budget', async () => {
      const tenant = await newTenant(CHATTER);
      const { find, untilCopied } = await copying(tenant);
      expect(await untilCopied()).toBe(true);
      await tenant.forget({ memories: [(await find('kettle')).hits[0].id] });
      expect(await find('kettle')).toMatchObject({ copied: false, texts: expect.not.arrayContaining([CHATTER[0]]) });
      expect(await untilCopied()).toBe(true);
      const restored = (await tenant.spaces()).map((space) => ({ ...space, epoch: 'later' }));
      expect((await find('van', { spaces: restored })).copied).toBe(false);
      expect(await (await copying(tenant, { MEMTRAIL_RECALL_CACHE_MB: '0' })).untilCopied(8)).toBe(false);
    });
  });

  it('plans none of its queries as a scan', async () => {
    const sent = new Map<string, [Query<unknown, unknown>, unknown]>();
    const { db } = service.core;
    const run: Runner['run'] = (query, params) => {
      sent.set(query.name, [query as Query<unknown, unknown>, params]);
      return db.run(query, params);
    };
    const tenant = await newTenant([], newSearch({ db: { run } }));
    await tenant.ingest(PASSAGES);
    await tenant.find(`${TWO_HOPS} I asked today.`, { effort: 'THOROUGH' });
    await tenant.find(TWO_HOPS, { among: [1, 2, 3] });
    const settled = await tenant.position();
    for (let tries = 0; tries < 100 && !sent.has('search/changes'); tries++) await tenant.find(TWO_HOPS, { settled });
    expect(sent.size).toBeGreaterThanOrEqual(14);

    type Plan = { operatorType: string; children: Plan[] };
    const operators = (plan: Plan): string[] => [plan.operatorType, ...plan.children.flatMap(operators)];
    for (const [name, [{ text }]] of sent) {
      const { summary } = await db.driver.executeQuery(
        `EXPLAIN CYPHER 25 ${text}`,
        {},
        { database: process.env.NEO4J_DATABASE },
      );
      expect({ name, scans: operators(summary.plan as Plan).filter((type) => /Scan/.test(type)) }).toEqual({
        name,
        scans: [],
      });
    }
  });
});
