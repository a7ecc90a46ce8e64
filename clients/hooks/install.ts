import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import { commandLine, nodeProgram } from '../mcp/program.ts';
import { MemtrailError } from '../sdk/errors.ts';
import { endpointOf, environment, homePath } from '../sdk/settings.ts';
import { keepOutOfGit, type Project } from './project.ts';

const SETTINGS = '.claude/settings.local.json';
const EVENTS = ['SessionStart', 'UserPromptSubmit', 'Stop'];
/** Tells our hooks from the user's own, wherever Memtrail was installed when they were written. */
const MARK = '--memtrail-space';
/** A hook gives up on the server well before this. */
const TIMEOUT_SECONDS = 10;

const groups = z.array(z.looseObject({ hooks: z.array(z.looseObject({})).optional() }));
const settings = z.looseObject({ hooks: z.record(z.string(), groups).optional() });
type Settings = z.infer<typeof settings>;

/** Returns the file that it wrote. Running it again replaces what it wrote before. */
export function installHooks(project: Project): string {
  const file = join(project.root, SETTINGS);
  const others = withoutOurs(read(file));
  const ours = { hooks: [{ type: 'command', command: hookCommand(project.space), timeout: TIMEOUT_SECONDS }] };
  const added = EVENTS.map((event) => [event, [...(others.hooks?.[event] ?? []), ours]]);
  keepOutOfGit(project, SETTINGS);
  write(file, { ...others, hooks: { ...others.hooks, ...Object.fromEntries(added) } });
  return file;
}

/** Returns the file that it changed, or null where there was nothing to take out. */
export function uninstallHooks({ root }: Project): string | null {
  const file = join(root, SETTINGS);
  const before = read(file);
  if (!JSON.stringify(before).includes(MARK)) return null;
  const { hooks = {}, ...rest } = withoutOurs(before);
  const left = Object.keys(hooks).length > 0 ? { ...before, hooks } : rest;
  if (Object.keys(left).length > 0) write(file, left);
  else rmSync(file);
  return file;
}

/** It names the server, and never a key: a hook finds that in its own environment, or in the home. */
function hookCommand(space: string): string {
  const main = fileURLToPath(new URL(`main${extname(import.meta.url)}`, import.meta.url));
  const url = environment('MEMTRAIL_URL');
  const server = [`--home=${homePath()}`, ...(url ? [`--url=${endpointOf(url)}`] : [])];
  const { command, args } = nodeProgram(main, `${MARK}=${space}`, ...server);
  return commandLine([command, ...args], false);
}

function withoutOurs(given: Settings): Settings {
  const isOurs = ({ command }: Record<string, unknown>): boolean => String(command).includes(MARK);
  const events = Object.entries(given.hooks ?? {}).flatMap(([event, before]) => {
    const left = before.flatMap((group) => {
      const hooks = group.hooks?.filter((hook) => !isOurs(hook));
      return !group.hooks?.some(isOurs) ? [group] : hooks?.length ? [{ ...group, hooks }] : [];
    });
    return left.length > 0 || before.length === 0 ? [[event, left]] : [];
  });
  return { ...given, hooks: Object.fromEntries(events) };
}

/** As parsed, and not as zod would hand it back, so that its keys keep their order. */
function read(file: string): Settings {
  const text = existsSync(file) ? new TextDecoder().decode(readFileSync(file)) : '';
  try {
    const parsed = JSON.parse(text.trim() || '{}') as Settings;
    settings.parse(parsed);
    return parsed;
  } catch (cause) {
    const message = `${file} is not JSON in the form of Claude Code's settings. Nothing was changed.`;
    throw new MemtrailError('BAD_USER_INPUT', message, { cause });
  }
}

function write(file: string, content: Settings): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `${JSON.stringify(content, null, 2)}\n`);
}
