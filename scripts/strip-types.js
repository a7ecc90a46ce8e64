// Lets Node run the TypeScript sources. Types are blanked in place, so a stack trace needs no source map. The tests and
// benchmarks use it in place of tsx, which names each closure at run time and maps each stack trace, and so slows them.
import { readFileSync } from 'node:fs';
import { register } from 'node:module';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) register(import.meta.url);

export async function load(url, context, next) {
  if (!/\.m?ts$/.test(url)) return next(url, context);
  const { transformSync } = await import('@swc/wasm-typescript');
  try {
    const { code } = transformSync(readFileSync(new URL(url), 'utf8'), { mode: 'strip-only' });
    return { format: 'module', source: code, shortCircuit: true };
  } catch (error) {
    throw new SyntaxError(`${url}:${error.startLine}: ${error.message}`);
  }
}
