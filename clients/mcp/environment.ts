/** The variables that an MCP client must pass on for `memtrail mcp` to reach, or start, the server that the user set up. */
import { resolve } from 'node:path';
import { MemtrailError } from '../sdk/errors.ts';
import { endpointOf, environment, homePath, readHome } from '../sdk/settings.ts';

const PLACEHOLDER = 'PASTE-YOUR-KEY-HERE';

const OF_A_CLIENT = /^MEMTRAIL_(URL|KEY|HOME)$/;
const OF_A_SERVER =
  /^(MEMTRAIL_(?!SNAPSHOT_)\w+|NEO4J_(URI|USERNAME|PASSWORD|DATABASE)|OTEL_\w+|HF_(ENDPOINT|TOKEN)|JAVA_HOME)$/;
/** A provider's variables serve other programs too, so they are carried only where a model's name begins with it. */
const OF_A_PROVIDER = {
  openai: /^OPENAI_(API_KEY|BASE_URL)$/,
  anthropic: /^ANTHROPIC_(API_KEY|BASE_URL)$/,
  google: /^((GEMINI|GOOGLE)_API_KEY|GOOGLE_GEMINI_BASE_URL)$/,
};
const SECRET = /_(KEY|PASSWORD|SECRET|TOKEN|HEADERS)$/;
const FILE = /^MEMTRAIL_(CACHE|PLANS)$/;

/** Whether MEMTRAIL_URL names a server other than the home's, which is then not ours to start. */
export function isRemote(): boolean {
  const address = environment('MEMTRAIL_URL');
  return address !== undefined && endpointOf(address) !== readHome()?.url;
}

export function carriedVariables(): Record<string, string> {
  const names = Object.keys(process.env).filter(environment).sort();
  const models = names.filter((name) => name.startsWith('MEMTRAIL_')).map((name) => environment(name)?.toLowerCase());
  const providers = Object.entries(OF_A_PROVIDER).filter(([name]) => models.some((model) => model?.startsWith(name)));
  const wanted = isRemote() ? [OF_A_CLIENT] : [OF_A_SERVER, ...providers.map(([, pattern]) => pattern)];
  const carried = names.filter((name) => wanted.some((pattern) => pattern.test(name)));
  return Object.fromEntries(carried.map((name) => [name, printed(name, environment(name) ?? '')]));
}

/** The client starts the program in a folder of its own choosing, so paths are made absolute. */
function printed(name: string, value: string): string {
  const url = value.includes('://') ? URL.parse(value) : null;
  if (SECRET.test(name) || url?.username || url?.password || url?.search) return PLACEHOLDER;
  if (name === 'MEMTRAIL_HOME') return homePath();
  return FILE.test(name) && !value.startsWith('~') ? resolve(value) : value;
}

/** A server that started with it would have an operator's key, or a password, that everyone knows. */
export function refusePlaceholders(): void {
  const left = Object.keys(process.env).filter((name) => environment(name) === PLACEHOLDER);
  if (left.length === 0) return;
  throw new MemtrailError('BAD_USER_INPUT', `Give ${left.join(', ')} the real value in the MCP client's set-up.`);
}
