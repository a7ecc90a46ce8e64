/** Each check stands alone, so that one fault does not hide the next. None changes what is stored. */
import { readdirSync } from 'node:fs';
import { readApiSettings } from '../../api/settings.ts';
import { openEmbedder, openReranker } from '../../core/models/index.ts';
import { openLanguageModel } from '../../core/models/language/index.ts';
import { purgeAlarm } from '../../core/queries/proof/store-files.ts';
import { type Connection, type Database, openDatabase, query } from '../../cypher/index.ts';
import { homeAt } from '../home.ts';
import { checkServer, readConnection } from '../neo4j/index.ts';
import { findJava } from '../neo4j/java.ts';
import { type OperatorOptions, withStore } from '../operator.ts';
import { readServers, readSettings, type Settings } from '../settings.ts';

const INDEXES = query<object, { name: string; state: string }>('jobs/search-indexes');
const APPLIED = query<object, { name: string }>('store/applied-migrations');
const STORE_EMBEDDER = query<object, { embedder: string }>('store/embedder');

export interface Check {
  name: string;
  status: 'ok' | 'failed' | 'skipped';
  detail: string;
  /** How to mend it, where `detail` does not already say. */
  remedy: string | null;
}

const skipped = (name: string, detail: string): Check => ({ name, status: 'skipped', detail, remedy: null });

async function check(name: string, work: () => Promise<string> | string, remedy: string | null = null): Promise<Check> {
  try {
    return { name, status: 'ok', detail: await work(), remedy: null };
  } catch (error) {
    return { name, status: 'failed', detail: (error as Error).message, remedy };
  }
}

export async function diagnose(options: OperatorOptions): Promise<Check[]> {
  const { env, progress } = options;
  const ofSettings = await check('settings', () => {
    readApiSettings(env);
    readServers(env);
    return `The home is ${readSettings(env).homeDir}.`;
  });
  if (ofSettings.status === 'failed') return [ofSettings];
  const settings = readSettings(env);
  const models = { env, progress, cacheDir: settings.cacheDir };
  const mendModel = (variable: string): string =>
    `Check ${variable}. A local model is downloaded once from huggingface.co into ${settings.cacheDir}, which must be writable.`;

  const java = settings.connection
    ? skipped('java', 'Not needed, since NEO4J_URI is set.')
    : await check('java', () => findJava(env).then(({ major, home }) => `Java ${major} in ${home}.`));
  let embedderId: string | undefined;
  const embedder = await check(
    'embedder',
    async () => {
      const opened = await openEmbedder(models);
      await opened.embedQuery('a check').finally(() => opened.close());
      return `${(embedderId = opened.id)}, ${opened.dimensions} dimensions.`;
    },
    mendModel('MEMTRAIL_EMBEDDER'),
  );
  const reranker = await check(
    'reranker',
    async () => {
      const opened = openReranker(models);
      await opened.score('a check', ['a check']).finally(() => opened.close());
      return `${opened.id}.`;
    },
    mendModel('MEMTRAIL_RERANKER'),
  );
  const store = await checkStore(settings, options, embedderId);
  for (const [server, connection] of readServers(env)) {
    for (const one of await checkDatabase(connection, embedderId))
      store.push({ ...one, name: `${one.name} (${server})` });
  }
  return [ofSettings, java, ...store, embedder, reranker, await checkProvider(env)];
}

async function checkProvider(env: NodeJS.ProcessEnv): Promise<Check> {
  if (!env.MEMTRAIL_MODEL?.trim()) return skipped('provider', 'MEMTRAIL_MODEL is not set, so rules extract the facts.');
  return check(
    'provider',
    async () => {
      const model = await openLanguageModel(env);
      const answer = await model?.text({
        instructions: 'Reply with one word.',
        turns: [{ role: 'user', text: 'Ready?' }],
      });
      if (answer?.failure) throw new Error(`${model?.id} did not answer (${answer.failure}): ${answer.detail}`);
      return `${model?.id} answers.`;
    },
    'Check MEMTRAIL_MODEL, the provider’s key and MEMTRAIL_MODEL_URL, or unset MEMTRAIL_MODEL to extract by rules.',
  );
}

async function checkStore(
  settings: Settings,
  options: OperatorOptions,
  embedder: string | undefined,
): Promise<Check[]> {
  if (settings.connection) return checkDatabase(settings.connection, embedder);
  let checks = ['neo4j', 'gds', 'indexes'].map((name) => skipped(name, 'The first `memtrail serve` sets it up.'));
  const reached = await check('neo4j', async () => {
    if (await readConnection(homeAt(settings.homeDir).neo4jDir)) {
      checks = await withStore(options, ({ connection }) => checkDatabase(connection, embedder));
    }
    return '';
  });
  return reached.status === 'failed' ? [reached] : checks;
}

async function checkDatabase(connection: Connection, embedder: string | undefined): Promise<Check[]> {
  let gds = '';
  const server = await check('neo4j', async () => {
    const versions = await checkServer(connection);
    gds = versions.gds;
    return `Neo4j ${versions.neo4j} at ${connection.uri}.`;
  });
  if (server.status === 'failed') return [server, ...['gds', 'indexes'].map((name) => skipped(name, 'See neo4j.'))];
  const db = openDatabase(connection);
  const indexes = await check('indexes', () => describeIndexes(db, embedder));
  const alarm = await purgeAlarm(db).finally(() => db.close());
  const remedy = 'Erased bytes stay in the database’s files until that is mended. `serve` tries again by itself.';
  const purge: Check[] = alarm === null ? [] : [{ name: 'purge', status: 'failed', detail: alarm, remedy }];
  return [server, await check('gds', () => `GDS ${gds}.`), indexes, ...purge];
}

async function describeIndexes(db: Database, embedder: string | undefined): Promise<string> {
  const applied = (await db.run(APPLIED, {})).map(({ name }) => name);
  if (applied.length === 0) return 'There are none yet: the first `memtrail serve` makes them.';
  const known = readdirSync(new URL('../../cypher/migrations/', import.meta.url)).map((file) =>
    file.replace('.cypher', ''),
  );
  const newer = applied.find((name) => !known.includes(name));
  if (newer) throw new Error(`A newer Memtrail has migrated this database (${newer}). Upgrade Memtrail.`);

  const indexes = await db.run(INDEXES, {});
  const bySearch = ['terms', 'time', 'vector'].map((name) => `search/create-${name}-index`);
  const problems = [...applied.map((name) => `migrations/${name}`), ...bySearch].flatMap((file) =>
    query(file)
      .text.split(';')
      .flatMap((statement) => {
        const [, what, name] = /(INDEX|CONSTRAINT) (\w+) IF NOT EXISTS/.exec(statement) ?? [];
        const state = indexes.find((index) => index.name === name)?.state;
        if (!name || state === 'ONLINE') return [];
        if (state === 'POPULATING') return [`${name} is still being built. Wait, and check again.`];
        const make = bySearch.includes(file) ? 'restart `memtrail serve`' : `run in Cypher: ${statement.trim()}`;
        return [
          state
            ? `${name} has failed. Run DROP ${what} ${name}, and then ${make}`
            : `${name} is missing. To make it, ${make}`,
        ];
      }),
  );
  const [stored] = await db.run(STORE_EMBEDDER, {});
  if (embedder && stored?.embedder && stored.embedder !== embedder) {
    problems.push(
      `The vectors were made by ${stored.embedder}. Set MEMTRAIL_EMBEDDER back, or run \`memtrail reindex\`.`,
    );
  }
  if (problems.length > 0) throw new Error(problems.join('\n'));
  return `All ${indexes.length} are online.`;
}
