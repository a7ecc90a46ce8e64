/** Two services over one Neo4j and one keys folder. Like two machines, they share no cache, queue or connection. */
import { afterAll, beforeAll } from '@jest/globals';
import type { Core } from '../../core/commands/core.ts';
import { clientFor, type TestClient } from '../client.ts';
import { startTestService, type TestOptions, type TestService } from '../service.ts';

type Tenant = TestClient & { tenant: string };

export interface Pair extends Pick<TestService, 'cypher'> {
  cores: [Core, Core];
  /** Each of the two in turn. */
  readonly core: Core;
  /** A new tenant's client, each of whose calls goes to the service that the last did not. `each` keeps to one. */
  tenant(): Promise<Tenant & { each: [TestClient, TestClient] }>;
}

function inTurn<Item>(items: readonly Item[]): () => Item {
  let turn = 0;
  return () => items[turn++ % items.length]!;
}

/** Call at the top of a test file. */
export function usePair(options: () => TestOptions = () => ({})): Pair {
  const services: TestService[] = [];
  const cores = [] as unknown as Pair['cores'];
  beforeAll(async () => {
    services.push(await startTestService(options()));
    services.push(await startTestService({ ...options(), keysDir: services[0]!.keysDir }));
    cores.push(...services.map(({ core }) => core));
  }, 300_000);
  afterAll(async () => {
    for (const service of services.toReversed()) await service.close();
  });

  const nextCore = inTurn(cores);
  return {
    cores,
    get core() {
      return nextCore();
    },
    cypher: (...query) => services[0]!.cypher(...query),
    async tenant() {
      const first = await services[0]!.tenant();
      const each: [TestClient, TestClient] = [first, clientFor(services[1]!.url, first.key)];
      const next = inTurn(each);
      const ofOne = (name: string | symbol): boolean => name !== 'key' && name in each[1];
      return new Proxy({ ...first, each }, { get: (both, name) => Reflect.get(ofOne(name) ? next() : both, name) });
    },
  };
}
