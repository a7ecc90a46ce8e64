import { randomUUID } from 'node:crypto';

export interface Api {
  /** The service's address, with or without `/graphql`. */
  url: string;
  operatorKey: string;
}

export interface Memory {
  id: string;
  status: string;
  text: string | null;
  verbatim: boolean;
  validFrom: string | null;
  validTo: string | null;
  triples: { subject: string; relation: string; object: string; negated: boolean }[];
}

export interface Decision {
  action: string;
  rule: string;
  reason: string;
}

export interface Entity {
  name: string;
  aliases: string[];
}

export interface Recalled {
  context: string;
  items: { memory: Memory }[];
}

/** What the cases do to a tenant, through the public API alone. */
export interface Tenant {
  observe(input: object): Promise<Decision[]>;
  recall(input: object): Promise<Recalled>;
  forget(memories: string[]): Promise<void>;
  memories(space: string, filter: { status?: string[]; verbatim?: boolean }): Promise<Memory[]>;
  entities(space: string): Promise<Entity[]>;
  /** All the content that the API gives out about a space. */
  everything(space: string): Promise<unknown>;
}

export const UNERASED = ['PENDING', 'QUARANTINED', 'ACTIVE', 'SUPERSEDED', 'ARCHIVED'];

const MEMORY = 'id status text verbatim validFrom validTo triples { subject relation object negated }';

export async function createTenant({ url, operatorKey }: Api): Promise<Tenant> {
  const endpoint = url.replace(/(?:\/graphql)?\/?$/, '/graphql');
  const { secret } = await request<{ secret: string }>(
    endpoint,
    operatorKey,
    'mutation ($input: CreateTenantInput!) { result: createTenant(input: $input) { secret } }',
    { input: { name: `cases-${randomUUID()}` } },
  );
  const call = <Result>(query: string, variables: object): Promise<Result> =>
    request(endpoint, secret, query, variables);

  async function list<Node>(field: string, selection: string, space: string, filter?: object): Promise<Node[]> {
    const query = `query ($space: String, $after: String${filter ? ', $filter: MemoryFilter' : ''}) {
      result: ${field}(space: $space, first: 50, after: $after${filter ? ', filter: $filter' : ''}) {
        nodes { ${selection} } pageInfo { hasNextPage endCursor }
      }
    }`;
    type Page = { nodes: Node[]; pageInfo: { hasNextPage: boolean; endCursor: string } };
    const nodes: Node[] = [];
    let page: Page | undefined;
    do {
      page = await call<Page>(query, { space, filter, after: page?.pageInfo.endCursor });
      nodes.push(...page.nodes);
    } while (page.pageInfo.hasNextPage);
    return nodes;
  }

  return {
    async observe(input) {
      const query = `mutation ($input: ObserveInput!) { result: observe(input: $input) { decisions { action rule reason } } }`;
      return (await call<{ decisions: Decision[] }>(query, { input })).decisions;
    },
    recall: (input) =>
      call(
        `query ($input: RecallInput!) { result: recall(input: $input) { context items { memory { ${MEMORY} } } } }`,
        {
          input,
        },
      ),
    async forget(memories) {
      const input = { target: { memories }, reason: 'A case asks for it.' };
      await call('mutation ($input: ForgetInput!) { result: forget(input: $input) { id } }', { input });
    },
    memories: (space, filter) => list('memories', MEMORY, space, filter),
    entities: (space) => list('entities', 'name aliases', space),
    everything: (space) =>
      Promise.all([
        list('memories', `${MEMORY} why evidence { nodes { quote source { metadata } } }`, space, { status: UNERASED }),
        list('entities', 'name aliases', space),
        list('reviews', 'reason', space),
      ]),
  };
}

async function request<Result>(endpoint: string, key: string, query: string, variables: object): Promise<Result> {
  const response = await fetch(endpoint, {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${key}` },
    body: JSON.stringify({ query, variables }),
  });
  const { data, errors } = (await response.json()) as { data?: { result: Result }; errors?: { message: string }[] };
  if (errors || !data) throw new Error(`The API answered ${response.status}: ${errors?.[0]?.message}`);
  return data.result;
}
