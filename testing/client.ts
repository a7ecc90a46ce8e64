/* eslint-disable @typescript-eslint/no-explicit-any -- tests read responses as they come */

export const MEMORY = `id space kind status text verbatim version validFrom validTo sensitivity categories
  triples { subject relation object negated } supersededBy { id }
  evidence { totalCount nodes { quote source { id externalId conversation speaker title metadata } } }`;

const DECISIONS = `decisions { index action rule reason memory { ${MEMORY} } }`;

export type TestClient = ReturnType<typeof clientFor>;

/** Plain GraphQL over HTTP, with short forms for what most tests do. They use the space `main` unless told another. */
export function clientFor(url: string, key: string) {
  async function raw(query: string, variables: object = {}): Promise<{ data?: any; errors?: any[] }> {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${key}` },
      body: JSON.stringify({ query, variables }),
    });
    return (await response.json()) as any;
  }

  /** The value of the operation's one field. An error is thrown with its `code`. */
  async function gql(query: string, variables: object = {}): Promise<any> {
    const { data, errors: [error] = [] } = await raw(query, variables);
    if (error) throw Object.assign(new Error(error.message), { code: error.extensions?.code });
    return Object.values(data)[0];
  }

  /** Runs a mutation by the schema's convention: `name(input: NameInput!)`. */
  const mutate = (name: string, input: object, fields: string): Promise<any> =>
    gql(
      `mutation ($input: ${name.charAt(0).toUpperCase()}${name.slice(1)}Input!) { ${name}(input: $input) { ${fields} } }`,
      { input },
    );

  const capture = async (name: string, input: object): Promise<any[]> =>
    (await mutate(name, { space: 'main', ...input }, DECISIONS)).decisions;

  async function memories(filter: object = {}, args: object = {}): Promise<any[]> {
    const query = `query ($space: String, $filter: MemoryFilter, $asOf: Position, $validAt: DateTime) {
      memories(space: $space, filter: $filter, asOf: $asOf, validAt: $validAt, first: 1000) { nodes { ${MEMORY} } } }`;
    return (await gql(query, { filter, ...args })).nodes;
  }

  return {
    url,
    key,
    raw,
    gql,
    mutate,
    memories,
    observe: (input: object) => capture('observe', input),
    say: (text: string, { space = 'main', conversation = 'a', ...message }: Record<string, unknown> = {}) =>
      capture('observe', { space, conversation, messages: [{ text, ...message }] }),
    remember: (text: string, input: object = {}) => capture('remember', { text, ...input }),
    ingest: (documents: object[], space = 'main') => capture('ingest', { space, documents }),
    facts: (filter: object = {}, args: object = {}) => memories({ verbatim: false, ...filter }, args),
    memory: (id: string, fields = MEMORY) => gql(`query ($id: ID!) { memory(id: $id) { ${fields} } }`, { id }),
    position: (): Promise<number> => gql('{ position }'),
    recall: (query: string, input: object = {}) =>
      gql(
        `query ($input: RecallInput!) { recall(input: $input) {
          id mode context items { score breakdown { signal value } memory { ${MEMORY} } } } }`,
        { input: { spaces: ['main'], query, ...input } },
      ),
    reviews: async (state = 'OPEN'): Promise<any[]> =>
      (
        await gql(
          `{ reviews(state: ${state}, first: 1000) { nodes { id kind state reason note memory { ${MEMORY} } against { id } } } }`,
        )
      ).nodes,
    decide: (id: string, approve: boolean, input: object = {}) =>
      mutate('decideReview', { id, approve, ...input }, `id state memory { ${MEMORY} }`),
    forget: (target: object) => mutate('forget', { target, reason: 'asked to' }, 'id count receipt'),
    events: async (filter: object = {}): Promise<any[]> =>
      (
        await gql(
          `query ($filter: EventFilter) { events(filter: $filter, first: 1000) {
            nodes { position type actor policyHash hash cause { position type } memories { nodes { id } } } } }`,
          { filter },
        )
      ).nodes,
    entities: async (): Promise<any[]> => (await gql('{ entities(first: 1000) { nodes { id name aliases } } }')).nodes,
    /** The secret of a new key of the same tenant. */
    newKey: async (permissions: string[], input: object = {}): Promise<string> =>
      (await mutate('createKey', { name: 'test', permissions, ...input }, 'secret')).secret,
  };
}
