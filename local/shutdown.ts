import { constants } from 'node:os';

const PARENT_CHECK_MS = 500;

/** Aborts when the process is asked to stop. Asking again, a second or more later, ends it at once. */
export function shutdownSignal(env: NodeJS.ProcessEnv): AbortSignal {
  const controller = new AbortController();
  let firstAsked: number | undefined;
  for (const name of ['SIGINT', 'SIGTERM'] as const) {
    process.on(name, () => {
      // Under npm one Ctrl-C arrives twice: from the terminal, and passed on by npm.
      firstAsked ??= Date.now();
      if (Date.now() - firstAsked >= 1000) process.exit(128 + constants.signals[name]);
      controller.abort();
    });
  }
  if (isNpmCommand(env)) {
    const parent = process.ppid;
    setInterval(() => process.ppid !== parent && controller.abort(), PARENT_CHECK_MS).unref();
  }
  return controller.signal;
}

/** `npm start` and `npx` run us through a shell, which may die of a signal without passing it on. */
function isNpmCommand(env: NodeJS.ProcessEnv): boolean {
  return /^(node scripts\/start\.js|['"]?memtrail['"]?)$/.test(env.npm_lifecycle_script ?? '');
}
