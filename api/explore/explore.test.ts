import { beforeAll, expect, test } from '@jest/globals';
import { getNamedType, type GraphQLInputObjectType, type GraphQLObjectType, isInputObjectType } from 'graphql';
import { clientFor, type TestClient } from '../../testing/client.ts';
import { useService } from '../../testing/service.ts';
import { createSchema } from '../schema.ts';
import { generatedSchema } from './library.ts';

const service = useService();
const schema = await createSchema();
const fieldsOf = (name: string) => Object.values((schema.getType(name) as GraphQLInputObjectType).getFields());

let owner: TestClient;
/** Limited to `main` and `closed`. */
let reader: TestClient;
/** The entities that the reader must not learn of. Each is named Zanzibar…, and each hidden relation is `hides`. */
let hiddenIds: string[];

async function state(client: TestClient, triple: string, { space = 'main', trusted = true } = {}) {
  const [subject, relation, object] = triple.split(' ');
  const decisions = await client.ingest(
    [{ text: `${triple}.`, trusted, triples: [{ subject, relation, object }] }],
    space,
  );
  return decisions.find(({ memory }) => !memory.verbatim).memory;
}

const entities = async (where: object, client = reader): Promise<string[]> =>
  (await client.gql('query ($where: GraphEntityWhere) { graphEntities(where: $where) { name } }', { where }))
    .map(({ name }: { name: string }) => name)
    .sort();

beforeAll(async () => {
  const tenant = await service.tenant();
  owner = tenant;
  for (const triple of ['Ada founded Acme', 'Bob praised Acme', 'Ada taught Bob', 'Robert visited Delhi']) {
    await state(owner, triple);
  }
  await state(await service.tenant(), 'Ada hides Zanzibar1');
  await state(owner, 'Ada hides Zanzibar2', { space: 'other' });
  await state(owner, 'Ada hides Zanzibar3', { trusted: false });
  await state(owner, 'Acme hides Ada', { trusted: false });
  await state(owner, 'Ada hides Zanzibar4', { space: 'closed' });
  const erased = await state(owner, 'Zanzibar5 hides Ada');
  const withheld = await state(owner, 'Zanzibar6 hides Bob');
  const merged = await state(owner, 'Zanzibar7 hides Delhi');
  const id = Object.fromEntries((await owner.entities()).reverse().map((one) => [one.name, one.id]));
  await owner.mutate('mergeEntities', { id: id.Robert, into: id.Bob }, 'id');
  await owner.mutate('mergeEntities', { id: id.Zanzibar7, into: id.Acme }, 'id');
  const stored = await service.cypher(
    "MATCH (e:Record {tenant: $tenant}) WHERE e.serial > 0 AND e.name STARTS WITH 'Zanzibar' RETURN e.id AS id",
    { tenant: tenant.tenant },
  );
  hiddenIds = stored.map(({ id }) => id as string);

  const forgetSource = (fact: typeof erased) => owner.forget({ sources: [fact.evidence.nodes[0].source.id] });
  await forgetSource(erased);
  for (const fact of [withheld, merged]) {
    await owner.mutate('placeHold', { target: { memory: fact.id }, reason: 'a dispute' }, 'id');
    await expect(forgetSource(fact)).rejects.toMatchObject({ code: 'LEGAL_HOLD' });
  }
  await owner.mutate('placeHold', { target: { space: 'closed' }, reason: 'a dispute' }, 'id');
  await expect(owner.forget({ space: 'closed' })).rejects.toMatchObject({ code: 'LEGAL_HOLD' });
  reader = clientFor(service.url, await owner.newKey(['READ', 'REVIEW'], { spaces: ['main', 'closed'] }));
}, 180_000);

test('every filter and order that is offered is one that the library generates', async () => {
  const generated = await generatedSchema();
  const inputs = new Set(['GraphEntityWhere', 'GraphRelationWhere', 'GraphEntitySort', 'GraphRelationSort']);
  for (const name of inputs) {
    const theirs = (generated.getType(name) as GraphQLInputObjectType).getFields();
    for (const field of fieldsOf(name)) {
      expect(`${name}.${field.name}: ${field.type}`).toBe(`${name}.${field.name}: ${theirs[field.name]?.type}`);
      if (isInputObjectType(getNamedType(field.type))) inputs.add(getNamedType(field.type).name);
    }
  }
  expect(generated.getMutationType()).toBeUndefined();
}, 120_000);

test('filters, sorts, pages and traverses, with aliases, fragments and variables', async () => {
  const found = await reader.gql(
    `query ($most: Int!) {
      graphEntities(where: { name: { caseInsensitive: { startsWith: "a" } } }, sort: [{ name: DESC }], limit: 1) {
        __typename
        first: subjectOf(limit: $most) { ...far }
        first: subjectOf(limit: $most) { memory { status } }
        rest: subjectOf(offset: 1) { relation to: object { entity { aliases } sameAs { subjectOf { relation } } } }
        objectOf @skip(if: true) { relation }
      }
    }
    fragment far on GraphRelation { object { objectOf(sort: [{ serial: DESC }]) { subject { name } } } }`,
    { most: 1 },
  );
  expect(found).toEqual([
    {
      __typename: 'GraphEntity',
      first: [
        {
          object: { objectOf: [{ subject: { name: 'Bob' } }, { subject: { name: 'Ada' } }] },
          memory: { status: 'ACTIVE' },
        },
      ],
      rest: [
        {
          relation: 'taught',
          to: { entity: { aliases: ['Robert'] }, sameAs: [{ subjectOf: [{ relation: 'visited' }] }] },
        },
      ],
    },
  ]);
}, 120_000);

test('combines conditions by the rules of logic, empty ones included', async () => {
  const all = ['Acme', 'Ada', 'Bob', 'Delhi', 'Robert'];
  const toAcme = { object: { name: { eq: 'Acme' } } };
  expect(await entities({ subjectOf: { some: toAcme, none: { relation: { eq: 'taught' } } } })).toEqual(['Bob']);
  expect(await entities({ OR: [{ name: { eq: 'Ada' } }, {}], id: null, name: {} })).toEqual(all);
  expect(await entities({ OR: [{ NOT: {} }, { OR: [] }] })).toEqual([]);
  expect(await entities({ NOT: { objectOf: { some: {} } } })).toEqual(['Ada', 'Robert']);
}, 120_000);

test('no field shows what is someone else’s, held, withheld, erased or being erased', async () => {
  const everything = (name: string, steps: number): string =>
    Object.values((schema.getType(name) as GraphQLObjectType).getFields())
      .map((field) => {
        const type = getNamedType(field.type).name;
        if (type === 'Entity') return `${field.name} { id name aliases }`;
        if (type === 'Memory') return `${field.name} { id text }`;
        if (!type.startsWith('Graph')) return field.name;
        return steps > 0 ? `${field.name} { ${everything(type, steps - 1)} }` : '';
      })
      .join(' ');
  for (const [root, type, count] of [
    ['graphEntities', 'GraphEntity', 5],
    ['graphRelations', 'GraphRelation', 4],
  ] as const) {
    const found = await reader.gql(`{ ${root} { ${everything(type, 2)} } }`);
    expect(found).toHaveLength(count);
    expect(JSON.stringify(found)).not.toMatch(new RegExp(['Zanzibar', 'hides', ...hiddenIds].join('|')));
  }
  expect(hiddenIds).toHaveLength(6);
  expect(await entities({ name: { contains: 'Zanzibar' } }, owner)).toEqual(['Zanzibar2']);
  await expect(reader.gql('{ graphRelations(space: "other") { relation } }')).rejects.toThrow();
}, 120_000);

/** For each way through a filter's fields, within so many relationships, a condition that only hidden things meet. */
function probes(type: string, steps: number): object[] {
  return fieldsOf(type).flatMap(({ name, type: of }): object[] => {
    const inner = getNamedType(of).name;
    const under = (values: object[]) => values.map((value) => ({ [name]: value }));
    if (name === 'AND' || name === 'OR' || name === 'NOT' || inner === 'BooleanScalarFilters') return [];
    if (inner === 'IDScalarFilters') return under([{ in: hiddenIds }]);
    if (inner === 'StringScalarFilters') return under([{ contains: name === 'name' ? 'Zanzibar' : 'hides' }]);
    if (steps === 0) return [];
    if (inner.endsWith('Where')) return under(probes(inner, steps));
    return fieldsOf(inner).flatMap((test) => {
      const where = { OR: probes(getNamedType(test.type).name, steps - 1) };
      if (test.name === 'some') return under([{ some: where }]);
      if (test.name === 'none') return [{ NOT: { [name]: { none: where } } }];
      throw new Error(`Add a probe for ${inner}.${test.name}.`);
    });
  });
}

test('no filter tells of them', async () => {
  for (const where of probes('GraphEntityWhere', 1)) expect([where, await entities(where)]).toEqual([where, []]);
  for (const where of probes('GraphRelationWhere', 1)) {
    const query = 'query ($where: GraphRelationWhere) { graphRelations(where: $where) { relation } }';
    expect([where, await reader.gql(query, { where })]).toEqual([where, []]);
  }
  const nested =
    '{ graphEntities { objectOf(where: { subject: { subjectOf: { some: { relation: { eq: "hides" } } } } }) { relation } } }';
  expect(await reader.gql(nested)).toEqual(Array(5).fill({ objectOf: [] }));
}, 180_000);

test.each([
  ['BAD_USER_INPUT', '{ graphEntities(limit: 0) { id } }'],
  ['BAD_USER_INPUT', '{ graphEntities { subjectOf(limit: 0) { relation } } }'],
  ['BAD_USER_INPUT', '{ graphEntities(offset: -1) { id } }'],
  ['LIMIT_EXCEEDED', '{ graphRelations(limit: 1001) { relation } }'],
  ['LIMIT_EXCEEDED', '{ graphEntities(limit: 1000) { subjectOf(limit: 1000) { relation } } }'],
  ['LIMIT_EXCEEDED', `{ graphEntities(where: { OR: [${'{ subjectOf: { some: {} } }'.repeat(21)}] }) { id } }`],
])('a request past a limit is refused with %s (%#)', async (code, query) => {
  await expect(reader.gql(query)).rejects.toMatchObject({ code });
});

test('what it shows is recorded where the policy audits reads', async () => {
  await owner.mutate('setPolicy', { yaml: 'audit: { reads: true }' }, 'hash');
  const [{ memory }] = await reader.gql('{ graphRelations(limit: 1) { relation memory { id } } }');
  await entities({});
  const reads = (await owner.events()).filter(({ type }) => type === 'content.read');
  expect(reads.map(({ memories }) => memories.nodes)).toEqual([[memory], []]);
}, 60_000);
