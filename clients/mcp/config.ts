import { carriedVariables } from './environment.ts';
import { commandLine, thisProgram } from './program.ts';

export const HOSTS = ['claude-desktop', 'claude-code', 'cursor', 'codex'] as const;
export type Host = (typeof HOSTS)[number];

export interface ServerEntry {
  command: string;
  args: string[];
  env: Record<string, string>;
}

/** Desktop applications start a server without the shell's PATH or variables, so both are spelled out. No secret is. */
export function setUp(space?: string): ServerEntry {
  return { ...thisProgram('mcp', ...(space === undefined ? [] : ['--space', space])), env: carriedVariables() };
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
  return commandLine(['claude', 'mcp', 'add', ...variables, '--scope', 'user', 'memtrail', '--', command, ...args]);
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
