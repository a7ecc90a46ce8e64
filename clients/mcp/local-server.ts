import { spawn } from 'node:child_process';
import { closeSync, mkdirSync, openSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient, MemtrailError } from '../sdk/index.ts';
import { homePath, readHome, readHomeFile } from '../sdk/settings.ts';
import { isRemote, refusePlaceholders } from './environment.ts';
import { thisProgram } from './program.ts';

const LOG = 'serve.log';
/** For the user, who has no terminal in which to stop it. */
const PID = 'serve.pid';
/** Holds the id of the process that is starting, so that clients which open together start one server. */
const CLAIM = 'serve.starting';
/** A claim outlives a crash, and its process id may be given out again. */
const CLAIM_LIFE_MS = 15 * 60_000;
/** MCP clients commonly give a tool call a minute. */
const PATIENCE_MS = 50_000;
/** How `serve` exits when another one has its home or port. */
const TAKEN = 5;

/** Returns a function that resolves once the home's server answers, starting it if need be. It outlives this process. */
export function localServer(): () => Promise<void> {
  let waiting: Promise<void> | undefined;
  return () => (waiting ??= waitForServer().finally(() => (waiting = undefined)));
}

async function waitForServer(): Promise<void> {
  if (isRemote() || (await answers())) return;
  refusePlaceholders();

  const deadline = Date.now() + PATIENCE_MS;
  let started: { failed: boolean } | undefined;
  do {
    started ??= claim() ? start() : undefined;
    if (started?.failed) throw unavailable('The local server could not start');
    if (Date.now() > deadline) throw unavailable('The local server is not ready yet, so try again shortly');
    await sleep(250, undefined, { ref: false });
  } while (!(await answers()));
  if (started) rmSync(homePath(CLAIM), { force: true });
}

/** A refusal is an answer too, and the tool call that follows reports it. */
async function answers(): Promise<boolean> {
  return createClient()
    .viewer({ retries: 0, timeoutMs: 10_000 })
    .then(
      () => true,
      (error: MemtrailError) => error.code !== 'UNAVAILABLE' && readHome() !== undefined,
    );
}

function claim(): boolean {
  mkdirSync(homePath(), { recursive: true, mode: 0o700 });
  const claimed = statSync(homePath(CLAIM), { throwIfNoEntry: false });
  if (claimed && Date.now() - claimed.mtimeMs < CLAIM_LIFE_MS && isRunning(Number(readHomeFile(CLAIM)))) return false;
  if (claimed) rmSync(homePath(CLAIM), { force: true });
  try {
    writeFileSync(homePath(CLAIM), String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

/** A claim that is still being written reads as 0, and counts as running. */
function isRunning(pid: number): boolean {
  try {
    return pid === 0 || process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Standard output is dropped, because a first start prints the key there. */
function start(): { failed: boolean } {
  const state = { failed: false };
  const { command, args } = thisProgram('serve');
  // `serve` ends along with an npm that started it, and this one must stay when the client that needed it goes.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('npm_')));
  const log = openSync(homePath(LOG), 'w', 0o600);
  const child = spawn(command, args, { env, detached: true, windowsHide: true, stdio: ['ignore', 'ignore', log] });
  closeSync(log);
  child.on('error', () => (state.failed = true)).on('exit', (code) => (state.failed = code !== TAKEN));
  child.unref();
  for (const file of [CLAIM, PID]) writeFileSync(homePath(file), String(child.pid));
  return state;
}

function unavailable(what: string): MemtrailError {
  const last = readHomeFile(LOG)?.split('\n').slice(-6).join('\n');
  return new MemtrailError('UNAVAILABLE', `${what}.${last ? ` ${homePath(LOG)} ends:\n${last}` : ''}`);
}
