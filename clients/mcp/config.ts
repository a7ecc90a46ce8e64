import { environment, homePath } from '../sdk/settings.ts';
import { thisProgram } from './program.ts';

export const HOSTS = ['claude-desktop', 'claude-code', 'cursor', 'codex'] as const;
export type Host = (typeof HOSTS)[number];

export interface ServerEntry {
  command: string;
  args: string[];
  env: Record<string, string>;
}

/** Desktop applications start a server without the shell's PATH or variables, so both are spelled out. No key is. */
export function setUp(space?: string): ServerEntry {
  const env: Record<string, string> = {};
  for (const name of ['MEMTRAIL_URL', 'MEMTRAIL_PORT', 'MEMTRAIL_CACHE', 'JAVA_HOME']) {
    const value = environment(name);
    if (value) env[name] = value;
  }
  if (environment('MEMTRAIL_HOME')) env.MEMTRAIL_HOME = homePath();
  if (environment('MEMTRAIL_KEY')) env.MEMTRAIL_KEY = 'PASTE-YOUR-KEY-HERE';
  return { ...thisProgram('mcp', ...(space === undefined ? [] : ['--space', space])), env };
}

const FORMS: Record<Host, { place: string; write(entry: ServerEntry): string }> = {
  'claude-desktop': {
    place: 'Claude Desktop: Settings > Developer > Edit Config (claude_desktop_config.json)',
    write: asJson,
  },
  'claude-code': { place: 'Claude Code: run this', write: asCommand },
  cursor: { place: 'Cursor: ~/.cursor/mcp.json', write: asJson },
  codex: { place: 'Codex: ~/.codex/config.toml', write: asToml },
};

/** For one host, only what is pasted or run. Without one, every host's under a heading. */
export function setUpText(entry: ServerEntry, host?: Host): string {
  if (host) return FORMS[host].write(entry);
  return HOSTS.map((each) => `# ${FORMS[each].place}\n\n${FORMS[each].write(entry)}`).join('\n\n');
}

function asJson(entry: ServerEntry): string {
  return JSON.stringify({ mcpServers: { memtrail: entry } }, null, 2);
}

function asCommand({ command, args, env }: ServerEntry): string {
  const variables = Object.entries(env).flatMap(([name, value]) => ['--env', `${name}=${value}`]);
  return ['claude', 'mcp', 'add', ...variables, '--scope', 'user', 'memtrail', '--', command, ...args]
    .map(quoted)
    .join(' ');
}

/** Single quotes keep text as it is in POSIX shells and in PowerShell, which differ only in how they hold a quote. */
function quoted(word: string): string {
  if (/^[\w/.:=-]+$/.test(word)) return word;
  return `'${word.replaceAll("'", process.platform === 'win32' ? "''" : "'\\''")}'`;
}

/** A JSON string is also a TOML string. */
function asToml({ command, args, env }: ServerEntry): string {
  const variables = Object.entries(env).map(([name, value]) => `${name} = ${JSON.stringify(value)}`);
  return [
    '[mcp_servers.memtrail]',
    `command = ${JSON.stringify(command)}`,
    `args = ${JSON.stringify(args)}`,
    ...(variables.length > 0 ? [`env = { ${variables.join(', ')} }`] : []),
  ].join('\n');
}
