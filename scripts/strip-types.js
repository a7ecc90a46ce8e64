// Lets Node run the TypeScript sources as the build compiles them. The benchmarks use it in place of tsx, which names
// each closure at run time and maps each stack trace, and so slows the code that they measure.
import { readFile } from 'node:fs/promises';
import { register } from 'node:module';
import { isMainThread } from 'node:worker_threads';
import { transform } from '@swc/core';

if (isMainThread) register(import.meta.url);

export async function load(url, context, next) {
  if (!/\.m?ts$/.test(url)) return next(url, context);
  const jsc = { target: 'es2022', parser: { syntax: 'typescript' } };
  const { code } = await transform(await readFile(new URL(url), 'utf8'), { jsc });
  return { format: 'module', source: code, shortCircuit: true };
}
