/** Checks claims against a picture with CLIP, on this machine. */
import { basename, isAbsolute } from 'node:path';
import { openPool, type Pool } from '../pool.ts';
import type { ModelOptions } from '../../types.ts';
import { dot } from '../../vectors.ts';
import type { Checker } from '../../vision/types.ts';
import { installClip } from './install.ts';
import { CONTRASTS, support } from './support.ts';

/** A check waits this long for the first download, which goes on without it. */
const PATIENCE_MS = 60_000;
/** A model that could not be loaded is not tried again for this long. */
const PAUSE_MS = 600_000;

interface Loaded {
  pool: Pool;
  contrasts: Float32Array[];
}

export function openClipChecker(given: string, options: ModelOptions): Checker & { close(): Promise<void> } {
  const name = isAbsolute(given) ? basename(given) : given;
  const closing = new AbortController();
  let pool: Pool | null = null;
  let loading: Promise<Loaded> | null = null;
  let retryAt = Infinity;

  async function load(): Promise<Loaded> {
    retryAt = Infinity;
    try {
      const model = await installClip(given, options, closing.signal);
      if (closing.signal.aborted) throw new Error(`${name} is closed.`);
      // One worker, since each would hold the whole model.
      pool = openPool(model, 1);
      return { pool, contrasts: await pool.run(CONTRASTS.map(asInput), false) };
    } catch (error) {
      await pool?.close();
      retryAt = Date.now() + PAUSE_MS;
      throw error;
    }
  }

  function loaded(): Promise<Loaded> {
    if (closing.signal.aborted) throw new Error(`${name} is closed.`);
    const current = (loading = loading && Date.now() < retryAt ? loading : load());
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`${name} is still being downloaded or loaded.`)), PATIENCE_MS);
      void current.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }

  return {
    name,
    async check({ bytes }, claims) {
      if (claims.length === 0) return [];
      const { pool, contrasts } = await loaded();
      const [picture, ...texts] = await pool.run([{ text: '', image: bytes }, ...claims.map(asInput)], false);
      const logits = contrasts.map((contrast) => dot(picture!, contrast));
      return texts.map((text) => (text.length === 0 ? 0 : support(dot(picture!, text), logits)));
    },
    async close() {
      closing.abort();
      await pool?.close();
    },
  };
}

function asInput(text: string): { text: string } {
  return { text };
}
