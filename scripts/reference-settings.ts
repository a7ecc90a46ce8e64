/** What each setting means. Defaults come from the code that reads them, and one that is not listed here is an error. */
import { readApiSettings } from '../api/settings.ts';
import { settingsInCode } from '../baseline/names.ts';
import { DEFAULT_EMBEDDER, DEFAULT_RERANKER } from '../core/models/index.ts';
import { readModelSettings } from '../core/models/language/settings.ts';
import { readVisionSettings } from '../core/models/vision/settings.ts';
import { readSettings as readSearchSettings } from '../core/search/settings.ts';
import { readSettings } from '../local/settings.ts';
import { table } from './markdown.ts';

/** Without a default, it is unset. */
type Setting = [names: string, meaning: string, byDefault?: string];

const value = (given: unknown): string => `\`${String(given)}\``;
const megabytes = (bytes: number): string => value(bytes / 2 ** 20);

const local = readSettings({ NEO4J_URI: 'bolt://localhost' });
const api = readApiSettings({ MEMTRAIL_OIDC_ISSUER: 'https://example.com', MEMTRAIL_OIDC_AUDIENCE: 'any' });
const model = readModelSettings({ MEMTRAIL_MODEL: 'openai:any', MEMTRAIL_MODEL_KEY: 'any' })!;
const search = readSearchSettings({});

// oxfmt-ignore
const GROUPS: [heading: string, page: string, settings: Setting[]][] = [
  ['The server', 'running.md', [
    ['MEMTRAIL_HOME', 'The folder for data and keys.', '`~/.memtrail`'],
    ['MEMTRAIL_CACHE', 'The folder for downloads, which homes share.', '`~/.cache/memtrail`, `~/Library/Caches/memtrail` or `%LOCALAPPDATA%\\memtrail\\Cache`'],
    ['MEMTRAIL_HOST', 'The address to listen on.', value(local.host)],
    ['MEMTRAIL_PORT', 'The port, or 0 for any free one.', value(local.port)],
    ['MEMTRAIL_OPERATOR_KEY', 'The key that creates and erases tenants. `memtrail tenants` sends it.', "the home's `operator.key`, made on first start"],
    ['MEMTRAIL_WORKERS', '`off` leaves the background jobs to `memtrail worker`.', '`on`'],
  ]],
  ['Clients', 'cli.md', [
    ['MEMTRAIL_URL', 'The server, with or without `/graphql`.', "that in the home's `client.json`"],
    ['MEMTRAIL_KEY', "The key to send. The home's key is sent only to the home's server.", "that in the home's `client.json`"],
  ]],
  ['Neo4j', 'running.md#neo4j', [
    ['MEMTRAIL_NEO4J_HEAP', "The most heap for Memtrail's own Neo4j. GDS projections live there.", value(local.neo4jMemory.heap)],
    ['MEMTRAIL_NEO4J_PAGE_CACHE', 'Its page cache.', value(local.neo4jMemory.pageCache)],
    ['JAVA_HOME', 'The first place in which Java 21 or 25 is looked for.'],
    ['NEO4J_URI', "A Neo4j with GDS to use in place of Memtrail's own."],
    ['NEO4J_USERNAME', "That server's user.", value(local.connection?.username)],
    ['NEO4J_PASSWORD', "That user's password."],
    ['NEO4J_DATABASE', "That server's database.", value(local.connection?.database)],
    ['MEMTRAIL_SERVER_NAME_URI', 'A further server, called NAME. Its `_USERNAME`, `_PASSWORD` and `_DATABASE` are as above.'],
    ['MEMTRAIL_SNAPSHOT_PASSWORD', 'The password of the Neo4j that `memtrail snapshot` copies to.'],
  ]],
  ['Access', 'access.md', [
    ['MEMTRAIL_ALLOWED_HOSTS', "Names, besides loopback's, that requests may be addressed to, such as `memory.example.com`."],
    ['MEMTRAIL_CORS_ORIGINS', 'Origins whose pages may call the API, such as `https://app.example.com,http://localhost:5173`. No wildcards.'],
    ['MEMTRAIL_RATE_LIMIT', 'Requests a minute for each credential, in each process. 0 is no limit.', value(api.requestsPerMinute)],
    ['MEMTRAIL_OIDC_ISSUER', "Exactly the tokens' `iss`. HTTPS, or HTTP on loopback."],
    ['MEMTRAIL_OIDC_AUDIENCE', "What `aud` must hold, or Cognito's `client_id`. Required with an issuer."],
    ['MEMTRAIL_OIDC_JWKS_URL', "Where the issuer's keys are.", 'from its discovery document'],
    ['MEMTRAIL_OIDC_TENANT', 'The id of the one tenant that all its tokens open.'],
    ['MEMTRAIL_OIDC_TENANT_CLAIM', "Otherwise, the claim that holds the tenant's id.", value(api.oidc?.claims.tenant)],
    ['MEMTRAIL_OIDC_SPACES_CLAIM', "The claim with a space's name, or a list of them. `sub` gives each user their own.", value(api.oidc?.claims.spaces)],
    ['MEMTRAIL_OIDC_PERMISSIONS_CLAIM', 'The claim with the permissions: a list, or words separated by spaces, such as `memtrail:read`, `memtrail/read` or `RESOURCE/memtrail:read`.', value(api.oidc?.claims.permissions)],
  ]],
  ['The language model', 'language-models.md', [
    ['MEMTRAIL_MODEL', '`openai:NAME`, `anthropic:NAME` or `google:NAME`. Without it, rules find the facts.'],
    ['MEMTRAIL_MODEL_URL', "Another endpoint with that provider's protocol. It needs no key, and is never sent the provider's own.", "the provider's"],
    ['MEMTRAIL_MODEL_KEY', 'The key to send.', "the provider's variable"],
    ['MEMTRAIL_MODEL_TIMEOUT', 'Seconds to wait for an answer, or for the next piece of a stream. At most 300.', value(model.timeoutMs / 1000)],
    ['MEMTRAIL_MODEL_CONCURRENCY', 'Extraction calls at once in one process, of which one request takes half. Replies have as many again.', value(model.concurrency)],
    ['OPENAI_API_KEY ANTHROPIC_API_KEY GEMINI_API_KEY GOOGLE_API_KEY', "The providers' variables. One is used only if a setting names its provider."],
    ['OPENAI_BASE_URL ANTHROPIC_BASE_URL GOOGLE_GEMINI_BASE_URL', "A proxy, which is sent the provider's key."],
  ]],
  ['Embedders', 'embedders.md', [
    ['MEMTRAIL_EMBEDDER', 'A Hugging Face `maker/model[@revision]`, a folder, or `openai:MODEL`.', value(DEFAULT_EMBEDDER)],
    ['MEMTRAIL_EMBEDDER_URL', 'The endpoint of an `openai:` embedder. It is never sent `OPENAI_API_KEY`.', "`OPENAI_BASE_URL`, or OpenAI's"],
    ['MEMTRAIL_EMBEDDER_KEY', 'The key to send it.'],
    ['MEMTRAIL_EMBEDDER_QUERY_PREFIX MEMTRAIL_EMBEDDER_TEXT_PREFIX', 'What goes before a query, and before a memory.', "the model's own"],
    ['MEMTRAIL_RERANKER', 'A Hugging Face cross-encoder, or a folder.', value(DEFAULT_RERANKER)],
    ['MEMTRAIL_MODEL_WORKERS', 'The most processes that each local model may have.', 'the cores, at most 4'],
    ['HF_ENDPOINT', 'A mirror of Hugging Face.'],
    ['HF_TOKEN', 'The token for a private model.'],
    ['HTTPS_PROXY NO_PROXY', 'The proxy for downloading models.'],
  ]],
  ['Images', 'vision-models.md', [
    ['MEMTRAIL_VISION_MODEL', 'The captioner, named as `MEMTRAIL_MODEL` is. It inherits none of that model’s settings.'],
    ['MEMTRAIL_VISION_MODEL_URL MEMTRAIL_VISION_MODEL_KEY', 'As for the language model.'],
    ['MEMTRAIL_VISION_MODEL_TIMEOUT', 'Seconds for a caption, and again for all the checks of one image. At most 300.', value(model.timeoutMs / 1000)],
    ['MEMTRAIL_VISION_MODEL_CONCURRENCY', 'Calls at once in one process.', value(model.concurrency)],
    ['MEMTRAIL_VISION_CHECKER', 'A CLIP model on Hugging Face, a folder that holds one, or `model` for the captioner.', value(readVisionSettings({}).clip)],
  ]],
  ['Recall', 'recall.md', [
    ['MEMTRAIL_RECALL_CACHE_MB', "The most memory for a process's copies of busy spaces. 0 turns them off.", megabytes(search.copyBytes)],
    ['MEMTRAIL_GRAPH_SPACES', 'The most GDS projections that a process keeps.', value(search.budget.count)],
    ['MEMTRAIL_GRAPH_MB', "The most of Neo4j's heap that they may take, as estimated from their size.", megabytes(search.budget.bytes)],
    ['MEMTRAIL_RECALL_WITHOUT', 'Signals to leave out, separated by commas. Without `graph`, GDS is not called.'],
  ]],
  ['Plans', 'plans.md', [
    ['MEMTRAIL_PLANS', 'The path of the file of plans. Give every process the same.'],
    ['MEMTRAIL_STRIPE_WEBHOOK_SECRET', "The signing secret of Stripe's webhook, which turns that on."],
  ]],
  ['Observability', 'observability.md', [
    ['MEMTRAIL_LOG_LEVEL', '`info` adds a line for each request, and for each job that did something.', '`warn`'],
    ['MEMTRAIL_MODEL_INPUT_PRICE MEMTRAIL_MODEL_OUTPUT_PRICE', 'The price of a million tokens in any one currency, for the metric of cost.', '`0`'],
    ['OTEL_EXPORTER_OTLP_ENDPOINT', 'A collector that takes OTLP as JSON over HTTP, such as `http://localhost:4318`.'],
    ['OTEL_SERVICE_NAME', "The service's name in traces.", '`memtrail`'],
    ['OTEL_EXPORTER_OTLP_TRACES_ENDPOINT OTEL_EXPORTER_OTLP_HEADERS OTEL_SDK_DISABLED', 'As OpenTelemetry defines them.'],
  ]],
];

/** Names of that form in the code which are no settings. */
const NOT_SETTINGS = /^(NEO4J_(VERSION|HOME|CONF)|MEMTRAIL_SERVER_PORT)$/;

export function settingsReference(): string[] {
  const listed = GROUPS.flatMap(([, , settings]) => settings.flatMap(([names]) => names.split(' ')));
  const missing = settingsInCode().filter((name) => !listed.includes(name) && !NOT_SETTINGS.test(name));
  if (missing.length > 0) throw new Error(`Describe ${missing.join(', ')} in scripts/reference-settings.ts.`);
  return [
    '# Settings',
    'Settings are environment variables. What is kept, held or erased is not among them: that is [policy](../policy.md).',
    ...GROUPS.flatMap(([heading, page, settings]) => [
      `## ${heading}`,
      `See [the manual](../${page}).`,
      table(
        ['Variable', 'Default', 'Meaning'],
        settings.map(([names, meaning, byDefault = '']) => [
          names.split(' ').map(value).join(', '),
          byDefault,
          meaning,
        ]),
      ),
    ]),
  ];
}
