import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { z } from 'zod';
import { Refusal } from '../core/base/errors.ts';
import { DEFAULT_SERVER } from '../core/ledger/placement.ts';
import type { Connection } from '../cypher/index.ts';
import { DEFAULT_MEMORY, type Neo4jMemory } from './neo4j/configure.ts';

export interface Settings {
  homeDir: string;
  cacheDir: string;
  host: string;
  port: number;
  operatorKey: string | undefined;
  /** The server named by `NEO4J_URI`. Without one, Memtrail runs its own. */
  connection: Connection | undefined;
  neo4jMemory: Neo4jMemory;
}

const BOLT_URI = /^(bolt|neo4j)(\+s|\+ssc)?:\/\/[^\s@]+$/i;
const PORT = 'must be a port from 1 to 65535, or 0 for any free one';
const port = z.string().regex(/^\d+$/, PORT).transform(Number).pipe(z.number(PORT).max(65535, PORT));

// A `.env` file or a service manager leaves `~` as it is.
const folder = z.string().transform((path) => resolve(path.replace(/^~(?=$|[\\/])/, homedir)));

const size = z
  .string()
  .toLowerCase()
  .regex(/^[1-9]\d* ?[mg](i?b)?$/, 'must be a whole number of megabytes or gigabytes, such as 512m or 2g')
  .transform((text) => text.replace(/ |i?b$/g, ''));

const variables = z.object({
  MEMTRAIL_HOME: folder.prefault(join('~', '.memtrail')),
  MEMTRAIL_CACHE: folder.prefault(() => envPaths('memtrail', { suffix: '' }).cache),
  MEMTRAIL_HOST: z.string().default('127.0.0.1'),
  // Kubernetes sets it to the address of a service named memtrail.
  MEMTRAIL_PORT: z.preprocess((text) => (/^tcp:\/\//.test(String(text)) ? undefined : text), port.default(4780)),
  MEMTRAIL_OPERATOR_KEY: z
    .string()
    .regex(/^[!-~]+$/, 'must be printable ASCII without spaces, since it is sent in a header')
    .optional(),
  MEMTRAIL_NEO4J_HEAP: size.default(DEFAULT_MEMORY.heap),
  MEMTRAIL_NEO4J_PAGE_CACHE: size.default(DEFAULT_MEMORY.pageCache),
  NEO4J_URI: z
    .string()
    .regex(
      BOLT_URI,
      'must look like bolt://host:7687 or neo4j+s://host, with the credentials in NEO4J_USERNAME and NEO4J_PASSWORD',
    )
    .optional(),
  NEO4J_USERNAME: z.string().default('neo4j'),
  NEO4J_DATABASE: z.string().default('neo4j'),
});

/** Reads the settings from environment variables. One that is blank counts as unset. */
export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const given = Object.keys(variables.shape).map((name) => [name, env[name]?.trim() || undefined]);
  const { data, error } = variables.safeParse(Object.fromEntries(given));
  if (error) {
    const problems = error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`);
    throw new Refusal('BAD_USER_INPUT', problems.join('\n'));
  }
  const { NEO4J_URI: uri, NEO4J_USERNAME: username, NEO4J_DATABASE: database } = data;
  return {
    homeDir: data.MEMTRAIL_HOME,
    cacheDir: data.MEMTRAIL_CACHE,
    host: data.MEMTRAIL_HOST,
    port: data.MEMTRAIL_PORT,
    operatorKey: data.MEMTRAIL_OPERATOR_KEY,
    connection: uri === undefined ? undefined : { uri, username, password: env.NEO4J_PASSWORD ?? '', database },
    neo4jMemory: { heap: data.MEMTRAIL_NEO4J_HEAP, pageCache: data.MEMTRAIL_NEO4J_PAGE_CACHE },
  };
}

/** The further Neo4j servers, by name in lower case: one for each `MEMTRAIL_SERVER_NAME_URI`. */
export function readServers(env: NodeJS.ProcessEnv): Map<string, Connection> {
  const servers = new Map<string, Connection>();
  const given = Object.keys(env).filter((key) => key.startsWith('MEMTRAIL_SERVER_') && env[key]?.trim());
  for (const key of given.sort()) {
    const [, name] = /^MEMTRAIL_SERVER_(\w+)_(?:URI|USERNAME|PASSWORD|DATABASE)$/.exec(key) ?? [];
    // Kubernetes sets MEMTRAIL_SERVER_PORT and the like for a service named memtrail-server.
    if (!name) continue;
    const prefix = `MEMTRAIL_SERVER_${name}`;
    const read = (part: string): string | undefined => env[`${prefix}_${part}`]?.trim() || undefined;
    if (name.toLowerCase() === DEFAULT_SERVER) {
      throw new Refusal('BAD_USER_INPUT', `${key} cannot be set: the default server is that of NEO4J_URI.`);
    }
    const uri = read('URI') ?? '';
    if (!BOLT_URI.test(uri)) {
      throw new Refusal(
        'BAD_USER_INPUT',
        `${prefix}_URI must look like bolt://host:7687 or neo4j+s://host, with the credentials in ${prefix}_USERNAME and ${prefix}_PASSWORD.`,
      );
    }
    const password = env[`${prefix}_PASSWORD`] ?? '';
    const [username, database] = [read('USERNAME') ?? 'neo4j', read('DATABASE') ?? 'neo4j'];
    servers.set(name.toLowerCase(), { uri, username, password, database });
  }
  return servers;
}
