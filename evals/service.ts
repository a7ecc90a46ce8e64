import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSettings, serve } from '../local/index.ts';

/** The service that an eval runs against. */
export interface Target {
  url: string;
  operatorKey: string;
  /** Serves the same data with other settings, and answers the new URL. Null for a service that is someone else's. */
  restart: ((settings: NodeJS.ProcessEnv) => Promise<string>) | null;
  stop(): Promise<void>;
}

/** The service at MEMTRAIL_URL, or else one of its own in a home that goes when it stops. */
export async function openTarget(env: NodeJS.ProcessEnv, progress: (line: string) => void): Promise<Target> {
  if (env.MEMTRAIL_URL) {
    const operatorKey = env.MEMTRAIL_OPERATOR_KEY;
    if (!operatorKey)
      throw new Error('With MEMTRAIL_URL, set MEMTRAIL_OPERATOR_KEY too: an eval makes a tenant of its own.');
    return { url: env.MEMTRAIL_URL, operatorKey, restart: null, stop: async () => {} };
  }
  const home = await mkdtemp(join(tmpdir(), 'memtrail-eval-'));
  const remove = (): Promise<void> => rm(home, { recursive: true, force: true });
  const operatorKey = randomUUID();
  function start(settings: NodeJS.ProcessEnv): ReturnType<typeof serve> {
    const own = {
      ...env,
      ...settings,
      MEMTRAIL_HOME: home,
      MEMTRAIL_HOST: '127.0.0.1',
      MEMTRAIL_PORT: '0',
      MEMTRAIL_OPERATOR_KEY: operatorKey,
    };
    return serve(readSettings(own), { env: own, progress, signal: new AbortController().signal });
  }
  let serving = await start({}).catch(async (error: unknown) => {
    await remove();
    throw error;
  });
  return {
    url: serving.client.url,
    operatorKey,
    async restart(settings) {
      await serving.stop();
      serving = await start(settings);
      return serving.client.url;
    },
    stop: () => serving.stop().finally(remove),
  };
}
