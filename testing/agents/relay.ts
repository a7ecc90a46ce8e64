import { expect, test } from '@jest/globals';
import { clientFor } from '../client.ts';

export function relayTests(service) {
  test('paging backward gives what paging forward does, in lists with an order and without', async () => {
    const tenant = await service.tenant();
    for (const space of 'abcde') await tenant.remember('I live in Cork.', { space });
    for (const [field, more = ''] of [['memories'], ['memories', 'order: NEWEST_FIRST'], ['spaces'], ['entities']]) {
      const page = (variables) =>
        tenant.gql(
          `query ($first: Int, $after: String, $last: Int, $before: String) {
            ${field}(${more} first: $first, after: $after, last: $last, before: $before) {
              totalCount edges { cursor } pageInfo { hasPreviousPage startCursor } } }`,
          { first: null, ...variables },
        );
      const { edges: all } = await page({});
      const pages = [await page({ last: 2 })];
      while (pages[0].pageInfo.hasPreviousPage)
        pages.unshift(await page({ last: 2, before: pages[0].pageInfo.startCursor }));
      expect(pages.flatMap(({ edges }) => edges)).toEqual(all);
      expect(pages.map(({ totalCount }) => totalCount)).toEqual(Array(Math.ceil(all.length / 2)).fill(all.length));

      const between = { after: all[0].cursor, before: all[4].cursor };
      for (const size of [{ first: 9 }, { last: 9 }])
        expect((await page({ ...between, ...size })).edges).toEqual(all.slice(1, 4));
      await expect(page({ last: 1001 })).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
      await expect(page({ last: 1, before: 'x' })).rejects.toThrow('`before` is not a cursor');
    }
  });

  test('`node` fetches each thing again, for a credential that may list it', async () => {
    const tenant = await service.tenant();
    const [{ memory }] = await tenant.remember('I live in Cork.');
    await tenant.remember('I was diagnosed with asthma.');
    const ids = [memory.id, (await tenant.entities())[0].id, (await tenant.reviews())[0].id];
    const nodes = (client) =>
      Promise.all(ids.map((id) => client.gql(`{ node(id: "${id}") { __typename ... on Entity { space } } }`)));
    const [found, entity] = [{ __typename: 'Memory' }, { __typename: 'Entity', space: 'main' }];
    expect(await nodes(tenant)).toEqual([found, entity, { __typename: 'Review' }]);
    expect(await nodes(clientFor(service.url, await tenant.newKey(['READ'])))).toEqual([found, entity, null]);
    expect(await nodes(clientFor(service.url, await tenant.newKey(['WRITE'])))).toEqual([null, null, null]);
  });
}
